#include "core/passes/resources/RegionLifting.h"

#include "core/ir/AttrNames.h"
#include "core/passes/common/Wrappers.h"
#include "core/trace/Explain.h"

namespace bs::passes {
namespace {

struct Variable {
  Value handle;
  Type type = {};
  SmallVector<Operation *, 2> reads = {};
  SmallVector<Operation *, 2> writes = {}; ///< At most one in each region.
  Value initial = {};
};

/// The variables from outside that the op's regions only read and write, in the order of first use.
SmallVector<Variable> liftableVariables(Operation *op) {
  MapVector<Value, Variable> found;
  DenseSet<Value> otherwiseUsed;
  for (Region &region : op->getRegions())
    region.walk([&](Operation *user) {
      for (Value operand : user->getOperands()) {
        if (!tf::isResource(operand) || op->isAncestor(operand.getParentBlock()->getParentOp()))
          continue;
        Variable &variable = found.try_emplace(operand, Variable{operand}).first->second;
        if (user->getParentOp() == op && (isRead(user) || isWrite(user)))
          (isRead(user) ? variable.reads : variable.writes).push_back(user);
        else
          otherwiseUsed.insert(operand);
      }
    });
  SmallVector<Variable> variables;
  for (auto &[handle, variable] : found) {
    if (otherwiseUsed.contains(handle))
      continue;
    const auto learn = [&](Type type) {
      const Type merged = variable.type ? tf::mergeTypes(variable.type, type) : type;
      variable.type = merged ? merged : variable.type;
    };
    llvm::for_each(tf::subtypesOf(handle.getType()).take_front(), learn);
    if (!variable.reads.empty())
      learn(variable.reads.front()->getResult(0).getType());
    for (Operation *write : variable.writes)
      learn(write->getOperand(1).getType());
    variables.push_back(std::move(variable));
  }
  return variables;
}

/// A read or write outside the op that stands for those inside it.
void inherit(Operation *lifted, ArrayRef<Operation *> originals) {
  if (originals.empty())
    return;
  lifted->setLoc(
      FusedLoc::get(lifted->getContext(), llvm::map_to_vector(originals, std::mem_fn(&Operation::getLoc))));
  lifted->setDiscardableAttrs(originals.front()->getRawDictionaryAttrs());
  lifted->removeAttr(attr::device);
}

/// Replaces the variable's accesses in one region, and returns its value at the region's end.
Value replaceAccesses(const Variable &variable, Region &region, Value initial) {
  for (Operation *read : variable.reads)
    if (read->getParentRegion() == &region)
      read->getResult(0).replaceAllUsesWith(initial);
  for (Operation *write : variable.writes)
    if (write->getParentRegion() == &region)
      return write->getOperand(1);
  return initial;
}

LogicalResult bypassLoopResults(Operation *loop) {
  Block &test = bodyOf(loop, 0);
  Block &body = bodyOf(loop, 1);
  BitVector resources(loop->getNumResults());
  for (OpResult result : llvm::reverse(loop->getResults())) {
    const unsigned index = result.getResultNumber();
    if (!tf::isResource(result))
      continue;
    if (!llvm::is_contained({Value(body.getArgument(index)), loop->getOperand(index)},
                            body.back().getOperand(index)))
      return loop->emitOpError("Result #") << index << " is not tied to arg #" << index << " of the body";
    for (Value inside : {Value(result), Value(body.getArgument(index)), Value(test.getArgument(index))})
      inside.replaceAllUsesWith(loop->getOperand(index));
    if (test.back().getNumOperands() > 1)
      test.back().eraseOperand(index + 1);
    resources.set(index);
  }
  if (resources.none())
    return success();
  body.back().eraseOperands(resources);
  body.eraseArguments(resources);
  test.eraseArguments(resources);
  loop->eraseOperands(resources);
  eraseResults(loop, resources);
  return success();
}

} // namespace

Value createRead(OpBuilder &builder, Location loc, Value variable, Type type) {
  return createOp(builder, loc, "tf.ReadVariableOp", type, variable)->getResult(0);
}

Operation *createWrite(OpBuilder &builder, Location loc, Value variable, Value value) {
  return createOp(builder, loc, "tf.AssignVariableOp", {}, {variable, value});
}

void forwardWritesToReads(Block &block) {
  DenseMap<Value, Operation *> lastWrites;
  for (Operation &op : llvm::make_early_inc_range(block)) {
    if (isWrite(&op)) {
      if (Operation *overwritten = std::exchange(lastWrites[op.getOperand(0)], &op))
        overwritten->erase();
    } else if (Operation *write = isRead(&op) ? lastWrites.lookup(op.getOperand(0)) : nullptr) {
      OpBuilder builder(&op);
      replace(&op, castTo(builder, op.getLoc(), write->getOperand(1), op.getResult(0).getType()));
    }
  }
}

LogicalResult bypassResourceResults(Operation *op) {
  if (isa<tf::WhileRegionOp>(op))
    return bypassLoopResults(op);
  bool hasResources = false;
  BitVector unused(op->getNumResults());
  for (OpResult result : op->getResults()) {
    const unsigned index = result.getResultNumber();
    Value returned = bodyOf(op).back().getOperand(index);
    if (tf::isResource(result)) {
      hasResources = true;
      for (Region &region : op->getRegions())
        if (region.front().back().getOperand(index) != returned)
          return op->emitError("Result #") << index << " not tied to the same value across all regions";
      if (!op->isAncestor(returned.getParentBlock()->getParentOp()))
        result.replaceAllUsesWith(returned);
    }
    unused[index] = result.use_empty();
  }
  if (!hasResources)
    return success();
  for (Region &region : op->getRegions())
    region.front().back().eraseOperands(unused);
  eraseResults(op, unused);
  return success();
}

void liftOutOfRegions(Operation *op) {
  SmallVector<Variable> variables = liftableVariables(op);
  const bool isLoop = isa<tf::WhileRegionOp>(op);
  OpBuilder builder(op);
  SmallVector<Type> added;
  for (Variable &variable : variables) {
    // Where a region does not write the variable, it must hand on the value from before.
    if (!variable.reads.empty() || variable.writes.size() < op->getNumRegions()) {
      variable.initial = createRead(builder, op->getLoc(), variable.handle, variable.type);
      inherit(variable.initial.getDefiningOp(), variable.reads);
    }
    const bool isWritten = !variable.writes.empty();
    for (Region &region : op->getRegions()) {
      const Value first =
          isLoop && isWritten ? region.addArgument(variable.type, op->getLoc()) : variable.initial;
      const Value last = replaceAccesses(variable, region, first);
      Operation &terminator = region.front().back();
      const bool yieldsOnlyPredicate =
          isLoop && region.getRegionNumber() == 0 && terminator.getNumOperands() == 1;
      if (isWritten && !yieldsOnlyPredicate)
        terminator.insertOperands(terminator.getNumOperands(), last);
    }
    if (isWritten)
      added.push_back(isa<device::ClusterOp>(op) ? bodyOf(op).back().getOperands().back().getType()
                                                 : variable.type);
    if (isWritten && isLoop)
      op->insertOperands(op->getNumOperands(), variable.initial);
  }

  unsigned next = op->getNumResults();
  if (!added.empty())
    op = appendResults(op, added);
  builder.setInsertionPointAfter(op);
  for (const Variable &variable : variables) {
    if (!variable.writes.empty())
      inherit(createWrite(builder, op->getLoc(), variable.handle, op->getResult(next++)), variable.writes);
    for (Operation *access : llvm::concat<Operation *const>(variable.reads, variable.writes))
      access->erase();
  }
}

} // namespace bs::passes
