#include "app/batch/Batch.h"

#include "core/io/ExpectedDiagnostics.h"
#include "core/passes/Pipelines.h"

#include <iostream>

namespace bs::app {
namespace {

bool process(const Arguments &arguments, const std::shared_ptr<trace::Workspace> &workspace,
             const io::Source &source) {
  const auto show = [&](const std::vector<trace::Diagnostic> &diagnostics) {
    for (const trace::Diagnostic &diagnostic : diagnostics)
      if (!arguments.verifyDiagnostics)
        std::cerr << diagnostic.toText();
  };
  const io::Loaded loaded =
      io::load(workspace, source, {.implyDevices = !arguments.pipeline || arguments.pipeline->size() > 7});
  show(loaded.diagnostics);
  if (loaded.run.steps.empty())
    return false;
  passes::Pipeline pipeline = arguments.pipeline.value_or(passes::functionBridge());
  std::vector<std::string> names;
  for (const passes::StepSpec &step : pipeline)
    names.push_back(step.name);
  pipeline.resize(passes::findStep(names, arguments.until).value_or(pipeline.size()));
  const trace::Run run = passes::runPipeline(loaded.run, pipeline);
  for (const auto &step : run.steps) {
    show(step->diagnostics);
    if (arguments.timing)
      std::cerr << step->seconds << ' ' << step->name << '\n';
  }
  if (!run.failed())
    std::cout << io::toMlirText(run, run.lastStep(), arguments.print);
  return !run.failed();
}

} // namespace

ExitStatus runBatch(const Arguments &arguments) {
  const Result<io::Source> source = io::readSource(arguments.input);
  if (!source) {
    std::cerr << "error: " << source.failure().message << '\n';
    return Failed;
  }
  const auto workspace = passes::createWorkspace();
  bool good = true;
  for (const io::Source &part : arguments.splitInput ? io::splitAtMarkers(*source) : std::vector{*source}) {
    if (arguments.verifyDiagnostics)
      good &= io::diagnosticsAreAsExpected(*workspace, part, [&] { process(arguments, workspace, part); });
    else
      good &= process(arguments, workspace, part);
  }
  return good ? Done : Failed;
}

} // namespace bs::app
