#include "core/passes/common/Wrappers.h"

namespace bs::passes {

Operation *createWithRegions(OpBuilder &builder, Location loc, StringRef name, TypeRange results,
                             ValueRange operands, unsigned regions, ArrayRef<NamedAttribute> attrs) {
  OperationState state(loc, name, operands, results, attrs);
  for (unsigned index = 0; index < regions; ++index)
    state.addRegion()->emplaceBlock();
  return builder.create(state);
}

Operation *terminate(Block &block, Location loc, ValueRange values) {
  OpBuilder builder = OpBuilder::atBlockEnd(&block);
  Operation *parent = block.getParentOp();
  if (isa<executor::IslandOp>(parent))
    return executor::YieldOp::create(builder, loc, values);
  if (isa<executor::GraphOp>(parent))
    return executor::FetchOp::create(builder, loc, values);
  if (isa<FuncOp>(parent))
    return func::ReturnOp::create(builder, loc, values);
  if (isa<tf::TfDialect>(parent->getDialect()))
    return tf::YieldOp::create(builder, loc, values);
  return device::ReturnOp::create(builder, loc, values);
}

device::LaunchOp createLaunch(OpBuilder &builder, Location loc, StringRef device, TypeRange results) {
  auto launch = device::LaunchOp::create(builder, loc, results, device);
  launch.getBodyRegion().emplaceBlock();
  return launch;
}

device::LaunchOp wrapInLaunch(Operation *op, StringRef device) {
  OpBuilder builder(op);
  device::LaunchOp launch = createLaunch(builder, op->getLoc(), device, op->getResultTypes());
  op->replaceAllUsesWith(launch);
  op->moveBefore(launch.getBody(), launch.getBody()->end());
  terminate(*launch.getBody(), op->getLoc(), op->getResults());
  return launch;
}

executor::IslandOp createIsland(OpBuilder &builder, Location loc, TypeRange results, ValueRange controls) {
  auto island =
      executor::IslandOp::create(builder, loc, results, builder.getType<executor::ControlType>(), controls);
  island.getBodyRegion().emplaceBlock();
  return island;
}

executor::IslandOp wrapInIsland(OpBuilder &builder, Operation *op, ValueRange controls) {
  executor::IslandOp island = createIsland(builder, op->getLoc(), op->getResultTypes(), controls);
  op->replaceAllUsesWith(island.getOutputs());
  op->moveBefore(island.getBody(), island.getBody()->end());
  terminate(*island.getBody(), op->getLoc(), op->getResults());
  return island;
}

executor::IslandOp createBarrier(OpBuilder &builder, Location loc, ValueRange values, ValueRange controls) {
  const StringRef name = values.empty() ? "tf.NoOp" : values.size() == 1 ? "tf.Identity" : "tf.IdentityN";
  return wrapInIsland(builder, createOp(builder, loc, name, values.getTypes(), values), controls);
}

SmallVector<Value> resultsUsedOutside(ArrayRef<Operation *> ops) {
  const DenseSet<Operation *> inside(ops.begin(), ops.end());
  SmallVector<Value> results;
  for (Operation *op : ops)
    for (const Value result : op->getResults())
      if (llvm::any_of(result.getUsers(), [&](Operation *user) {
            return !inside.contains(op->getBlock()->findAncestorOpInBlock(*user));
          }))
        results.push_back(result);
  return results;
}

void moveInto(Operation *holder, ArrayRef<Operation *> ops, ValueRange results) {
  Block &body = bodyOf(holder);
  for (Operation *op : ops)
    op->moveBefore(&body, body.end());
  for (auto [inner, outer] : llvm::zip(results, holder->getResults()))
    inner.replaceUsesWithIf(outer, [&](OpOperand &use) { return !holder->isProperAncestor(use.getOwner()); });
  terminate(body, holder->getLoc(), results);
}

void dissolve(Operation *op, unsigned region) {
  Block &body = bodyOf(op, region);
  for (auto [result, value] : llvm::zip(op->getResults(), body.back().getOperands()))
    result.replaceAllUsesWith(value);
  op->getBlock()->getOperations().splice(op->getIterator(), body.getOperations(), body.begin(),
                                         std::prev(body.end()));
  op->dropAllUses();
  op->erase();
}

Operation *recreate(Operation *op, ValueRange operands, TypeRange results) {
  Operation *twin =
      Operation::create(op->getLoc(), op->getName(), results, operands, op->getRawDictionaryAttrs(),
                        op->getPropertiesStorage(), {}, op->getNumRegions());
  for (auto [from, to] : llvm::zip(op->getRegions(), twin->getRegions()))
    to.takeBody(from);
  return OpBuilder(op).insert(twin);
}

Operation *appendResults(Operation *op, TypeRange types) {
  SmallVector<Type> all(op->getResultTypes());
  llvm::append_range(all, types);
  Operation *twin = recreate(op, op->getOperands(), all);
  replace(op, twin->getResults().take_front(op->getNumResults()));
  return twin;
}

Operation *eraseResults(Operation *op, const BitVector &unwanted) {
  SmallVector<Value> kept;
  for (const OpResult result : op->getResults())
    if (!unwanted[result.getResultNumber()])
      kept.push_back(result);
  Operation *twin = recreate(op, op->getOperands(), ValueRange(kept).getTypes());
  for (auto [before, after] : llvm::zip(kept, twin->getResults()))
    before.replaceAllUsesWith(after);
  op->erase();
  return twin;
}

void replace(Operation *op, ValueRange values) {
  op->replaceAllUsesWith(values);
  op->erase();
}

SmallVector<Operation *> allNamed(Operation *root, std::initializer_list<StringRef> names) {
  SmallVector<OperationName> wanted;
  for (const StringRef name : names)
    wanted.emplace_back(name, root->getContext());
  SmallVector<Operation *> found;
  root->walk([&](Operation *op) {
    if (llvm::is_contained(wanted, op->getName()))
      found.push_back(op);
  });
  return found;
}

void forEachOperandWithin(Operation *op, function_ref<void(OpOperand &)> visit) {
  op->walk([&](Operation *inner) { llvm::for_each(inner->getOpOperands(), visit); });
}

SetVector<Value> capturedBy(Operation *op) {
  SetVector<Value> values;
  getUsedValuesDefinedAbove(op->getRegions(), values);
  return values;
}

Value castTo(OpBuilder &builder, Location loc, Value value, Type type) {
  if (value.getType() == type)
    return value;
  return createOp(builder, loc, "tf.Cast", type, value,
                  builder.getNamedAttr("Truncate", builder.getBoolAttr(false)))
      ->getResult(0);
}

} // namespace bs::passes
