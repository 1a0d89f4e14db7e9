#include "core/passes/Pass.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/session/IslandMerging.h"

namespace bs::passes {
namespace {

/// An island before the fetch lets the islands that only the fetch joins be merged too.
void fetchThroughIsland(executor::GraphOp graph) {
  Operation *fetch = graph.getFetch();
  const SmallVector<Value> data(fetch->getOperands().take_front(graph.getNumResults()));
  const SmallVector<Value> controls(fetch->getOperands().drop_front(data.size()));
  OpBuilder builder(fetch);
  executor::IslandOp island = createIsland(builder, fetch->getLoc(), ValueRange(data).getTypes(), controls);
  terminate(*island.getBody(), fetch->getLoc(), data);
  fetch->setOperands(island->getResults().drop_back(controls.empty() ? 1 : 0));
}

/// The last node that `island` waits for.
Operation *nearestSource(Operation *island) {
  Operation *nearest = nullptr;
  forEachOperandWithin(island, [&](OpOperand &use) {
    Operation *source = use.get().getDefiningOp();
    if (source != nullptr && source->getBlock() == island->getBlock() &&
        (nearest == nullptr || nearest->isBeforeInBlock(source)))
      nearest = source;
  });
  return nearest;
}

/// The first node that waits for `island`.
Operation *nearestUser(Operation *island) {
  Operation *nearest = nullptr;
  for (Operation *user : island->getUsers())
    if (Operation *node = island->getBlock()->findAncestorOpInBlock(*user);
        nearest == nullptr || node->isBeforeInBlock(nearest))
      nearest = node;
  return nearest;
}

bool mergeNeighbours(Block &body) {
  bool changed = false;
  for (Operation &node : llvm::make_early_inc_range(body))
    if (auto source = isa<executor::IslandOp>(node)
                          ? dyn_cast_or_null<executor::IslandOp>(nearestSource(&node))
                          : nullptr) {
      mergeIslands({source, cast<executor::IslandOp>(node)}, source);
      changed = true;
    }
  for (Operation &node : llvm::make_early_inc_range(llvm::reverse(body)))
    if (auto user = isa<executor::IslandOp>(node) ? dyn_cast_or_null<executor::IslandOp>(nearestUser(&node))
                                                  : nullptr) {
      mergeIslands({cast<executor::IslandOp>(node), user}, user);
      changed = true;
    }
  return changed;
}

LogicalResult run(FuncOp function, const Options &) {
  for (executor::GraphOp graph : allOf<executor::GraphOp>(function)) {
    fetchThroughIsland(graph);
    while (mergeNeighbours(*graph.getBody())) {
    }
  }
  return success();
}

const RegisterPass registration({
    .name = "tf-executor-island-coarsening",
    .description = BS_TR("core", "Merges neighbouring islands for as long as that keeps the graph's order. "
                                 "Only v1 control flow is left between them."),
    .runOnFunction = run,
});

} // namespace
} // namespace bs::passes
