#include "core/passes/export/Islands.h"

#include "core/ir/AttrNames.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/Wrappers.h"

namespace bs::passes {

executor::GraphOp onlyGraphOf(FuncOp function) {
  return function.getBody().hasOneBlock() && llvm::hasNItems(function.front(), 2)
             ? dyn_cast<executor::GraphOp>(function.front().front())
             : nullptr;
}

LogicalResult checkOneOpPerIsland(FuncOp function) {
  const auto refuse = [](Operation *op, StringRef why) {
    return op->emitError("functions must be of a single Graph with single op Islands: ") << why;
  };
  if (!function.getBody().hasOneBlock())
    return refuse(function, "only single block functions are supported");
  auto graph = dyn_cast<executor::GraphOp>(function.front().front());
  if (!graph)
    return refuse(&function.front().front(), "first op in function is not a tf_executor.graph");
  if (!onlyGraphOf(function))
    return refuse(function, "function does not only contain a single tf_executor.graph");
  for (executor::IslandOp island : graph.getOps<executor::IslandOp>())
    if (island.getWrappedOp() == nullptr)
      return refuse(island, "tf_executor.island must perfectly wrap a single op");
  return success();
}

void addControlInputs(Operation *node, ValueRange controls) {
  node->insertOperands(node->getNumOperands(), controls);
}

void replaceIsland(executor::IslandOp island, ArrayRef<executor::IslandOp> parts, ValueRange outputs,
                   bool isLegacy) {
  const auto controls =
      llvm::map_to_vector(parts, [](executor::IslandOp part) -> Value { return part.getControl(); });
  island.getOutputs().replaceAllUsesWith(outputs);
  OpBuilder builder(island);
  if (!island.getControl().use_empty()) {
    executor::IslandOp sink = createIsland(builder, island.getLoc(), {}, controls);
    terminate(*sink.getBody(), island.getLoc(), {});
    island.getControl().replaceAllUsesWith(sink.getControl());
  }
  if (isLegacy)
    addControlInputs(&island->getBlock()->back(), llvm::filter_to_vector(controls, [](Value control) {
      return control.getDefiningOp()->use_empty();
    }));
  island.erase();
}

void markAndSplit(executor::IslandOp island, const std::string &ids) {
  const auto text = StringAttr::get(island.getContext(), ids);
  AttributeEdit mark([&](NamedAttrList &attrs) { attrs.set(attr::parallelExecutionIds, text); });
  for (Operation &op : *island.getBody())
    mark(&op);
  if (!llvm::hasSingleElement(*island.getBody()))
    splitIsland(island);
}

void splitIsland(executor::IslandOp island) {
  if (island.getWrappedOp() != nullptr)
    return;
  OpBuilder builder(island);
  Block &body = *island.getBody();
  if (llvm::hasSingleElement(body))
    return replace(
        island, createBarrier(builder, island.getLoc(), body.back().getOperands(), island.getControlInputs())
                    ->getResults());
  for (Operation &op : llvm::make_early_inc_range(body.without_terminator()))
    wrapInIsland(builder, &op);
  island.getOutputs().replaceAllUsesWith(body.back().getOperands());
  // A later pass works out the control edges anew.
  while (!island.getControl().use_empty()) {
    OpOperand &use = *island.getControl().use_begin();
    use.getOwner()->eraseOperand(use.getOperandNumber());
  }
  island.erase();
}

std::string withBranch(StringRef ids, char kind, int group, int64_t branch) {
  return (ids + (ids.empty() ? "" : ",") + Twine(kind) + Twine(group) + ":" + Twine(branch)).str();
}

} // namespace bs::passes
