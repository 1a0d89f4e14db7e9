#include "core/trace/Diagnostics.h"

#include "core/ir/Ops.h"
#include "core/trace/Recorder.h"
#include "core/trace/Workspace.h"

namespace bs::trace {
namespace {

Remark remarkOf(const mlir::Diagnostic &diagnostic, const Recorder *recorder) {
  const Location loc = diagnostic.getLocation();
  return {diagnostic.str(), recorder != nullptr ? recorder->recordedOpAt(loc) : 0, placeOf(loc),
          nodeNameOf(loc).str()};
}

Severity severityOf(DiagnosticSeverity severity) {
  if (severity == DiagnosticSeverity::Error)
    return Severity::Error;
  return severity == DiagnosticSeverity::Warning ? Severity::Warning : Severity::Note;
}

std::string lineOf(const Remark &remark, StringRef severity) {
  std::string line = (remark.place.empty() ? "" : remark.place + ": ") + severity.str() + ": " + remark.text;
  return line + (remark.node.empty() ? "\n" : "\n  at node '" + remark.node + "'\n");
}

} // namespace

DiagnosticCollector::DiagnosticCollector(Workspace &workspace, std::vector<Diagnostic> &into,
                                         const Recorder *recorder)
    : handler(&workspace.context, [&workspace, &into, recorder](mlir::Diagnostic &diagnostic) {
        if (workspace.diagnosticListener)
          workspace.diagnosticListener(diagnostic);
        into.push_back({severityOf(diagnostic.getSeverity()), remarkOf(diagnostic, recorder)});
        for (const mlir::Diagnostic &note : diagnostic.getNotes())
          into.back().notes.push_back(remarkOf(note, recorder));
        return success();
      }) {}

std::string placeOf(Location loc) {
  const auto file = loc->findInstanceOf<FileLineColLoc>();
  if (!file)
    return {};
  if (file.getLine() == 0)
    return file.getFilename().str();
  return llvm::formatv("{0}:{1}:{2}", file.getFilename().strref(), file.getLine(), file.getColumn());
}

std::string Diagnostic::toText() const {
  constexpr std::array<StringLiteral, 3> words = {"note", "warning", "error"};
  std::string text = lineOf(remark, words[static_cast<size_t>(severity)]);
  for (const Remark &note : notes)
    text += lineOf(note, "note");
  return text;
}

} // namespace bs::trace
