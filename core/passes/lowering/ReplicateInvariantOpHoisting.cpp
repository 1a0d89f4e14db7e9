#include "core/passes/Pass.h"
#include "core/passes/common/Replicates.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/resources/RegionLifting.h"

namespace bs::passes {
namespace {

bool hasAliasDevice(Operation *op, device::ReplicateOp replicate) {
  return devicesOfAlias(replicate, stringAttr(op, attr::device)) != nullptr;
}

/// All replicas of an input have one shape, so that of the first will do.
void askFirstReplica(Operation *shape, device::ReplicateOp replicate) {
  for (Operation *op = shape; op != replicate; op = op->getParentOp())
    if (hasAliasDevice(op, replicate))
      return;
  Value input = shape->getOperand(0);
  Operation *read = definingOp(input, "tf.ReadVariableOp");
  input = read != nullptr ? read->getOperand(0) : input;
  if (replicateOwning(input) != replicate)
    return;
  const Value first = replicate.getReplicaOperand(cast<BlockArgument>(input), 0);
  OpBuilder builder(shape);
  if (read == nullptr)
    shape->setOperand(0, first);
  else
    replace(
        shape,
        createOp(builder, shape->getLoc(), "tf.VariableShape", shape->getResultTypes(), first)->getResults());
}

bool isInvariant(Operation *op, device::ReplicateOp replicate) {
  return !op->walk([&](Operation *inner) {
              const bool isOwn =
                  hasAliasDevice(inner, replicate) || isOp(inner, "tf._TPUDeviceOrdinalPlaceholder") ||
                  llvm::any_of(inner->getOperands(),
                               [&](Value value) { return value.getParentBlock() == replicate.getBody(); });
              return isOwn ? WalkResult::interrupt() : WalkResult::advance();
            }).wasInterrupted();
}

LogicalResult run(FuncOp function, const Options &) {
  for (device::ReplicateOp replicate : trace::opsAtStart<device::ReplicateOp>(function)) {
    for (Operation *shape : allNamed(replicate, {"tf.Shape"}))
      askFirstReplica(shape, replicate);
    for (Operation &op : llvm::make_early_inc_range(replicate.getBody()->without_terminator()))
      if (isInvariant(&op, replicate))
        op.moveBefore(replicate);
  }
  return success();
}

const RegisterPass registration({
    .name = "tf-replicate-invariant-op-hoisting",
    .description = BS_TR("core", "Moves the ops that are the same for every replica out of the replicate, "
                                 "the compile op among them. They then run once."),
    .runOnFunction = run,
});

} // namespace
} // namespace bs::passes
