#include "app/batch/Texts.h"

#include "core/passes/Pipelines.h"

#include <iomanip>
#include <set>
#include <sstream>

namespace bs::app {

const char *const helpText = R"(usage: bridgescope [FILE] [--step STEP]     open the window
       bridgescope --batch FILE [OPTIONS]   run without a display; FILE may be - or a folder

Runs TensorFlow's TPU bridge on a graph, and shows what each pass does.
A STEP is a number (0 is the input), a pass name, or NAME:2 for that pass's second use.

What to run (default: the rest of the bridge, from the stage that the input is in)
  -PASS[=OPTIONS], -PIPELINE    a pass or pipeline, by tf-opt's name for it
  --pass-pipeline=TEXT          passes in tf-opt's syntax
  --until STEP                  stop after this step
  --entry NAME                  the signature, function or part of the file to open
  --devices SPEC                the TPU: a slice such as v3-8, or HOSTSxCORES
  --list-passes                 print the steps that would run
  --describe-passes             print every pass with its description and options

What to write
  -o FILE                       the result: .mlir, .mlirbc, .pb or .pbtxt (default: standard output)
  --svg FILE, --picture FILE    the last step's graph: .svg, .png or .pdf
  --compare STEP                draw this step beside it
  --colour MODE                 change, cluster, replica, core, device or sharding
  --focus QUERY                 open the groups around the ops that match, and fade the rest
  --snapshots DIR               the input and each step that changed something
  --snapshot-format KIND        mlir or svg (default: both)
  --report FILE                 steps, clusters and findings as JSON
  --check                       print the findings; exit with 1 if one is an error
  --history QUERY               print the history and reasons of the ops that match

As in tf-opt
  --split-input-file  --verify-diagnostics  --mlir-timing  --mlir-print-op-generic
  --mlir-print-debuginfo  --mlir-print-local-scope  --mlir-elide-elementsattrs-if-larger N

  --help, --version

Exit status: 0 done, 1 the input or a pass failed, 2 wrong usage.
)";

std::string listOf(const passes::Pipeline &pipeline) {
  std::string text;
  for (const passes::StepSpec &step : pipeline)
    text += step.toText() + '\n';
  return text;
}

std::string passesPage() {
  std::ostringstream page;
  page << "# Passes\n\n`bridgescope --describe-passes` writes this page. The numbers are the steps of the "
          "function bridge.\n\n"
          "| Pass | Steps | What it does |\n|---|---|---|\n";
  const passes::Pipeline bridge = passes::functionBridge();
  std::vector<std::string> names;
  for (const passes::Pipeline &pipeline : {bridge, passes::sessionBridge()})
    for (const passes::StepSpec &step : pipeline)
      names.push_back(step.name);
  for (const passes::PassSummary &pass : passes::allPasses())
    names.push_back(pass.name);
  std::set<std::string> written;
  for (const std::string &name : names) {
    if (!written.insert(name).second)
      continue;
    page << "| `" << name << "` |";
    for (size_t step = 0; step < bridge.size(); ++step)
      page << (bridge[step].name == name ? " " + std::to_string(step + 1) : "");
    const passes::PassSummary &pass = *passes::findPassSummary(name);
    page << " | " << pass.description;
    for (const passes::PassSummary::Option &option : pass.options)
      page << "<br>`" << option.name << "=" << option.defaultValue << "`: " << option.description;
    page << " |\n";
  }
  return page.str();
}

std::string timingOf(const trace::Run &run) {
  std::ostringstream text;
  text << std::fixed << std::setprecision(4);
  double total = 0;
  for (size_t step = 0; step < run.steps.size(); ++step) {
    text << std::setw(9) << run.step(step).seconds << "  " << run.step(step).name << '\n';
    total += step > 0 ? run.step(step).seconds : 0;
  }
  text << std::setw(9) << total << "  all passes\n";
  return text.str();
}

std::string textOf(const findings::Report &report) {
  std::ostringstream text;
  for (const findings::Cluster &cluster : report.clusters)
    text << "cluster " << cluster.name << ": " << cluster.replicas << " replicas x "
         << cluster.coresPerReplica << " cores\n";
  for (const findings::Finding &finding : report.findings) {
    text << (finding.place.empty() ? "" : finding.place + ": ") << findings::nameOf(finding.severity) << " ["
         << finding.kind << (finding.isPrediction ? ", predicted" : "") << "] "
         << (finding.node.empty() ? "" : "'" + finding.node + "': ") << finding.cause.inEnglish() << '\n';
    if (!finding.fix.empty())
      text << "  fix: " << finding.fix.inEnglish() << '\n';
  }
  text << report.verdict().inEnglish() << '\n';
  return text.str();
}

std::string textOf(const inspect::Table &table) {
  std::string text;
  for (const inspect::Table::Row &row : table.rows)
    for (const Message &cell : row.cells)
      text += cell.inEnglish() + (&cell == &row.cells.back() ? "\n" : ": ");
  return text;
}

} // namespace bs::app
