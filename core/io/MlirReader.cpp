#include "core/io/MlirReader.h"

#include "core/io/OldSyntax.h"
#include "core/support/Limits.h"
#include "core/trace/ModuleText.h"

namespace bs::io {

OwningOpRef<ModuleOp> readMlirText(StringRef text, StringRef fileName, MLIRContext &context, bool verify) {
  if (const size_t line = lineNestedTooDeeply(text)) {
    emitError(FileLineColLoc::get(&context, fileName, line, 1), "the nesting is deeper than the limit of ")
        << limits::nesting << " levels";
    return {};
  }
  return trace::parseModule(upgradeSyntax(text), fileName, context, verify);
}

} // namespace bs::io
