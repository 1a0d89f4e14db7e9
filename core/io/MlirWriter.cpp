#include "core/io/MlirWriter.h"

#include "core/trace/Snapshot.h"
#include "core/trace/Workspace.h"

namespace bs::io {

std::string toMlirText(const trace::Run &run, size_t step, const PrintOptions &options) {
  OpPrintingFlags flags;
  flags.assumeVerified().printGenericOpForm(options.generic).enableDebugInfo(options.locations);
  flags.useLocalScope(options.localScope);
  if (options.elideAbove)
    flags.elideLargeElementsAttrs(*options.elideAbove);

  const std::scoped_lock lock(run.workspace->mutex);
  std::string text;
  llvm::raw_string_ostream stream(text);
  stream.SetBuffered();
  trace::rebuild(*run.step(step).snapshot->module)->print(stream, flags);
  stream.flush();
  if (!text.ends_with('\n'))
    text += '\n';
  return text;
}

} // namespace bs::io
