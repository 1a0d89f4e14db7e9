#include "core/io/MlirReader.h"

#include "core/io/OldSyntax.h"
#include "core/support/Limits.h"
#include "core/trace/ModuleText.h"

namespace bs::io {
namespace {

/// MLIR's advice for an unknown dialect is meant for those who build a tool.
LogicalResult rewordMissingDialect(Diagnostic &diagnostic) {
  const std::string text = diagnostic.str();
  StringRef rest = text;
  if (!rest.consume_front("Dialect `"))
    return failure();
  emitError(diagnostic.getLocation()) << "this is MLIR in the dialect '" << rest.split('\'').first
                                      << "', which BridgeScope does not have; it reads the TensorFlow "
                                         "dialects of the TPU bridge, and other ops in the generic form";
  return success();
}

} // namespace

OwningOpRef<ModuleOp> readMlirText(StringRef text, StringRef fileName, MLIRContext &context, bool verify) {
  if (const size_t line = lineNestedTooDeeply(text)) {
    emitError(FileLineColLoc::get(&context, fileName, line, 1), "the nesting is deeper than the limit of ")
        << limits::nesting << " levels";
    return {};
  }
  const ScopedDiagnosticHandler reword(&context, rewordMissingDialect);
  return trace::parseModule(upgradeSyntax(text), fileName, context, verify);
}

bool holdsOnlyComments(StringRef text) {
  for (text = text.ltrim(); text.starts_with("//"); text = text.split('\n').second.ltrim()) {
  }
  return text.empty();
}

} // namespace bs::io
