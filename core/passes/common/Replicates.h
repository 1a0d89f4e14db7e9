// Building replicates and parallel_executes.

#pragma once

#include "core/ir/Ops.h"

namespace bs::passes {

/// `replicated` holds `n` values for each replicated argument. The body has no terminator yet.
device::ReplicateOp createReplicate(OpBuilder &builder, Location loc, unsigned n, ValueRange replicated,
                                    ValueRange packed, TypeRange resultsOfBody);

/// Adds a replicated argument after the last one that there is.
BlockArgument addReplicatedArgument(device::ReplicateOp replicate, ValueRange values, Location loc);

/// The replicate whose argument `value` is, or null.
device::ReplicateOp replicateOwning(Value value);

/// The devices that an alias stands for, one for each replica; null if the replicate has no such alias.
ArrayAttr devicesOfAlias(device::ReplicateOp replicate, StringRef alias);

/// The op's results, as the parallel_execute around it hands them on, if there is one. Null where it does
/// not.
SmallVector<Value> resultsOutside(Operation *op);

/// Its regions have no terminators yet.
device::ParallelExecuteOp createParallelExecute(OpBuilder &builder, Location loc, unsigned regions,
                                                TypeRange results);

} // namespace bs::passes
