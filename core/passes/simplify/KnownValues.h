#pragma once

#include "core/analysis/ShapeRules.h"

namespace bs::passes {

/// The values that shape inference has worked out, without changing the ops that compute them.
class KnownValues final : public analysis::OperandValues {
public:
  Attribute of(Value value) const;
  /// Returns whether that is news.
  bool record(Value value, Attribute constant) {
    return constant && known.try_emplace(value, constant).second;
  }
  void forget(Value value) { known.erase(value); }

  Attribute constant(OpOperand &operand) const override { return of(operand.get()); }
  std::optional<int64_t> element(Value vector, int64_t index) const override;

private:
  DenseMap<Value, Attribute> known;
};

} // namespace bs::passes
