#pragma once

#include "core/analysis/RowTable.h"
#include "core/analysis/ShapeRules.h"
#include "core/ir/Ops.h"

namespace bs::analysis {

/// One use of a shape rule. A contradiction marks the query as failed and yields a harmless value, so
/// that a rule reads as plain arithmetic.
class ShapeQuery {
public:
  ShapeQuery(Operation *op, const OperandValues &values, SmallVectorImpl<InferredResult> &results)
      : op(op), values(values), results(results) {}

  Operation *const op;

  int64_t inputCount() const { return op->getNumOperands(); }
  int64_t outputCount() const { return op->getNumResults(); }

  Shape input(int64_t index);
  Shape input(int64_t index, int64_t rank) { return withRank(input(index), rank); }
  Type elementOf(int64_t index);
  /// What the resource or list in an operand holds, or null.
  TensorType held(int64_t index);

  std::optional<Ints> ints(int64_t index);
  std::optional<int64_t> number(int64_t index);
  /// A constant scalar operand as a size.
  int64_t size(int64_t index);
  /// The shape that a vector operand spells out, in whole or in part.
  Shape spelled(int64_t index);

  int64_t intAttr(StringRef name) const { return bs::intAttr(op, name); }
  bool flag(StringRef name) const { return boolAttr(op, name); }
  Ints intsAttr(StringRef name) const { return Ints(bs::intsAttr(op, name)); }
  StringRef text(StringRef name) const;
  /// A shape attribute, or one element of a list of them. Unranked if it is absent.
  Shape shapeAttr(StringRef name, int64_t index = 0) const;

  Shape withRank(const Shape &shape, int64_t rank);
  int64_t merge(int64_t a, int64_t b);
  Shape merge(const Shape &a, const Shape &b);
  Shape mergeInputs(int64_t begin, int64_t end);
  Shape broadcast(const Shape &a, const Shape &b);
  /// `a / b`, which must leave no remainder.
  int64_t divide(int64_t a, int64_t b);
  /// A position in `[-rank, rank)` as one in `[0, rank)`.
  int64_t axis(int64_t position, int64_t rank);

  void set(const Shape &shape) { set(0, shape); }
  void set(int64_t index, const Shape &shape);
  void setAll(const Shape &shape);
  void setHeld(int64_t index, TensorType held);

  /// Returns `condition`, and fails the query unless it holds.
  bool require(bool condition) {
    contradicted |= !condition;
    return condition;
  }
  bool failed() const { return contradicted; }

private:
  OpOperand *operand(int64_t index);
  Attribute constant(int64_t index);

  const OperandValues &values;
  SmallVectorImpl<InferredResult> &results;
  bool contradicted = false;
};

/// A function, or a signature as ShapeSignatures.cpp describes.
struct ShapeRule {
  void (*function)(ShapeQuery &) = nullptr;
  const char *signature = nullptr;
};

using ShapeRuleTable = RowTable<ShapeRule>;

void applySignature(ShapeQuery &query, StringRef signature);

void addArrayShapes(ShapeRuleTable &rules);
void addHandleShapes(ShapeRuleTable &rules);
void addIndexingShapes(ShapeRuleTable &rules);
void addMathShapes(ShapeRuleTable &rules);
void addSignatureShapes(ShapeRuleTable &rules);
void addWindowShapes(ShapeRuleTable &rules);
void addXlaShapes(ShapeRuleTable &rules);

} // namespace bs::analysis
