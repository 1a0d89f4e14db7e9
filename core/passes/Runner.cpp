#include "core/passes/PassRegistry.h"
#include "core/passes/Pipeline.h"
#include "core/trace/Diagnostics.h"
#include "core/trace/Recorder.h"
#include "core/trace/Workspace.h"

#include <mlir/Pass/Pass.h>
#include <mlir/Pass/PassManager.h>

#include <chrono>

namespace bs::passes {
namespace {

LogicalResult runPass(const StepSpec &spec, ModuleOp module) {
  const PassDefinition *definition = findPass(spec.name);
  if (definition == nullptr)
    return module.emitError("there is no pass '") << spec.name << "'";
  auto pass = instantiate(*definition, spec.options);
  if (!pass)
    return module.emitError(pass.failure().message);
  if (!definition->actsOn.empty() && llvm::none_of(definition->actsOn, trace::mayHold)) {
    trace::leaveUnchanged(module);
    return success();
  }
  PassManager manager(module.getContext(), ModuleOp::getOperationName(), PassManager::Nesting::Implicit);
  manager.enableVerifier(false);
  (spec.inNestedModules ? manager.nest<ModuleOp>() : manager).addPass(std::move(*pass));
  return manager.run(module);
}

/// Drops the notes that an earlier step, or this one, has already given.
void dropRepeatedNotes(std::vector<trace::Diagnostic> &diagnostics, llvm::StringSet<> &given) {
  std::erase_if(diagnostics, [&](const trace::Diagnostic &diagnostic) {
    return diagnostic.severity == trace::Severity::Note && !given.insert(diagnostic.remark.text).second;
  });
}

} // namespace

trace::Run runPipeline(trace::Run run, const Pipeline &pipeline, const StepListener &listener) {
  trace::Workspace &workspace = *run.workspace;
  std::unique_lock lock(workspace.mutex);
  if (run.failed() || pipeline.empty())
    return run;
  std::unique_ptr<trace::Recorder> recorder = trace::Recorder::resume(run);
  llvm::StringSet<> notesGiven;
  for (const StepSpec &spec : pipeline) {
    trace::Step step;
    step.name = spec.name;
    step.options = spec.options;
    const auto start = std::chrono::steady_clock::now();
    recorder->beginStep();
    {
      const trace::DiagnosticCollector collector(workspace, step.diagnostics, recorder.get());
      step.failed = failed(runPass(spec, recorder->module())) || failed(recorder->findChanges().verify());
    }
    dropRepeatedNotes(step.diagnostics, notesGiven);
    if (step.failed &&
        !llvm::is_contained(llvm::map_range(step.diagnostics, std::mem_fn(&trace::Diagnostic::severity)),
                            trace::Severity::Error))
      step.diagnostics.push_back({trace::Severity::Error, {"the pass '" + spec.name + "' failed"}});
    run.steps.push_back(recorder->finishStep(std::move(step), start));

    // Others may use the workspace between steps.
    lock.unlock();
    const bool goOn = !listener || listener(run);
    lock.lock();
    if (!goOn || run.failed())
      break;
  }
  if (!run.failed())
    workspace.idleRecorder = std::move(recorder);
  return run;
}

} // namespace bs::passes
