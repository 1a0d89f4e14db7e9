#include "core/io/Load.h"

#include "core/io/MlirReader.h"
#include "core/trace/Diagnostics.h"
#include "core/trace/Recorder.h"
#include "core/trace/Workspace.h"

#include <llvm/Support/MemoryBuffer.h>

namespace bs::io {

Result<Source> readSource(const std::string &path) {
  const auto buffer = llvm::MemoryBuffer::getFileOrSTDIN(path);
  if (!buffer)
    return Failure{"cannot read '" + path + "': " + buffer.getError().message()};
  return Source{path == "-" ? "<stdin>" : path, (*buffer)->getBuffer().str()};
}

Loaded load(const std::shared_ptr<trace::Workspace> &workspace, const Source &source) {
  const std::scoped_lock lock(workspace->mutex);
  const auto start = std::chrono::steady_clock::now();
  Loaded loaded{{workspace, {}}, {}};
  const trace::DiagnosticCollector collector(*workspace, loaded.diagnostics);
  OwningOpRef<ModuleOp> module = readMlirText(source.bytes, source.name, workspace->context);
  if (!module)
    return loaded;
  auto recorder = std::make_unique<trace::Recorder>(std::move(module));
  trace::Step input;
  input.name = "input";
  loaded.run.steps.push_back(recorder->finishStep(std::move(input), start));
  workspace->idleRecorder = std::move(recorder);
  return loaded;
}

} // namespace bs::io
