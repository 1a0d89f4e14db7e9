// Rules that remove graphs, islands and launches that hold nothing or wrap needlessly.

#include "core/passes/common/Wrappers.h"
#include "core/passes/simplify/Rewrite.h"

namespace bs::passes {
namespace {

bool isEmpty(Operation *op) {
  return llvm::hasSingleElement(bodyOf(op));
}

bool replaceByReturned(const Rewrite &r) {
  return r.replaceBy(llvm::to_vector(bodyOf(r.op).back().getOperands().take_front(r.op->getNumResults())));
}

/// Puts the ops of a block before the rewritten op, and returns what the block returned.
SmallVector<Value> lift(const Rewrite &r, Block &block) {
  for (Operation &op : llvm::make_early_inc_range(block.without_terminator()))
    r.rewriter.moveOpBefore(&op, r.op);
  return block.back().getOperands();
}

bool graph(const Rewrite &r) {
  if (isEmpty(r.op))
    return replaceByReturned(r);
  auto island = dyn_cast<executor::IslandOp>(bodyOf(r.op).front());
  if (!island || !llvm::hasNItems(bodyOf(r.op), 2))
    return false;
  r.rewriter.replaceAllUsesWith(island.getOutputs(), lift(r, *island.getBody()));
  return replaceByReturned(r);
}

bool island(const Rewrite &r) {
  auto op = cast<executor::IslandOp>(r.op);
  if (!isEmpty(op))
    return false;
  if (op.getOutputs().empty() && op->getNumOperands() == 1)
    return r.replaceBy(r.input(0));
  if (op->getNumOperands() != 0 || op.getOutputs().size() > 1 ||
      (!op.getOutputs().empty() && !op.getControl().use_empty()))
    return false;
  for (OpOperand &use : llvm::make_early_inc_range(op.getControl().getUses()))
    r.rewriter.modifyOpInPlace(use.getOwner(), [&] { use.getOwner()->eraseOperand(use.getOperandNumber()); });
  r.rewriter.replaceAllUsesWith(op.getOutputs(), op.getYield().getOperands());
  return r.erase();
}

bool triggerWithoutInputs(const Rewrite &r) {
  if (r.op->getNumOperands() != 0)
    return false;
  while (!r.op->use_empty()) {
    OpOperand &use = *r.op->use_begin();
    Operation *user = use.getOwner();
    r.rewriter.modifyOpInPlace(user, [&] { user->eraseOperand(use.getOperandNumber()); });
  }
  return r.erase();
}

} // namespace

void addStructureRules(RewritePatternSet &patterns) {
  addRule(patterns, "tf_executor.graph", graph);
  addRule(patterns, "tf_executor.island", island);
  addRule(patterns, "tf_executor.ControlTrigger", triggerWithoutInputs);
  addRule(patterns, "tf_device.launch",
          [](const Rewrite &r) { return isEmpty(r.op) && replaceByReturned(r); });
  addRule(patterns, "tf_device.parallel_execute",
          [](const Rewrite &r) { return r.op->getNumRegions() == 1 && r.replaceBy(lift(r, bodyOf(r.op))); });
}

} // namespace bs::passes
