// Lifting the reads and writes of variables out of an op's regions.

#pragma once

#include "core/ir/Ops.h"

namespace bs::passes {

/// Lets each read take the value last written in the block, and drops the writes that are overwritten.
void forwardWritesToReads(Block &block);

/// Makes the users of a cluster's, conditional's or loop's resource results use the resources directly.
LogicalResult bypassResourceResults(Operation *op);

/// Reads before `op` the variables that it reads, and writes after it those that it writes.
/// The regions inside its own have been lifted already.
void liftOutOfRegions(Operation *op);

Value createRead(OpBuilder &builder, Location loc, Value variable, Type type);
Operation *createWrite(OpBuilder &builder, Location loc, Value variable, Value value);

inline bool isRead(Operation *op) {
  return isOp(op, "tf.ReadVariableOp");
}
inline bool isWrite(Operation *op) {
  return isOp(op, "tf.AssignVariableOp");
}

} // namespace bs::passes
