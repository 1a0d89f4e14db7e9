#include "core/ir/Sharding.h"
#include "core/passes/Pass.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/resources/RegionLifting.h"
#include "core/support/Limits.h"

namespace bs::passes {
namespace {

constexpr StringLiteral partitionedInput = "tf.TPUPartitionedInputV2";

/// The partitioned variable that a read or write is for, if the types of its parts are known.
Operation *partitionedVariableOf(Operation *access) {
  Operation *partitioned = definingOp(access->getOperand(0), partitionedInput);
  const auto isKnown = [](Type type) { return tf::isResource(type) && tf::subtypesOf(type).size() == 1; };
  return partitioned != nullptr && llvm::all_of(partitioned->getOperandTypes(), isKnown) ? partitioned
                                                                                         : nullptr;
}

/// The variable on each core.
FailureOr<SmallVector<Value>> partsOf(Operation *partitioned, Operation *cluster) {
  const bool isPacked = boolAttr(partitioned, "is_packed");
  const int64_t cores =
      intAttr(cluster, attr::numCoresPerReplica, isPacked ? 0 : partitioned->getNumOperands());
  if (cores < 1 || cores > limits::tiles)
    return partitioned->emitOpError("num cores per replica unavailable");
  if (const int64_t wanted = isPacked ? 1 : cores; partitioned->getNumOperands() != wanted)
    return partitioned->emitOpError()
           << "expects " << wanted << " operands but found " << partitioned->getNumOperands();
  return isPacked ? SmallVector<Value>(cores, partitioned->getOperand(0))
                  : SmallVector<Value>(partitioned->getOperands());
}

Type heldBy(Value variable) {
  return tf::subtypesOf(variable.getType()).front();
}

SmallVector<NamedAttribute> layoutOf(Operation *partitioned) {
  return llvm::filter_to_vector(partitioned->getRawDictionaryAttrs(), [](NamedAttribute attribute) {
    return attribute.getName() == "partition_dims" || attribute.getName() == attr::xlaSharding;
  });
}

void eraseAccess(Operation *access, Operation *partitioned) {
  access->erase();
  if (partitioned->use_empty())
    partitioned->erase();
}

LogicalResult partitionWrite(Operation *write, Operation *partitioned, Operation *cluster) {
  const auto parts = partsOf(partitioned, cluster);
  if (failed(parts))
    return failure();
  OpBuilder builder(write);
  Operation *output =
      createOp(builder, partitioned->getLoc(), "tf.TPUPartitionedOutputV2",
               llvm::map_to_vector(*parts, heldBy), write->getOperand(1), layoutOf(partitioned));
  for (const auto [part, value] : llvm::zip(*parts, output->getResults()))
    createWrite(builder, write->getLoc(), part, value);
  eraseAccess(write, partitioned);
  return success();
}

LogicalResult partitionRead(Operation *read, Operation *partitioned, Operation *cluster) {
  const auto parts = partsOf(partitioned, cluster);
  if (failed(parts))
    return failure();
  OpBuilder builder(read);
  const auto values = llvm::map_to_vector(partitioned->getOperands(), [&](Value part) {
    return createRead(builder, read->getLoc(), part, heldBy(part));
  });
  Operation *input = createOp(builder, partitioned->getLoc(), partitionedInput, read->getResultTypes(),
                              values, layoutOf(partitioned));
  if (boolAttr(partitioned, "is_packed"))
    input->setAttr("is_packed", builder.getBoolAttr(true));
  const Result<Sharding> sharding = Sharding::parse(stringAttr(partitioned, attr::xlaSharding));
  for (OpOperand &use : llvm::make_early_inc_range(read->getUses())) {
    const bool isCluster = isa<device::ClusterFuncOp>(use.getOwner());
    if (!isCluster && (!sharding || sharding->kind != Sharding::Kind::Replicated))
      return partitioned->emitOpError("TPUPartitionedInputV2 variable used in outside compiled code is only "
                                      "supported with REPLICATED sharding");
    use.set(isCluster ? input->getResult(0) : values.front());
  }
  eraseAccess(read, partitioned);
  return success();
}

LogicalResult run(FuncOp function, const Options &) {
  for (const device::ClusterFuncOp cluster : trace::opsAtStart<device::ClusterFuncOp>(function)) {
    if (!boolAttr(cluster, attr::useSpmd))
      continue;
    Operation *outer =
        isa<device::ParallelExecuteOp>(cluster->getParentOp()) ? cluster->getParentOp() : cluster;
    for (const Value result : outer->getResults()) {
      Operation *write = result.hasOneUse() && isWrite(*result.user_begin()) ? *result.user_begin() : nullptr;
      if (Operation *partitioned = write != nullptr ? partitionedVariableOf(write) : nullptr)
        if (failed(partitionWrite(write, partitioned, cluster)))
          return failure();
    }
    for (OpOperand &operand : cluster->getOpOperands()) {
      Operation *read = operand.get().getDefiningOp();
      if (Operation *partitioned = isRead(read) ? partitionedVariableOf(read) : nullptr)
        if (failed(partitionRead(read, partitioned, cluster)))
          return failure();
    }
  }
  return success();
}

const RegisterPass registration({
    .name = "tf-tpu-resource-partition",
    .description = BS_TR("core", "Turns a read or write of a partitioned variable into one for each core's "
                                 "part. The values, not the variables, are then partitioned."),
    .actsOn = {partitionedInput},
    .runOnFunction = run,
});

} // namespace
} // namespace bs::passes
