#include "core/io/MlirReader.h"

#include "core/io/OldSyntax.h"

#include "core/trace/ModuleText.h"

#include <llvm/Support/ConvertUTF.h>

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

/// The character may be invisible, or look like another.
void nameUnexpectedCharacter(Diagnostic &diagnostic, StringRef text) {
  const auto place = dyn_cast<FileLineColLoc>(diagnostic.getLocation());
  if (!place || diagnostic.str() != "unexpected character")
    return;
  for (unsigned line = 1; line < place.getLine(); ++line)
    text = text.split('\n').second;
  text = text.substr(place.getColumn() - 1);
  const auto *next = text.bytes_begin();
  llvm::UTF32 code = 0;
  if (llvm::convertUTF8Sequence(&next, text.bytes_end(), &code, llvm::strictConversion) == llvm::conversionOK)
    diagnostic << llvm::formatv(" '{0}' (U+{1:X-4})", text.take_front(next - text.bytes_begin()), code).str();
  else
    diagnostic << "; the text is not UTF-8";
}

} // namespace

OwningOpRef<ModuleOp> readMlirText(StringRef text, StringRef fileName, MLIRContext &context, bool isWhole) {
  const std::string upgraded = upgradeSyntax(text);
  const ScopedDiagnosticHandler dialects(&context, rewordMissingDialect);
  const ScopedDiagnosticHandler characters(&context, [&](Diagnostic &diagnostic) {
    nameUnexpectedCharacter(diagnostic, upgraded);
    return failure();
  });
  return trace::parseModule(upgraded, fileName, context, isWhole);
}

bool holdsOnlyComments(StringRef text) {
  for (text = text.ltrim(); text.starts_with("//"); text = text.split('\n').second.ltrim()) {
  }
  return text.empty();
}

} // namespace bs::io
