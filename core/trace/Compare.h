#pragma once

// Comparing steps of different runs.

#include "core/support/Result.h"
#include "core/trace/Run.h"

#include <optional>

namespace bs::trace {

/// A run of just these two steps, with their ops matched by structure.
Result<Run> pairSteps(const Run &first, size_t firstStep, const Run &second, size_t secondStep);

/// For each step of `first`, the step of `second` that runs the same pass.
std::vector<std::optional<size_t>> alignSteps(const Run &first, const Run &second);

/// The first step of `first`, from `start` on, after which `second` has another program or another outcome.
/// The runs share their workspace.
std::optional<size_t> firstDifference(const Run &first, const Run &second, size_t start = 0);

} // namespace bs::trace
