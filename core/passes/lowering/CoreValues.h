// Which of a cluster's inputs and outputs each core gets and gives.

#pragma once

#include "core/passes/lowering/Compilation.h"

namespace bs::passes {

/// The operands of each core's execute op, with the ops that split them.
FailureOr<std::vector<SmallVector<Value>>> inputsOfCores(OpBuilder &builder, const ClusterPlan &plan,
                                                         bool mayPad);

/// The result types of each core's execute op.
FailureOr<std::vector<SmallVector<Type>>> outputTypesOfCores(const ClusterPlan &plan);

/// Hands the cores' results to the users of `outputs`, which stand for the cluster's results, joining tiles.
LogicalResult connectOutputs(OpBuilder &builder, const ClusterPlan &plan, ArrayRef<Value> outputs,
                             ArrayRef<ValueRange> ofCores);

} // namespace bs::passes
