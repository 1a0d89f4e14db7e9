#include "app/batch/Batch.h"

#include "app/batch/Outputs.h"
#include "app/batch/Texts.h"
#include "core/io/ExpectedDiagnostics.h"
#include "core/io/Load.h"
#include "core/passes/Pipelines.h"
#include "core/passes/Stage.h"

#include <algorithm>
#include <iostream>
#include <unistd.h>

namespace bs::app {
namespace {

ExitStatus complain(const std::string &message, ExitStatus status) {
  std::cerr << "error: " << message << '\n';
  return status;
}

class Job {
public:
  Job(const Arguments &arguments, const PictureWriter &writePicture)
      : arguments(arguments), writePicture(writePicture) {}

  ExitStatus run() {
    // Single passes see the file as it is, as in tf-opt.
    const io::LoadOptions options{
        .entry = arguments.entry,
        .devices = arguments.devices,
        .implyDevices = !arguments.pipeline ||
                        std::ranges::any_of(*arguments.pipeline,
                                            [](const passes::StepSpec &step) { return *step.phase != '\0'; }),
        .splitAtMarkers = !arguments.splitInput && !arguments.verifyDiagnostics};
    if (options.splitAtMarkers)
      return process(io::open(workspace, arguments.input, options));
    const Result<io::Source> source = io::readSource(arguments.input);
    if (!source)
      return complain(source.failure().message, Failed);
    ExitStatus worst = Done;
    for (const io::Source &part : arguments.splitInput ? io::splitAtMarkers(*source) : std::vector{*source}) {
      const auto work = [&] { return process(io::load(workspace, part, options)); };
      worst = std::max(worst, !arguments.verifyDiagnostics                                      ? work()
                              : io::diagnosticsAreAsExpected(*workspace, part, [&] { work(); }) ? Done
                                                                                                : Failed);
    }
    return worst;
  }

private:
  void show(const std::vector<trace::Diagnostic> &diagnostics) const {
    for (const trace::Diagnostic &diagnostic : diagnostics)
      if (!arguments.verifyDiagnostics && !arguments.check)
        std::cerr << diagnostic.toText();
  }

  ExitStatus process(const io::Loaded &loaded) {
    for (const trace::Diagnostic &diagnostic : loaded.diagnostics)
      if (!arguments.verifyDiagnostics)
        std::cerr << diagnostic.toText();
    if (loaded.run.steps.empty())
      return Failed;
    for (const Message &notice : loaded.notices)
      std::cerr << "note: " << notice.inEnglish() << '\n';
    passes::Pipeline pipeline = arguments.pipeline.value_or(passes::Pipeline());
    if (!arguments.pipeline && !loaded.run.failed()) {
      const passes::Stage stage = passes::stageOf(loaded.run);
      pipeline = stage.remaining;
      if (!stage.hasClusters)
        std::cerr << "note: this graph has no TPU cluster, so no pass runs\n";
    }
    std::vector<std::string> names;
    for (size_t step = 1; step < loaded.run.steps.size(); ++step)
      names.push_back(loaded.run.step(step).name);
    for (const passes::StepSpec &step : pipeline)
      names.push_back(step.name);
    for (const std::string *step : {&arguments.until, &arguments.compare})
      if (!step->empty() && !passes::findStep(names, *step))
        return complain("there is no step '" + *step + "'; --list-passes shows the steps", WrongUsage);
    const size_t last = arguments.until.empty() ? names.size() : *passes::findStep(names, arguments.until);
    const trace::Run start = loaded.run.upTo(std::min(last, loaded.run.lastStep()));
    pipeline.resize(last - start.lastStep());
    if (arguments.listPasses) {
      std::cout << listOf(pipeline);
      return Done;
    }

    const trace::Run run = passes::runPipeline(start, pipeline, progressFor(last));
    for (const auto &step : run.steps)
      show(step->diagnostics);
    const Result<bool> written = writeOutputs(
        arguments, run, arguments.compare.empty() ? std::nullopt : passes::findStep(names, arguments.compare),
        writePicture);
    if (!written)
      return complain(written.failure().message, Failed);
    return *written ? Done : Failed;
  }

  /// On a terminal, a run that takes more than a second shows where it is.
  static passes::StepListener progressFor(size_t last) {
    if (isatty(STDERR_FILENO) == 0)
      return {};
    return [last, seconds = 0.0](const trace::Run &run) mutable {
      seconds += run.steps.back()->seconds;
      if (seconds > 1)
        std::cerr << "\r\033[K"
                  << (run.lastStep() < last && !run.failed()
                          ? std::to_string(run.lastStep()) + "/" + std::to_string(last) + " " +
                                run.steps.back()->name
                          : "");
      return true;
    };
  }

  const std::shared_ptr<trace::Workspace> workspace = passes::createWorkspace(trace::Threads::One);
  const Arguments &arguments;
  const PictureWriter &writePicture;
};

} // namespace

bool needsPictures(const Arguments &arguments) {
  return !arguments.picture.empty() || (!arguments.snapshots.empty() && arguments.snapshotFormat != "mlir");
}

ExitStatus runBatch(const Arguments &arguments, const PictureWriter &writePicture) {
  if (arguments.listPasses && arguments.input.empty()) {
    std::cout << listOf(arguments.pipeline.value_or(passes::functionBridge()));
    return Done;
  }
  if (arguments.input.empty())
    return complain("--batch needs a file, a folder, or - for standard input", WrongUsage);
  if (!arguments.compare.empty() && arguments.picture.empty())
    return complain("--compare needs --svg or --picture", WrongUsage);
  return Job(arguments, writePicture).run();
}

} // namespace bs::app
