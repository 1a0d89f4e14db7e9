#include "core/trace/ModuleText.h"

#include "core/ir/AttrNames.h"
#include "core/ir/CatalogueOps.h"
#include "core/ir/Ops.h"
#include "core/ir/TextLimits.h"

#include <llvm/Support/SourceMgr.h>
#include <mlir/IR/Verifier.h>
#include <mlir/Parser/Parser.h>

namespace bs::trace {

namespace {

/// MLIR lets an op use a later value directly in a module, in an unknown op and in a block that is never
/// reached. Passes follow operands, and would go round such a cycle without end.
LogicalResult verifyNoForwardUse(Operation *op, bool isLoose) {
  if (isLoose && op->getName().getDialectNamespace().starts_with("tf") && op->getDialect() != nullptr)
    for (const Value operand : op->getOperands())
      if (Operation *source = operand.getDefiningOp())
        if (Operation *user = source->getBlock()->findAncestorOpInBlock(*op);
            user != nullptr && !source->isBeforeInBlock(user))
          return op->emitOpError("uses a value before it is defined");
  for (Region &region : op->getRegions())
    for (Block &block : region)
      for (Operation &inner : block)
        if (failed(verifyNoForwardUse(&inner, (isLoose && !isa<FuncOp>(op)) || !op->isRegistered() ||
                                                  isa<ModuleOp>(op) || !block.isEntryBlock())))
          return failure();
  return success();
}

} // namespace

OwningOpRef<ModuleOp> parseModule(const std::string &text, StringRef fileName, MLIRContext &context,
                                  bool isWhole) {
  if (failed(checkTextLimits(text, fileName, context)))
    return {};
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(text, fileName), SMLoc());
  FallbackAsmResourceMap ignoredResources;
  OwningOpRef<ModuleOp> module = parseSourceFile<ModuleOp>(
      sources, ParserConfig(&context, /*verifyAfterParse=*/false, &ignoredResources));
  if (!module)
    return {};
  tf::spreadProperties(*module);
  const auto isValid = [](Operation &op) { return succeeded(verify(&op)); };
  if (isWhole ? !isValid(*module->getOperation()) : !llvm::all_of(module->getOps(), isValid))
    return {};
  return succeeded(verifyNoForwardUse(*module, false)) ? std::move(module) : nullptr;
}

std::string printForEmbedding(ModuleOp module, size_t expectedOps) {
  constexpr size_t amplyPerOp = 400; // Memory that is not written to costs nothing, and growing does.
  std::string text;
  text.reserve(expectedOps * amplyPerOp);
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
