#include "core/passes/common/Replicates.h"

#include "core/passes/common/Wrappers.h"

namespace bs::passes {

device::ReplicateOp createReplicate(OpBuilder &builder, Location loc, unsigned n, ValueRange replicated,
                                    ValueRange packed, TypeRange resultsOfBody) {
  SmallVector<Type> results;
  for (const Type type : resultsOfBody)
    results.append(n, type);
  auto replicate =
      device::ReplicateOp::create(builder, loc, results, replicated, packed, n, DictionaryAttr());
  Block &body = replicate.getBodyRegion().emplaceBlock();
  for (size_t first = 0; first < replicated.size(); first += n)
    body.addArgument(replicated[first].getType(), loc);
  for (const Value value : packed)
    body.addArgument(value.getType(), loc);
  return replicate;
}

BlockArgument addReplicatedArgument(device::ReplicateOp replicate, ValueRange values, Location loc) {
  const unsigned position = replicate.getNumReplicatedArguments();
  replicate.getReplicatedInputsMutable().append(values);
  return replicate.getBody()->insertArgument(position, values.front().getType(), loc);
}

device::ReplicateOp replicateOwning(Value value) {
  const auto argument = dyn_cast<BlockArgument>(value);
  return argument ? dyn_cast<device::ReplicateOp>(argument.getOwner()->getParentOp()) : nullptr;
}

ArrayAttr devicesOfAlias(device::ReplicateOp replicate, StringRef alias) {
  return replicate.getDevicesAttr() ? replicate.getDevicesAttr().getAs<ArrayAttr>(alias) : ArrayAttr();
}

SmallVector<Value> resultsOutside(Operation *op) {
  auto parallel = dyn_cast<device::ParallelExecuteOp>(op->getParentOp());
  if (!parallel)
    return op->getResults();
  SmallVector<Value> results(op->getNumResults());
  for (const auto [inner, outer] :
       llvm::zip(op->getBlock()->back().getOperands(),
                 parallel.getRegionResults(op->getParentRegion()->getRegionNumber())))
    if (inner.getDefiningOp() == op)
      results[cast<OpResult>(inner).getResultNumber()] = outer;
  return results;
}

device::ParallelExecuteOp createParallelExecute(OpBuilder &builder, Location loc, unsigned regions,
                                                TypeRange results) {
  return cast<device::ParallelExecuteOp>(
      createWithRegions(builder, loc, device::ParallelExecuteOp::getOperationName(), results, {}, regions));
}

} // namespace bs::passes
