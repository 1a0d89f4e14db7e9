#include "core/passes/Pass.h"
#include "core/passes/common/Functions.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/session/IslandMerging.h"

#include <mlir/Analysis/TopologicalSortUtils.h>

namespace bs::passes {
namespace {

StringRef clusterOf(Operation *op) {
  if (op->hasAttr(attr::compilationStatus))
    return stringAttr(op, attr::compilationStatus);
  if (stringAttr(op, attr::compileDeviceType) != "TPU")
    return {};
  return op->hasAttr(attr::replicationInfo) ? stringAttr(op, attr::replicationInfo)
                                            : "__no_replication_cluster";
}

Operation *wrappedBy(Operation *node) {
  auto island = dyn_cast_or_null<executor::IslandOp>(node);
  return island ? island.getWrappedOp() : nullptr;
}

bool isBoundary(Operation *op, bool inward) {
  return inward
             ? isOp(op, {"tf.TPUReplicatedInput", "tf.TPUPartitionedInput", "tf.TPUPartitionedInputV2"})
             : isOp(op, {"tf.TPUReplicatedOutput", "tf.TPUPartitionedOutput", "tf.TPUPartitionedOutputV2"});
}

/// The nodes whose values an island takes, or those that take its values.
SmallVector<Operation *> neighboursOf(Operation *island, bool inward) {
  SmallVector<Operation *> nodes;
  if (inward)
    for (const Value operand : wrappedBy(island)->getOperands())
      nodes.push_back(operand.getDefiningOp());
  else
    for (const Value output : cast<executor::IslandOp>(island).getOutputs())
      for (Operation *user : output.getUsers())
        nodes.push_back(island->getBlock()->findAncestorOpInBlock(*user));
  return nodes;
}

/// Adds the replicated and partitioned inputs and outputs, and the identities that only stand between
/// members.
void addBoundary(SetVector<Operation *> &members) {
  const size_t own = members.size();
  for (const bool inward : {true, false}) {
    SmallVector<Operation *> pending(members.getArrayRef().take_front(own));
    while (!pending.empty())
      for (Operation *node : neighboursOf(pending.pop_back_val(), inward)) {
        Operation *op = wrappedBy(node);
        if ((isBoundary(op, inward) || (isOp(op, "tf.Identity") && clusterOf(op).empty())) &&
            members.insert(node))
          pending.push_back(node);
      }
  }
  for (bool changed = true; std::exchange(changed, false);)
    for (Operation *node : llvm::to_vector(members.getArrayRef().drop_front(own))) {
      const auto isEnclosed = [&](bool inward) {
        const SmallVector<Operation *> nodes = neighboursOf(node, inward);
        return !nodes.empty() &&
               llvm::all_of(nodes, [&](Operation *other) { return members.contains(other); });
      };
      if (isOp(wrappedBy(node), "tf.Identity") && (!isEnclosed(true) || !isEnclosed(false)))
        changed |= members.remove(node);
    }
}

class Coarsening {
public:
  explicit Coarsening(ModuleOp module) {
    for (FuncOp function : module.getOps<FuncOp>())
      function.walk([&](Operation *op) {
        if (const StringRef cluster = clusterOf(op); !cluster.empty())
          clustersIn[function.getNameAttr()].insert(cluster);
      });
  }

  LogicalResult coarsen(executor::GraphOp graph) {
    SetVector<StringRef> clusters;
    for (Operation &node : *graph.getBody())
      if (wrappedBy(&node) != nullptr && !clusterOf(wrappedBy(&node)).empty())
        clusters.insert(clusterOf(wrappedBy(&node)));
    for (const StringRef cluster : clusters) {
      SetVector<Operation *> members;
      for (Operation &node : *graph.getBody())
        if (Operation *op = wrappedBy(&node);
            op != nullptr && (clusterOf(op) == cluster || (!members.empty() && callsInto(op, cluster))))
          members.insert(&node);
      if (members.empty())
        continue;
      Operation *first = members.front();
      addBoundary(members);

      auto islands =
          llvm::map_to_vector(members, [](Operation *node) { return cast<executor::IslandOp>(node); });
      llvm::sort(islands, comesBefore);
      executor::IslandOp merged = mergeIslands(islands, first);
      for (Operation *identity : allNamed(merged, {"tf.Identity"}))
        if (clusterOf(identity).empty())
          replace(identity, identity->getOperands());
      if (!sortTopologically(merged.getBody()) || !sortTopologically(graph.getBody()))
        return merged.emitError("Merging the islands of the cluster '")
               << cluster << "' makes a cycle: an op outside it both needs it and is needed by it";
    }
    return success();
  }

private:
  bool callsInto(Operation *op, StringRef cluster) {
    bool calls = false;
    if (clusterOf(op).empty())
      forEachCalleeName(op, [&](StringAttr name) { calls |= clustersIn[name].contains(cluster); });
    return calls;
  }

  DenseMap<StringAttr, DenseSet<StringRef>> clustersIn;
};

LogicalResult run(ModuleOp module, const Options &) {
  // A function behind a TPUPartitionedCall goes through the function bridge when it is called.
  SymbolTableCollection symbols;
  SetVector<Operation *> skipped;
  for (Operation *call : allNamed(module, {"tf.TPUPartitionedCall"}))
    skipped.insert_range(calleesOf(call, symbols));
  for (size_t next = 0; next < skipped.size(); ++next)
    skipped[next]->walk([&](Operation *op) { skipped.insert_range(calleesOf(op, symbols)); });
  for (Operation *function : skipped)
    function->setAttr(attr::skipOutlining, BoolAttr::get(module.getContext(), true));
  Coarsening coarsening(module);
  return success(llvm::all_of(allOf<executor::GraphOp>(module), [&](executor::GraphOp graph) {
    return skipped.contains(graph->getParentOfType<FuncOp>()) || succeeded(coarsening.coarsen(graph));
  }));
}

const RegisterPass registration({
    .name = "tf-executor-tpu-v1-island-coarsening",
    .description = BS_TR("core", "Merges the islands of each TPU cluster, with its replicated inputs and "
                                 "outputs, into one. The rest of the session graph stays as it is."),
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
