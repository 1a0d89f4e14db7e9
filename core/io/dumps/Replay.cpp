#include "core/io/Devices.h"
#include "core/io/MlirReader.h"
#include "core/io/ModuleReader.h"
#include "core/io/dumps/Dump.h"
#include "core/trace/Diagnostics.h"
#include "core/trace/Matching.h"
#include "core/trace/Recorder.h"
#include "core/trace/Workspace.h"

namespace bs::io {
namespace {

using Moment = DumpedModule::Moment;

/// A pass, and the printings that tell its result. It changed nothing if there are none.
struct DumpedStep {
  std::string name;
  SmallVector<const DumpedModule *, 1> results = {};
  bool onFunction = false;
};

/// One step for each pass, where the dump has one or two printings for each pass on each function.
std::vector<DumpedStep> groupIntoSteps(ArrayRef<DumpedModule> modules) {
  std::vector<DumpedStep> steps = {{"input", {&modules.front()}}};
  if (modules.front().moment == Moment::AfterPass)
    steps.front().name = modules.front().pass;
  StringRef lastText = StringRef(modules.front().text).trim();
  for (const DumpedModule &dumped :
       modules.drop_front(modules.front().moment == Moment::BeforePass ? 0 : 1)) {
    const StringRef text = StringRef(dumped.text).trim();
    if (dumped.moment != Moment::AfterPass && std::exchange(lastText, text) != text &&
        (steps.size() == 1 || steps.back().results.empty() || !steps.back().results.back()->failed))
      steps.push_back({dumped.moment == Moment::BetweenPasses ? dumped.pass : "(between passes)", {&dumped}});
    if (dumped.moment == Moment::BetweenPasses)
      continue;

    // Passes on functions take turns, and the inliner runs the canonicalizer inside itself.
    auto known = steps.rbegin();
    while (known->name != dumped.pass && known->onFunction && dumped.onFunction)
      ++known;
    const bool isInInliner = dumped.onFunction &&
                             llvm::is_contained({"inline", "Inliner"}, steps.back().name) &&
                             llvm::is_contained({"canonicalize", "Canonicalizer"}, dumped.pass);
    const bool continues =
        steps.size() > 1 && known->name == dumped.pass &&
        (dumped.onFunction || (dumped.moment == Moment::AfterPass && known->results.empty()) ||
         steps.back().name == "inline");
    if (!continues && !isInInliner)
      steps.push_back({dumped.pass, {}, dumped.onFunction});
    if (dumped.moment == Moment::AfterPass) {
      // Results stay in the order of the dump, so a late one gets a step of its own.
      if (continues &&
          std::any_of(steps.rbegin(), known, [](const DumpedStep &step) { return !step.results.empty(); }))
        steps.push_back({dumped.pass, {}, true});
      (continues && steps.back().name != dumped.pass ? *known : steps.back()).results.push_back(&dumped);
      lastText = text;
    }
  }
  return steps;
}

class Replayer {
public:
  Replayer(const DumpCompanions &companions, const LoadOptions &options, Loaded &loaded)
      : companions(companions), options(options), loaded(loaded), workspace(*loaded.run.workspace) {}

  void add(const DumpedStep &dumped) {
    trace::Step step;
    step.name = dumped.name;
    OwningOpRef<ModuleOp> module;
    for (const DumpedModule *result : dumped.results) {
      step.failed |= result->failed && recorder != nullptr;
      if (!step.failed)
        module = spliced(read(*result, step), *result, std::move(module));
    }
    if (step.failed)
      step.diagnostics.push_back(
          {trace::Severity::Error, {"the pass '" + step.name + "' failed in the run that was dumped"}});
    if (recorder == nullptr)
      recorder = std::make_unique<trace::Recorder>(
          module ? withNodeNames(std::move(module), companions, loaded.run.workspace)
                 : OwningOpRef(ModuleOp::create(UnknownLoc::get(&workspace.context))));
    else if (module)
      recorder->replaceModule(
          trace::rebuildAsSuccessor(last(), *trace::recordAlone(std::move(module))->snapshot));
    auto finished = std::make_shared<trace::Step>(
        *recorder->finishStep(std::move(step), std::chrono::steady_clock::now()));
    finished->seconds = 0;
    loaded.run.steps.push_back(std::move(finished));
  }

private:
  const trace::Snapshot &last() const { return *loaded.run.steps.back()->snapshot; }

  OwningOpRef<ModuleOp> read(const DumpedModule &dumped, trace::Step &step) {
    std::vector<trace::Diagnostic> problems;
    OwningOpRef<ModuleOp> module;
    {
      const trace::DiagnosticCollector collector(workspace, problems);
      module = readMlirText(std::string(dumped.linesBefore, '\n') + dumped.text, dumped.fileName,
                            workspace.context, isWholeModule(dumped));
    }
    step.unreadText = module ? "" : dumped.text;
    if (!module && !problems.empty()) {
      problems.front().remark.text = "this step is shown as text only: " + problems.front().remark.text;
      step.diagnostics.push_back({trace::Severity::Warning, problems.front().remark});
    }
    if (module && !options.devices.empty())
      std::ignore = provideDevices(*module, options.devices, false, loaded.notices);
    return module;
  }

  static bool isWholeModule(const DumpedModule &dumped) {
    return llvm::any_of(llvm::split(dumped.text, '\n'), [](StringRef line) {
      return line.ltrim('"').starts_with("module") || line.ltrim('"').starts_with("builtin.module");
    });
  }

  /// Puts functions that were printed alone into the last whole module.
  OwningOpRef<ModuleOp> spliced(OwningOpRef<ModuleOp> part, const DumpedModule &dumped,
                                OwningOpRef<ModuleOp> whole) {
    if (!part || isWholeModule(dumped) || (!whole && recorder == nullptr))
      return part;
    if (!whole)
      whole = trace::rebuild(*last().module);
    for (FuncOp function : llvm::make_early_inc_range(part->getOps<FuncOp>())) {
      Operation *old = whole->lookupSymbol(function.getSymName());
      function->moveBefore(whole->getBody(), old != nullptr ? old->getIterator() : whole->getBody()->end());
      if (old != nullptr)
        old->erase();
    }
    return whole;
  }

  const DumpCompanions &companions;
  const LoadOptions &options;
  Loaded &loaded;
  trace::Workspace &workspace;
  std::unique_ptr<trace::Recorder> recorder;
};

} // namespace

void replayDump(ArrayRef<DumpedModule> modules, const DumpCompanions &companions, const LoadOptions &options,
                Loaded &loaded) {
  loaded.format = Format::Dump;
  Replayer replayer(companions, options, loaded);
  for (const DumpedStep &step : groupIntoSteps(modules))
    if (!loaded.run.failed())
      replayer.add(step);
}

} // namespace bs::io
