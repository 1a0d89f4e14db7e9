#include "core/passes/simplify/KnownValues.h"

#include "core/analysis/Constants.h"

namespace bs::passes {
namespace {

/// Looks through the islands and graphs that hand a value on.
Value sourceOf(Value value) {
  while (Operation *op = value.getDefiningOp()) {
    const unsigned index = cast<OpResult>(value).getResultNumber();
    if (isa<executor::IslandOp, executor::GraphOp>(op) && !isControl(value))
      value = op->getRegion(0).front().back().getOperand(index);
    else
      break;
  }
  return value;
}

} // namespace

Attribute KnownValues::of(Value value) const {
  value = sourceOf(value);
  const Attribute recorded = known.lookup(value);
  return recorded ? recorded : analysis::constantOf(value);
}

std::optional<int64_t> KnownValues::element(Value vector, int64_t index) const {
  if (const auto whole = analysis::intsOf(of(vector)))
    return index >= 0 && index < std::ssize(*whole) ? std::optional((*whole)[index]) : std::nullopt;
  Operation *op = sourceOf(vector).getDefiningOp();
  if (isOp(op, "tf.Pack") && index >= 0 && index < op->getNumOperands())
    return analysis::intOf(of(op->getOperand(index)));
  if (isOp(op, "tf.Shape")) {
    const int64_t size = analysis::Shape::of(op->getOperand(0).getType())[index];
    return analysis::isKnown(size) ? std::optional(size) : std::nullopt;
  }
  if (isOp(op, "tf.GatherV2") && analysis::rankOf(op->getOperand(0)) == 1) {
    const auto position = element(op->getOperand(1), index);
    return position && *position >= 0 ? element(op->getOperand(0), *position) : std::nullopt;
  }
  if (isOp(op, "tf.ConcatV2"))
    for (const Value part : op->getOperands().drop_back()) {
      const analysis::Shape shape = analysis::Shape::of(part.getType());
      if (shape.rank() != 1 || !shape.isStatic())
        break;
      if (index < shape[0])
        return element(part, index);
      index -= shape[0];
    }
  return std::nullopt;
}

} // namespace bs::passes
