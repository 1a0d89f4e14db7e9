#include "core/io/ExpectedDiagnostics.h"

#include "core/trace/Workspace.h"

namespace bs::io {

std::vector<Source> splitAtMarkers(const Source &source) {
  std::vector<Source> parts = {{source.name, {}}};
  size_t lineCount = 0;
  for (const StringRef line : llvm::split(source.bytes, '\n')) {
    ++lineCount;
    if (line.trim() == "// -----")
      parts.push_back({source.name, std::string(lineCount, '\n')});
    else
      parts.back().bytes.append(line).push_back('\n');
  }
  return parts;
}

bool diagnosticsAreAsExpected(trace::Workspace &workspace, const Source &source,
                              const std::function<void()> &work) {
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBufferCopy(source.bytes, source.name), SMLoc());
  // The verifier listens on a context of its own, so that it hears only what is passed on to it.
  MLIRContext bare(MLIRContext::Threading::DISABLED);
  SourceMgrDiagnosticVerifierHandler verifier(sources, &bare);
  workspace.diagnosticListener = [&](Diagnostic &diagnostic) {
    // Notes and remarks are our explanations, which TensorFlow's tests do not expect.
    if (diagnostic.getSeverity() == DiagnosticSeverity::Remark)
      return;
    const auto file = diagnostic.getLocation()->findInstanceOf<FileLineColLoc>();
    const Location loc =
        file ? Location(FileLineColLoc::get(&bare, file.getFilename(), file.getLine(), file.getColumn()))
             : UnknownLoc::get(&bare);
    bare.getDiagEngine().emit(loc, diagnostic.getSeverity()) << diagnostic.str();
  };
  work();
  workspace.diagnosticListener = nullptr;
  return succeeded(verifier.verify());
}

} // namespace bs::io
