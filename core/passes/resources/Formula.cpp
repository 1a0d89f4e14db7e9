#include "core/passes/resources/Formula.h"

#include "core/analysis/Constants.h"
#include "core/analysis/shapes/Shape.h"
#include "core/ir/AttrNames.h"

namespace bs::passes {

Term Term::apply(StringRef name) const {
  return formula->build(name, value.getType(), {*this});
}

Term Term::apply(StringRef name, Term right) const {
  using analysis::Shape;
  const Shape shape = analysis::broadcastShapes(Shape::of(value.getType()), Shape::of(right.value.getType()))
                          .value_or(Shape());
  const bool compares = name == "tf.Greater" || name == "tf.Less";
  return formula->build(name,
                        shape.tensorOf(compares ? formula->builder.getI1Type() : getElementTypeOrSelf(value)),
                        {*this, right});
}

Type Formula::element() const {
  return getElementTypeOrSelf(op->getNumResults() != 0 ? op->getResult(0) : op->getOperands().back());
}

Term Formula::read(unsigned variable) {
  const ArrayRef<TensorType> held = tf::subtypesOf(op->getOperand(variable).getType());
  return build("tf.ReadVariableOp", held.empty() ? UnrankedTensorType::get(element()) : held.front(),
               {input(variable)});
}

void Formula::write(unsigned variable, Term value) {
  buildOp("tf.AssignVariableOp", {}, {op->getOperand(variable), value.value});
}

Term Formula::constant(Type element, double value) {
  return constant(analysis::splatOf(RankedTensorType::get({}, element), value));
}

Term Formula::constant(TypedAttr value) {
  return build("tf.Const", value.getType(), {}, builder.getNamedAttr("value", value));
}

Term Formula::build(StringRef name, Type result, std::initializer_list<Term> operands,
                    ArrayRef<NamedAttribute> attrs) {
  return {this, buildOp(name, result, llvm::map_to_vector<4>(operands, std::mem_fn(&Term::value)), attrs)
                    ->getResult(0)};
}

Operation *Formula::buildOp(StringRef name, TypeRange results, ValueRange operands,
                            ArrayRef<NamedAttribute> attrs) {
  return built.emplace_back(createOp(builder, op->getLoc(), name, results, operands, attrs));
}

} // namespace bs::passes
