#include "core/passes/Pass.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/Functions.h"
#include "core/passes/common/Wrappers.h"

namespace bs::passes {
namespace {

constexpr StringLiteral nestedName = "_tpu_v1_compat_outlined";

void outlineIsland(executor::IslandOp island, SymbolTable &nested, int number) {
  const SetVector<Value> inputs = capturedBy(island);
  FuncOp function = outline(nested, island.getBodyRegion(), inputs.getArrayRef(),
                            nestedName + "_func" + Twine(number), island.getLoc());
  function.setNested();
  Block &body = island.getBodyRegion().emplaceBlock();
  OpBuilder builder = OpBuilder::atBlockEnd(&body);
  const auto callee = SymbolRefAttr::get(builder.getStringAttr(nestedName), {SymbolRefAttr::get(function)});
  Operation *call = createOp(
      builder, island.getLoc(), "tf.PartitionedCall", function.getResultTypes(), inputs.getArrayRef(),
      {builder.getNamedAttr("f", callee), namedText(builder, "config", ""),
       namedText(builder, "config_proto", ""), namedText(builder, "executor_type", "")});
  terminate(body, island.getLoc(), call->getResults());
}

LogicalResult outlineAll(ModuleOp module, const Options &) {
  SymbolTable outer(module);
  if (Operation *clash = outer.lookup(nestedName))
    return clash->emitOpError("unexpected already present outlined module.");
  const SmallVector<executor::IslandOp> islands = allOf<executor::IslandOp>(module);
  ModuleOp nestedModule = ModuleOp::create(module.getLoc(), nestedName);
  nestedModule->setDiscardableAttrs(module->getRawDictionaryAttrs());
  outer.insert(nestedModule);
  SymbolTable nested(nestedModule);
  int count = 0;
  for (executor::IslandOp island : islands)
    if (!boolAttr(island->getParentOfType<FuncOp>(), attr::skipOutlining) &&
        llvm::any_of(*island.getBody(),
                     [](Operation &op) { return stringAttr(&op, attr::compileDeviceType) == "TPU"; }))
      outlineIsland(island, nested, count++);
  for (FuncOp function : module.getOps<FuncOp>())
    function->removeAttr(attr::skipOutlining);
  // The copies join the end of the module, and so are visited too.
  for (FuncOp function : nestedModule.getOps<FuncOp>())
    function.walk([&](Operation *op) {
      forEachCalleeName(op, [&](StringAttr name) {
        if (auto callee = outer.lookup<FuncOp>(name); callee && nested.lookup(name) == nullptr) {
          FuncOp copy = callee.clone();
          copy.setPrivate();
          nested.insert(copy);
        }
      });
    });
  return success();
}

LogicalResult inlineAll(ModuleOp module, const Options &) {
  SymbolTable outer(module);
  auto nestedModule = outer.lookup<ModuleOp>(nestedName);
  if (!nestedModule)
    return success();
  SymbolTable nested(nestedModule);
  for (Operation *call : allNamed(module, {"tf.PartitionedCall"})) {
    const auto name = call->getAttrOfType<SymbolRefAttr>("f");
    if (name.getRootReference() != nestedName)
      continue;
    auto function = nested.lookup<FuncOp>(name.getLeafReference());
    if (!function || !function.getBody().hasOneBlock() ||
        function.getNumArguments() != call->getNumOperands() ||
        function.getNumResults() != call->getNumResults())
      return call->emitOpError("Failed to inline: the outlined function is missing or does not fit");
    Block &body = function.front();
    OpBuilder builder(call);
    for (auto [argument, operand] : llvm::zip(body.getArguments(), call->getOperands()))
      argument.replaceAllUsesWith(castTo(builder, call->getLoc(), operand, argument.getType()));
    call->getBlock()->getOperations().splice(call->getIterator(), body.getOperations(), body.begin(),
                                             std::prev(body.end()));
    for (auto [result, value] : llvm::zip(call->getResults(), body.back().getOperands()))
      result.replaceAllUsesWith(castTo(builder, call->getLoc(), value, result.getType()));
    call->erase();
    nested.erase(function);
  }
  for (FuncOp function : llvm::make_early_inc_range(nestedModule.getOps<FuncOp>()))
    if (outer.lookup(function.getName()) == nullptr) {
      function->remove();
      outer.insert(function);
    }
  nestedModule.erase();
  return success();
}

const RegisterPass registration({
    .name = "tf-executor-tpu-v1-island-outlining",
    .description = BS_TR("core", "Moves each cluster's island into a function in a nested module. The "
                                 "function bridge can then run on that module alone."),
    .runOnModule = outlineAll,
});

const RegisterPass variant({
    .name = "tf-executor-tpu-v1-island-inlining",
    .description = BS_TR("core", "Brings the rewritten functions back from the nested module into their "
                                 "islands. The nested module is removed."),
    .runOnModule = inlineAll,
});

} // namespace
} // namespace bs::passes
