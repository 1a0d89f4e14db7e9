#include "core/passes/Pass.h"
#include "core/passes/common/Functions.h"
#include "core/passes/common/Replicates.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/resources/RegionLifting.h"

namespace bs::passes {
namespace {

/// The value that replica 0 gets from the host, if `operand` is a broadcast one.
Value beforeBroadcast(Value operand) {
  auto launch = operand.getDefiningOp<device::LaunchOp>();
  Operation *copy = launch ? launch.getWrappedOp() : nullptr;
  device::ReplicateOp replicate = isOp(copy, "tf.Identity") ? replicateOwning(copy->getOperand(0)) : nullptr;
  return replicate ? replicate.getReplicaOperand(cast<BlockArgument>(copy->getOperand(0)), 0) : operand;
}

LogicalResult run(ModuleOp module, const Options &) {
  SymbolTableCollection symbols;
  bool changed = false;
  for (device::ClusterFuncOp cluster : trace::opsAtStart<device::ClusterFuncOp>(module)) {
    DenseSet<Value> read;
    for (const Value operand : cluster.getOperands())
      if (Operation *source = beforeBroadcast(operand).getDefiningOp(); isRead(source))
        read.insert(source->getOperand(0));
    OpBuilder builder(isa<device::ParallelExecuteOp>(cluster->getParentOp()) ? cluster->getParentOp()
                                                                             : cluster);
    FuncOp function = functionNamedBy(cluster, "func", symbols);
    SmallVector<Value> added;
    MapVector<Value, SmallVector<Operation *, 1>> writes;
    for (const Value result : cluster.getResults())
      if (result.hasOneUse() && isWrite(*result.user_begin()))
        writes[result.user_begin()->getOperand(0)].push_back(*result.user_begin());
    for (const auto &[variable, ops] : writes)
      if (ops.size() == 1 && !read.contains(variable))
        added.push_back(createRead(builder, ops[0]->getLoc(), variable, ops[0]->getOperand(1).getType()));
    changed |= !added.empty();
    if (added.empty() || function.isExternal())
      continue;
    cluster.getInputsMutable().append(added);
    for (const Value value : added)
      (void)function.insertArgument(function.getNumArguments(), value.getType(), {}, value.getLoc());
  }
  if (!changed)
    trace::leaveUnchanged(module);
  return success();
}

const RegisterPass registration({
    .name = "tf-tpu-resource-read-for-write",
    .description = BS_TR("core", "Adds a read, as an unused argument, for each variable that a cluster only "
                                 "writes. The new value can then take the old one's memory."),
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
