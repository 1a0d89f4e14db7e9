#include "app/batch/Outputs.h"

#include "app/batch/Texts.h"
#include "core/findings/Json.h"
#include "core/inspect/Search.h"
#include "core/inspect/Story.h"
#include "core/io/Save.h"

#include <algorithm>
#include <filesystem>
#include <iomanip>
#include <iostream>
#include <sstream>

namespace bs::app {
namespace {

Result<> writeSnapshots(const Arguments &arguments, const trace::Run &run,
                        const PictureWriter &writePicture) {
  std::error_code error;
  std::filesystem::create_directories(arguments.snapshots, error);
  if (error)
    return Failure{"cannot make the folder '" + arguments.snapshots + "': " + error.message()};
  io::PrintOptions print = arguments.print;
  print.locations = true;
  std::vector<io::StepFile> texts;
  for (size_t step = 0; step < run.steps.size(); ++step) {
    if (step != 0 && !run.step(step).changed)
      continue;
    // A dump's step names come from the file.
    std::string name = run.step(step).name;
    std::ranges::replace_if(name, [](unsigned char c) { return std::isalnum(c) == 0 && c != '-'; }, '_');
    std::ostringstream path;
    path << arguments.snapshots << '/' << std::setfill('0') << std::setw(3) << step << '-' << name;
    const std::string stem = path.str();
    if (arguments.snapshotFormat != "svg")
      texts.push_back({step, stem + ".mlir"});
    if (arguments.snapshotFormat != "mlir")
      if (Result<> written = writePicture(run, step, std::nullopt, stem + ".svg"); !written)
        return written;
  }
  return io::writeMlirTexts(run, texts, print);
}

/// The op is looked for in the input, and then in each later step.
Result<> printHistory(const trace::Run &run, const std::string &query) {
  constexpr size_t mostOps = 10;
  const trace::History history(run);
  for (size_t step = 0; step < run.steps.size(); ++step) {
    const std::vector<trace::OpId> ops =
        inspect::hitsOf({.query = query, .aspects = trace::Created}, history, step);
    for (size_t index = 0; index < std::min(ops.size(), mostOps); ++index) {
      const size_t when = history.deathOf(ops[index]).value_or(run.steps.size()) - 1;
      std::cout << textOf(inspect::historyOf(history, ops[index]))
                << textOf(inspect::reasonsFor(history, *graph::buildStepGraph(run, when), when, ops[index]))
                << '\n';
    }
    if (!ops.empty())
      return {};
  }
  return Failure{"no op matches '" + query + "'"};
}

Result<> writeModule(const Arguments &arguments, const trace::Run &run) {
  const bool hasOtherOutput = arguments.check || !arguments.history.empty() || !arguments.picture.empty();
  if (run.failed() || (arguments.output.empty() && hasOtherOutput))
    return {};
  const std::string path = arguments.output.empty() ? "-" : arguments.output;
  return io::save(run, run.lastStep(), path, io::outputFormatOf(path), arguments.print);
}

} // namespace

Result<bool> writeOutputs(const Arguments &arguments, const trace::Run &run, std::optional<size_t> compared,
                          const PictureWriter &writePicture) {
  bool isGood = !run.failed();
  std::vector<Result<>> results;
  if (arguments.timing)
    std::cerr << timingOf(run);
  if (arguments.check || !arguments.report.empty()) {
    const findings::Report report = findings::examine(run);
    if (arguments.check)
      std::cout << textOf(report);
    isGood &= !arguments.check || report.count(trace::Severity::Error) == 0;
    if (!arguments.report.empty())
      results.push_back(io::writeFile(arguments.report, findings::reportAsJson(run, report)));
  }
  if (!arguments.history.empty())
    results.push_back(printHistory(run, arguments.history));
  if (!arguments.snapshots.empty())
    results.push_back(writeSnapshots(arguments, run, writePicture));
  if (!arguments.picture.empty())
    results.push_back(writePicture(
        run, run.lastStep(), compared ? std::optional(std::min(*compared, run.lastStep())) : std::nullopt,
        arguments.picture));
  results.push_back(writeModule(arguments, run));
  for (const Result<> &result : results)
    if (!result)
      return result.failure();
  return isGood;
}

} // namespace bs::app
