#pragma once

#include "core/analysis/shapes/Shape.h"

namespace bs::analysis {

/// What is known of the contents of an op's operands.
class OperandValues {
public:
  virtual ~OperandValues() = default;
  /// The whole value, or null.
  virtual Attribute constant(OpOperand &operand) const = 0;
  /// One element of an integer vector that is not known as a whole.
  virtual std::optional<int64_t> element(Value /*vector*/, int64_t /*index*/) const { return std::nullopt; }
  /// Whether a constant's own shape counts, rather than the operand's type, which may say less.
  virtual bool shapesFollowConstants() const { return false; }
};

struct InferredResult {
  Shape shape;
  TensorType held = {}; ///< What a resource or a list holds, if that is known.
};

/// Whether `inferShapes` knows the op. That includes the ops of which TensorFlow infers nothing.
bool hasShapeRule(Operation *op);

/// The result shapes that TensorFlow's shape function for `op` gives. Fails if the op has no rule or
/// its operands contradict each other.
LogicalResult inferShapes(Operation *op, const OperandValues &values,
                          SmallVectorImpl<InferredResult> &results);

} // namespace bs::analysis
