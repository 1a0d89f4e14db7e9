#include "core/passes/Pass.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/Wrappers.h"
#include "core/support/Limits.h"

namespace bs::passes {
namespace {

constexpr StringLiteral partitionedInput = "tf.TPUPartitionedInputV2";

LogicalResult checkAlike(Operation *replicated, Operation *first, int64_t operandsEach) {
  for (const Value operand : replicated->getOperands()) {
    Operation *other = operand.getDefiningOp();
    if (other->getAttr("partition_dims") != first->getAttr("partition_dims"))
      return other->emitOpError() << "expects partition_dims = " << first->getAttr("partition_dims")
                                  << " but found " << other->getAttr("partition_dims");
    if (boolAttr(other, "is_packed") != boolAttr(first, "is_packed"))
      return other->emitOpError("packing should match across ops");
    if (other->getNumOperands() != operandsEach)
      return other->emitOpError() << "expects " << operandsEach << " operands but found "
                                  << other->getNumOperands();
    if (other->getAttr(attr::xlaSharding) != first->getAttr(attr::xlaSharding))
      return replicated->emitOpError()
             << "expects all inputs from '" << partitionedInput << "' ops to have identical XLA sharding";
  }
  return success();
}

LogicalResult reorder(Operation *replicated, std::optional<int64_t> coresOfMetadata) {
  Operation *first = replicated->getOperand(0).getDefiningOp();
  const bool isPacked = boolAttr(first, "is_packed");
  if (isPacked && (!coresOfMetadata || *coresOfMetadata < 1 || *coresOfMetadata > limits::tiles))
    return first->emitOpError("num cores per replica unavailable, metadata missing?");
  const int64_t cores = coresOfMetadata.value_or(first->getNumOperands());
  if (failed(checkAlike(replicated, first, isPacked ? 1 : cores)))
    return failure();

  OpBuilder builder(replicated);
  SmallVector<Value> perCore;
  for (int64_t core = 0; core < cores; ++core) {
    SmallVector<Value> perReplica;
    for (const Value operand : replicated->getOperands())
      perReplica.push_back(operand.getDefiningOp()->getOperand(isPacked ? 0 : core));
    const bool packs = isPacked && perReplica.size() > 1 && llvm::all_equal(perReplica);
    perReplica.truncate(packs ? 1 : perReplica.size());
    Operation *input = recreate(replicated, perReplica, replicated->getResultTypes());
    input->setAttr("is_packed", builder.getBoolAttr(packs || boolAttr(replicated, "is_packed")));
    perCore.push_back(input->getResult(0));
  }
  Operation *partitioned = createOp(builder, first->getLoc(), partitionedInput, replicated->getResultTypes(),
                                    perCore, first->getRawDictionaryAttrs().getValue());
  partitioned->setAttr("is_packed", builder.getBoolAttr(false));
  replace(replicated, partitioned->getResults());
  return success();
}

LogicalResult run(FuncOp function, const Options &) {
  const SmallVector<Operation *> ops =
      allNamed(function, {"tf.TPUReplicatedInput", "tf.TPUReplicateMetadata"});
  std::optional<int64_t> cores;
  for (Operation *op : ops)
    if (op->getNumResults() == 0 && !cores)
      cores = intAttr(op, attr::numCoresPerReplica, 1);
  const auto isPartitioned = [](Value value) { return definingOp(value, partitionedInput) != nullptr; };
  for (Operation *op : ops) {
    if (llvm::none_of(op->getOperands(), isPartitioned))
      continue;
    if (!llvm::all_of(op->getOperands(), isPartitioned))
      return op->emitOpError() << "expects all inputs from '" << partitionedInput << "' ops";
    if (failed(reorder(op, cores)))
      return failure();
  }
  for (Operation *op : allNamed(function, {partitionedInput}))
    if (op->use_empty())
      op->erase();
  return success();
}

const RegisterPass registration({
    .name = "tf-tpu-reorder-replicate-partitioned-inputs",
    .description = BS_TR("core", "Turns a replicated input of partitioned inputs into a partitioned input of "
                                 "replicated ones. Each core then has a replicated input of its own."),
    .actsOn = {partitionedInput},
    .runOnFunction = run,
});

} // namespace
} // namespace bs::passes
