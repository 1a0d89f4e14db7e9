#include "core/io/MlirWriter.h"

#include "core/trace/Snapshot.h"
#include "core/trace/Workspace.h"

namespace bs::io {

void printMlirText(raw_ostream &stream, const trace::Run &run, size_t step, const PrintOptions &options) {
  OpPrintingFlags flags;
  flags.assumeVerified().printGenericOpForm(options.generic).enableDebugInfo(options.locations);
  flags.useLocalScope(options.localScope);
  if (options.elideAbove)
    flags.elideLargeElementsAttrs(*options.elideAbove);

  trace::rebuild(*run.step(step).snapshot->module)->print(stream, flags);
  // Only with aliases does MLIR end the last line.
  if (options.localScope)
    stream << '\n';
}

std::string toMlirText(const trace::Run &run, size_t step, const PrintOptions &options) {
  const std::scoped_lock lock(run.workspace->mutex);
  std::string text;
  llvm::raw_string_ostream stream(text);
  stream.SetBuffered();
  printMlirText(stream, run, step, options);
  stream.flush();
  return text;
}

} // namespace bs::io
