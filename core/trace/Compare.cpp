#include "core/trace/Compare.h"

#include "core/trace/Diagnostics.h"
#include "core/trace/Matching.h"
#include "core/trace/ModuleText.h"
#include "core/trace/Recorder.h"
#include "core/trace/Workspace.h"

#include <llvm/Transforms/Utils/LongestCommonSequence.h>

namespace bs::trace {
namespace {

std::vector<std::pair<size_t, StringRef>> namesOf(const Run &run) {
  std::vector<std::pair<size_t, StringRef>> names;
  names.reserve(run.steps.size());
  for (const auto &step : run.steps)
    names.emplace_back(names.size(), step->name);
  return names;
}

Step named(const Step &original) {
  Step step;
  step.name = original.name;
  step.options = original.options;
  return step;
}

} // namespace

Result<Run> pairSteps(const Run &first, size_t firstStep, const Run &second, size_t secondStep) {
  std::shared_ptr<const Step> later = second.steps[secondStep];
  std::string text;
  if (first.workspace != second.workspace) {
    const std::scoped_lock lock(second.workspace->mutex);
    text = printForEmbedding(*rebuild(*later->snapshot->module));
  }
  const std::scoped_lock lock(first.workspace->mutex);
  if (!text.empty()) {
    std::vector<Diagnostic> problems;
    const DiagnosticCollector collector(*first.workspace, problems);
    OwningOpRef<ModuleOp> copy = parseModule(text, "", first.workspace->context, false);
    if (!copy)
      return Failure{problems.front().remark.text};
    later = recordAlone(std::move(copy));
  }
  const auto now = std::chrono::steady_clock::now();
  Recorder recorder(rebuild(*first.step(firstStep).snapshot->module));
  Run pair{first.workspace, {recorder.finishStep(named(first.step(firstStep)), now)}};
  recorder.replaceModule(rebuildAsSuccessor(*pair.step(0).snapshot, *later->snapshot));
  pair.steps.push_back(recorder.finishStep(named(second.step(secondStep)), now));
  return pair;
}

std::vector<std::optional<size_t>> alignSteps(const Run &first, const Run &second) {
  std::vector<std::optional<size_t>> aligned(first.steps.size());
  llvm::longestCommonSequence<size_t, StringRef>(ArrayRef(namesOf(first)), ArrayRef(namesOf(second)),
                                                 std::equal_to<>(),
                                                 [&](size_t step, size_t other) { aligned[step] = other; });
  return aligned;
}

std::optional<size_t> firstDifference(const Run &first, const Run &second, size_t start) {
  const std::vector<std::optional<size_t>> aligned = alignSteps(first, second);
  for (size_t index = start; index < aligned.size(); ++index) {
    const Step &step = first.step(index);
    if (!aligned[index]) {
      if (step.changed || step.failed)
        return index;
      continue;
    }
    const Step &other = second.step(*aligned[index]);
    const bool mayDiffer = &step != &other && (index == start || step.changed || other.changed);
    if (step.failed != other.failed ||
        (mayDiffer && fingerprint(*step.snapshot) != fingerprint(*other.snapshot)))
      return index;
  }
  return std::nullopt;
}

} // namespace bs::trace
