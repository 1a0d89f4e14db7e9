#include "core/passes/Pass.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/Wrappers.h"

namespace bs::passes {
namespace {

LogicalResult convert(Operation *op) {
  const bool isInput = isOp(op, "tf.TPUPartitionedInput");
  const Type first = op->getNumOperands() > 0 ? op->getOperand(0).getType() : Type();
  const ArrayRef<TensorType> held = first ? tf::subtypesOf(first) : ArrayRef<TensorType>();
  const auto tensor = dyn_cast_or_null<RankedTensorType>(held.empty() ? first : held.front());
  if (!tensor)
    return op->emitError() << "cannot convert op with unranked or non-tensor input type " << first << ".";

  const int64_t axis = intAttr(op, "partition_dim");
  if (axis >= tensor.getRank())
    return op->emitError() << "cannot partition " << first << " (rank = " << tensor.getRank()
                           << ") along dimension " << axis << ".";
  SmallVector<int64_t> counts(axis < 0 ? 0 : tensor.getRank(), 1);
  if (axis >= 0)
    counts[axis] = isInput ? op->getNumOperands() : op->getNumResults();

  OpBuilder builder(op);
  SmallVector<NamedAttribute> attrs = {
      builder.getNamedAttr("partition_dims", builder.getI64ArrayAttr(counts))};
  if (isInput)
    attrs.push_back(named(builder, "is_packed", false));
  if (const Attribute sharding = op->getAttr(attr::xlaSharding))
    attrs.push_back(builder.getNamedAttr(attr::xlaSharding, sharding));
  replace(op, createOp(builder, op->getLoc(), (op->getName().getStringRef() + "V2").str(),
                       op->getResultTypes(), op->getOperands(), attrs)
                  ->getResults());
  return success();
}

const std::initializer_list<StringRef> oldForms = {"tf.TPUPartitionedInput", "tf.TPUPartitionedOutput"};

LogicalResult run(FuncOp function, const Options &) {
  return success(
      llvm::all_of(allNamed(function, oldForms), [](Operation *op) { return succeeded(convert(op)); }));
}

const RegisterPass registration({
    .name = "tf-tpu-partitioned-op-conversion",
    .description = BS_TR("core", "Upgrades TPUPartitionedInput and TPUPartitionedOutput to their V2 forms. "
                                 "The one partitioned dimension becomes a count for each dimension."),
    .actsOn = oldForms,
    .runOnFunction = run,
});

} // namespace
} // namespace bs::passes
