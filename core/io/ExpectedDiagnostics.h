#pragma once

// What `tf-opt` does for tests: --split-input-file and --verify-diagnostics.

#include "core/io/Load.h"

#include <functional>

namespace bs::io {

/// The parts between `// -----` lines, each padded with empty lines so that its line numbers hold.
std::vector<Source> splitAtMarkers(const Source &source);

/// Runs `work`, and checks the diagnostics that it causes against the source's `expected-error` comments.
/// Mismatches go to standard error.
bool diagnosticsAreAsExpected(trace::Workspace &workspace, const Source &source,
                              const std::function<void()> &work);

} // namespace bs::io
