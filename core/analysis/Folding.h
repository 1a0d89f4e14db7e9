#pragma once

#include "core/ir/Mlir.h"

namespace bs::analysis {

/// Folds a catalogue op as TensorFlow does: by the op's own rule, then by its traits, then by running
/// it. `operands` holds the constant for each operand that has one. Success without results means that
/// the operands of a commutative op changed places.
LogicalResult fold(Operation *op, ArrayRef<Attribute> operands, SmallVectorImpl<OpFoldResult> &results);

} // namespace bs::analysis
