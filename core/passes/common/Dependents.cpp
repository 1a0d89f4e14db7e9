#include "core/passes/common/Dependents.h"

#include "core/passes/common/Wrappers.h"

namespace bs::passes {

SmallVector<Operation *> dependentsWithin(ArrayRef<Operation *> group, const analysis::EffectOrder &order,
                                          SmallVectorImpl<Operation *> &cyclic) {
  Block *block = group.front()->getBlock();
  SmallVector<Operation *> between;
  const auto *member = group.begin();
  for (Operation *op = group.front(); member != group.end(); op = op->getNextNode()) {
    if (op == *member)
      ++member;
    else
      between.push_back(op);
  }
  if (between.empty())
    return {};

  DenseSet<Operation *> before(group.begin(), group.end());
  DenseSet<Operation *> after = before;
  const auto isBefore = [&](Operation *op) { return before.contains(block->findAncestorOpInBlock(*op)); };
  for (Operation *op : llvm::reverse(between))
    if (llvm::any_of(op->getUsers(), isBefore) ||
        llvm::any_of(order.successorsOf(op), [&](Operation *next) { return before.contains(next); }))
      before.insert(op);

  SmallVector<Operation *> dependents;
  for (Operation *op : between) {
    bool follows =
        llvm::any_of(order.predecessorsOf(op), [&](Operation *earlier) { return after.contains(earlier); });
    forEachOperandWithin(op, [&](OpOperand &use) { follows |= after.contains(use.get().getDefiningOp()); });
    if (follows && before.contains(op)) {
      cyclic.push_back(op);
    } else if (follows) {
      after.insert(op);
      dependents.push_back(op);
    }
  }
  return dependents;
}

} // namespace bs::passes
