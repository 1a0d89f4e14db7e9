// Building and taking apart the ops that hold other ops.

#pragma once

#include "core/ir/Ops.h"

namespace bs::passes {

/// Builds an op with empty single-block regions, and leaves the builder where it was.
Operation *createWithRegions(OpBuilder &builder, Location loc, StringRef name, TypeRange results,
                             ValueRange operands, unsigned regions, ArrayRef<NamedAttribute> attrs = {});

inline Block &bodyOf(Operation *op, unsigned region = 0) {
  return op->getRegion(region).front();
}

inline bool comesBefore(Operation *a, Operation *b) {
  return a->isBeforeInBlock(b);
}

/// Ends the block with the terminator that its parent needs.
Operation *terminate(Block &block, Location loc, ValueRange values);

device::LaunchOp createLaunch(OpBuilder &builder, Location loc, StringRef device, TypeRange results);

/// Puts `op` in a launch that takes its place and its uses.
device::LaunchOp wrapInLaunch(Operation *op, StringRef device);

/// An island without a terminator.
executor::IslandOp createIsland(OpBuilder &builder, Location loc, TypeRange results, ValueRange controls);

/// Moves `op` into a new island, which takes its uses.
executor::IslandOp wrapInIsland(OpBuilder &builder, Operation *op, ValueRange controls = {});

/// An island around a new `tf.NoOp`, or around a `tf.IdentityN` if there are values.
executor::IslandOp createBarrier(OpBuilder &builder, Location loc, ValueRange values, ValueRange controls);

/// The results of `ops`, which share a block, that something outside them uses.
SmallVector<Value> resultsUsedOutside(ArrayRef<Operation *> ops);

/// Moves `ops` into the empty `holder`, which returns `results` and takes their uses outside it.
void moveInto(Operation *holder, ArrayRef<Operation *> ops, ValueRange results);

/// Puts the ops of a region before their parent, which is replaced by what the region returns.
void dissolve(Operation *op, unsigned region = 0);

/// Builds a twin of `op` before it, with its attributes and regions but other operands and results.
Operation *recreate(Operation *op, ValueRange operands, TypeRange results);

/// Replaces `op` by a twin with more results.
Operation *appendResults(Operation *op, TypeRange types);

/// Replaces `op` by a twin without these results, which have no uses. Its regions stay as they are.
Operation *eraseResults(Operation *op, const BitVector &unwanted);

/// Replaces `op` by `values`.
void replace(Operation *op, ValueRange values);

/// The ops below `root` of one class, inner ones first. The list stays valid while others are rewritten.
template <typename OpClass>
SmallVector<OpClass> allOf(Operation *root) {
  SmallVector<OpClass> found;
  root->walk([&](OpClass op) { found.push_back(op); });
  return found;
}

SmallVector<Operation *> allNamed(Operation *root, std::initializer_list<StringRef> names);

/// Visits the operands of `op` and of the ops inside it.
void forEachOperandWithin(Operation *op, function_ref<void(OpOperand &)> visit);

/// The values from outside that the regions of `op` use, in the order of first use.
SetVector<Value> capturedBy(Operation *op);

/// `value`, through a new `tf.Cast` unless it has this type.
Value castTo(OpBuilder &builder, Location loc, Value value, Type type);

} // namespace bs::passes
