#include "core/passes/simplify/KnownValues.h"

#include "core/analysis/Constants.h"

namespace bs::passes {
namespace {

/// Looks through the identities, islands and graphs that hand a value on.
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
  Operation *pack = definingOp(sourceOf(vector), "tf.Pack");
  if (pack == nullptr || index >= pack->getNumOperands())
    return std::nullopt;
  return analysis::intOf(of(pack->getOperand(index)));
}

} // namespace bs::passes
