#pragma once

// Lists of passes, and running them. No MLIR shows here, so the views may use it.

#include "core/support/Result.h"
#include "core/trace/Run.h"

#include <functional>
#include <optional>
#include <string_view>

namespace bs::passes {

struct StepSpec {
  std::string name;
  std::string options = {};
  bool inNestedModules = false; ///< The session bridge outlines its clusters into a module of their own.
  const char *phase = "";       ///< From BS_TR; empty for a pass that was named alone.

  bool operator==(const StepSpec &) const = default;

  /// As `--pass-pipeline` and `--list-passes` spell it.
  std::string toText() const;
};

using Pipeline = std::vector<StepSpec>;

/// Reads `tf-opt`'s pipeline syntax, and expands the names of pipelines.
Result<Pipeline> parsePipeline(std::string_view text);

/// Whether a pass or a pipeline has this name.
bool isPassOrPipeline(std::string_view name);

/// The step that `--until` means by a number, a pass name or `name:2`. 0 is the input.
std::optional<size_t> findStep(const std::vector<std::string> &stepNames, std::string_view text);

struct PassSummary {
  struct Option {
    std::string name;
    std::string defaultValue;
    const char *description;
  };
  std::string name;
  const char *description;
  std::vector<Option> options;
};

/// Every pass, sorted by name.
const std::vector<PassSummary> &allPasses();
const PassSummary *findPassSummary(std::string_view name);

/// A workspace whose dialects can fold, inline and so on.
std::shared_ptr<trace::Workspace> createWorkspace(trace::Threads threads = trace::Threads::Several);

/// Hears of each finished step, and returns false to stop.
using StepListener = std::function<bool(const trace::Run &)>;

/// `run` with a step added for each pass, up to the first that fails.
trace::Run runPipeline(trace::Run run, const Pipeline &pipeline, const StepListener &listener = {});

} // namespace bs::passes
