#pragma once

#include "core/ir/Ops.h"

namespace bs::passes {

class Formula;

/// A tensor in a formula. Its operators build the ops that compute with it.
struct Term {
  Formula *formula;
  Value value;

  Term apply(StringRef name) const;
  Term apply(StringRef name, Term right) const;
  Term operator+(Term right) const { return apply("tf.AddV2", right); }
  Term operator-(Term right) const { return apply("tf.Sub", right); }
  Term operator*(Term right) const { return apply("tf.Mul", right); }
  Term operator/(Term right) const { return apply("tf.Div", right); }
  Term operator-() const { return apply("tf.Neg"); }
};

/// Builds the reads, arithmetic and writes that stand for one op on variables.
class Formula {
public:
  explicit Formula(Operation *op) : op(op), builder(op) {}

  Operation *const op;
  OpBuilder builder;
  SmallVector<Operation *> built;

  Term input(unsigned index) { return {this, op->getOperand(index)}; }
  /// The element type of the arithmetic: that of the last operand, or else of the result.
  Type element() const;
  Term read(unsigned variable);
  void write(unsigned variable, Term value);
  Term number(double value) { return constant(element(), value); }
  Term constant(Type element, double value);
  Term constant(TypedAttr value);
  Term build(StringRef name, Type result, std::initializer_list<Term> operands,
             ArrayRef<NamedAttribute> attrs = {});
  Operation *buildOp(StringRef name, TypeRange results, ValueRange operands,
                     ArrayRef<NamedAttribute> attrs = {});
};

} // namespace bs::passes
