#include "core/trace/ModuleText.h"

#include "core/ir/AttrNames.h"
#include "core/ir/CatalogueOps.h"
#include "core/ir/Ops.h"
#include "core/ir/TextLimits.h"

#include <llvm/Support/SourceMgr.h>
#include <mlir/IR/Verifier.h>
#include <mlir/Parser/Parser.h>

namespace bs::trace {

OwningOpRef<ModuleOp> parseModule(StringRef text, StringRef fileName, MLIRContext &context, bool verify) {
  if (failed(checkTextLimits(text, fileName, context)))
    return {};
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBufferCopy(text, fileName), SMLoc());
  FallbackAsmResourceMap ignoredResources;
  OwningOpRef<ModuleOp> module = parseSourceFile<ModuleOp>(
      sources, ParserConfig(&context, /*verifyAfterParse=*/false, &ignoredResources));
  if (!module)
    return {};
  tf::spreadProperties(*module);
  return !verify || succeeded(mlir::verify(*module)) ? std::move(module) : nullptr;
}

std::string printForEmbedding(ModuleOp module) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  stream.SetBuffered();
  module->print(stream, OpPrintingFlags().enableDebugInfo().assumeVerified());
  stream.flush();
  return text;
}

StringAttr embeddedTextOf(Operation *op) {
  if (!isOp(op, {"tf._TPUCompileMlir", "tf._XlaHostComputeMlir", "tf.TPUCompileMlirAndExecute"}))
    return {};
  const auto text = op->getAttrOfType<StringAttr>(isOp(op, "tf._XlaHostComputeMlir") ? attr::hostMlirModule
                                                                                     : attr::mlirModule);
  return text && !text.empty() ? text : StringAttr();
}

} // namespace bs::trace
