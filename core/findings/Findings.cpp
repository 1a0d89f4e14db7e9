#include "core/findings/Findings.h"

#include "core/findings/Survey.h"
#include "core/trace/Workspace.h"

namespace bs::findings {
namespace {

using trace::Severity;

void addPassDiagnostics(const trace::Run &run, Report &report) {
  // An error that a finding explains need not be listed twice.
  const bool isExplained = std::ranges::any_of(report.findings, [](const Finding &one) {
    return one.severity == Severity::Error && !one.isPrediction;
  });
  for (size_t index = 0; index < run.steps.size(); ++index)
    for (const trace::Diagnostic &diagnostic : run.step(index).diagnostics) {
      if (diagnostic.severity == Severity::Error && isExplained)
        continue;
      Finding finding{.kind = "bridge",
                      .severity = diagnostic.severity,
                      .cause = {"%1: %2", {run.step(index).name, diagnostic.remark.text}},
                      .step = index - (index > 0 ? 1 : 0),
                      .op = diagnostic.remark.op,
                      .node = diagnostic.remark.node,
                      .place = diagnostic.remark.place};
      for (const trace::Remark &note : diagnostic.notes)
        finding.related.push_back(note.op);
      report.findings.push_back(std::move(finding));
    }
}

} // namespace

Report examine(const trace::Run &run) {
  size_t step = 0;
  for (size_t index = 0; index < run.steps.size(); ++index)
    step = run.step(index).edited ? index : step;
  const std::scoped_lock lock(run.workspace->mutex);
  Survey survey(run, step);
  for (Survey::Members &members : survey.clusters) {
    checkOps(survey, members);
    checkValues(survey, members);
    checkLayout(survey, members);
    survey.report.clusters.push_back(members.cluster);
  }
  addPassDiagnostics(run, survey.report);
  survey.report.isComplete = true;
  std::ranges::stable_sort(survey.report.findings, std::greater(), &Finding::severity);
  return std::move(survey.report);
}

size_t Report::count(Severity severity) const {
  return std::ranges::count(findings, severity, &Finding::severity);
}

Message Report::verdict() const {
  if (count(Severity::Error) != 0)
    return {BS_TR("core", "This graph will not run on its TPU as it is.")};
  if (clusters.empty())
    return {BS_TR("core", "This graph has no TPU cluster left to check. It is open for viewing.")};
  if (count(Severity::Warning) != 0)
    return {BS_TR("core", "This graph passes the bridge, but may not do what you expect.")};
  return {BS_TR("core", "Nothing was found that keeps this graph from running on its TPU.")};
}

const char *nameOf(Severity severity) {
  return severity == Severity::Error ? "error" : severity == Severity::Warning ? "warning" : "note";
}

} // namespace bs::findings
