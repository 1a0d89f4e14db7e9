#pragma once

#include "core/ir/Ops.h"

namespace bs::passes {

/// Puts a cluster in a replicate, whose arguments and results take the place of the TPUReplicatedInput and
/// TPUReplicatedOutput ops around it. One replica needs no replicate. A cluster may be a launch, in the early
/// form.
LogicalResult replicateCluster(Operation *cluster, Operation *metadata);

/// Removes the replicated inputs and outputs that are left once all clusters are formed.
LogicalResult removeReplicationOps(FuncOp function);

} // namespace bs::passes
