#pragma once

#include "core/ir/Mlir.h"

namespace bs::analysis {

/// The folds that need no more than some operands, or only their types: `x * 1`, the shape of a tensor.
LogicalResult foldByRule(Operation *op, ArrayRef<Attribute> operands, SmallVectorImpl<OpFoldResult> &results);

/// Runs `op` on constant operands. Fails if there is no kernel for it, or if TensorFlow's would fail.
LogicalResult evaluate(Operation *op, ArrayRef<Attribute> operands, SmallVectorImpl<OpFoldResult> &results);

} // namespace bs::analysis
