#include "core/analysis/Constants.h"
#include "core/analysis/shapes/Shape.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/simplify/Rewrite.h"

namespace bs::passes {
namespace {

using analysis::constantOf;
using analysis::isSplatOf;
using analysis::Shape;

bool addOfNegation(const Rewrite &r) {
  for (const unsigned side : {0U, 1U})
    if (Operation *negation = r.producer(side, "tf.Neg"))
      return r.become("tf.Sub", {r.input(1 - side), negation->getOperand(0)});
  return false;
}

bool divisionBySquareRoot(const Rewrite &r) {
  Operation *root = r.producer(1, "tf.Sqrt");
  if (root == nullptr)
    return false;
  const Value inverse = r.value("tf.Rsqrt", root->getOperand(0).getType(), root->getOperand(0));
  return isOp(r.op, "tf.Xdivy") ? r.become("tf.MulNoNan", {inverse, r.input(0)})
                                : r.become("tf.Mul", {r.input(0), inverse});
}

bool divisionByConstant(const Rewrite &r) {
  const DenseElementsAttr divisor = constantOf(r.input(1));
  if (!divisor || !divisor.getElementType().isF32() || r.producer(1, "tf.Const") == nullptr)
    return false;
  return r.become("tf.Mul", {r.input(0), r.value("tf.Reciprocal", r.input(1).getType(), r.input(1))});
}

/// With a constant right side it is known where the guard against zeros applies.
bool guardAgainstKnownZeros(const Rewrite &r) {
  const DenseElementsAttr right = constantOf(r.input(1));
  if (!right || !isa<FloatType, ComplexType>(right.getElementType()))
    return false;
  const int64_t distinct = right.isSplat() ? 1 : right.getNumElements();
  int64_t zeros = 0;
  for (int64_t index = 0; index < distinct; ++index) {
    if (isa<FloatType>(right.getElementType())) {
      zeros += right.getValues<APFloat>()[index].isZero() ? 1 : 0;
    } else {
      const std::complex<APFloat> number = right.getValues<std::complex<APFloat>>()[index];
      zeros += number.real().isZero() && number.imag().isZero() ? 1 : 0;
    }
  }
  if (zeros == 0)
    return r.become(isOp(r.op, "tf.DivNoNan") ? "tf.Div" : "tf.Mul", r.op->getOperands());
  return zeros == distinct && r.input(1).getType() == r.type() && r.replaceBy(r.input(1));
}

bool logarithm(const Rewrite &r) {
  if (Operation *softmax = r.producer(0, "tf.Softmax"))
    return r.become("tf.LogSoftmax", softmax->getOperand(0));
  Operation *sum = r.producer(0, "tf.AddV2");
  const DenseElementsAttr one = sum != nullptr ? constantOf(sum->getOperand(1)) : nullptr;
  return one && one.getNumElements() == 1 && one.getElementType().isF32() && isSplatOf(one, 1) &&
         r.become("tf.Log1p", sum->getOperand(0));
}

bool negatedComparison(const Rewrite &r) {
  constexpr std::pair<StringLiteral, StringLiteral> opposites[] = {
      {"tf.Equal", "tf.NotEqual"}, {"tf.Greater", "tf.LessEqual"}, {"tf.Less", "tf.GreaterEqual"}};
  Operation *inner = r.input(0).getDefiningOp();
  for (const auto &[one, other] : opposites)
    if (isOp(inner, {one, other}))
      return r.become(isOp(inner, one) ? other : one, inner->getOperands(),
                      Rewrite(inner, r.rewriter).attrs({"incompatible_shape_error"}));
  return false;
}

/// A comparison whose shapes are sure to broadcast need not allow for shapes that do not.
bool comparisonOfFittingShapes(const Rewrite &r) {
  const Shape left = Shape::of(r.input(0).getType());
  const Shape right = Shape::of(r.input(1).getType());
  const Shape result = Shape::of(r.type());
  if (boolAttr(r.op, "incompatible_shape_error", true) || !result.ranked || !left.ranked || !right.ranked)
    return false;
  if (result.rank() == 0 && (left.rank() != 0 || right.rank() != 0))
    return false;
  return r.become(r.op->getName().getStringRef(), r.op->getOperands(),
                  named(r.rewriter, "incompatible_shape_error", true));
}

bool isScalarConstant(Value value, int64_t number) {
  const DenseElementsAttr constant = constantOf(value);
  return constant && constant.getNumElements() == 1 && isSplatOf(constant, number);
}

bool maximumWithZero(const Rewrite &r) {
  // A GPU has no Relu for 32-bit integers.
  const bool lacksKernel =
      stringAttr(r.op, "device").contains("GPU") && getElementTypeOrSelf(r.type()).isInteger(32);
  return !lacksKernel && isScalarConstant(r.input(1), 0) && r.input(0).getType() == r.type() &&
         r.become("tf.Relu", r.input(0));
}

bool toBool(const Rewrite &r) {
  const auto type = dyn_cast<RankedTensorType>(r.input(0).getType());
  if (!type)
    return false;
  if (type == r.type())
    return r.replaceBy(r.input(0));
  if (type.getRank() != 0) {
    const auto predicate = RankedTensorType::get({}, r.rewriter.getI1Type());
    return type.hasStaticShape() && r.type() == predicate &&
           r.replaceBy(
               r.constant(DenseElementsAttr::get(predicate, !llvm::is_contained(type.getShape(), 0))));
  }
  const DenseElementsAttr zero = isa<tf::StringType>(type.getElementType())
                                     ? DenseStringElementsAttr::get(type, StringRef(""))
                                     : analysis::splatOf(type, 0);
  return zero && r.become("tf.NotEqual", {r.input(0), r.constant(zero)},
                          named(r.rewriter, "incompatible_shape_error", false));
}

} // namespace

void addArithmeticRules(RewritePatternSet &patterns) {
  addRule(patterns, "tf.AddV2", addOfNegation);
  addRule(patterns, "tf.Div tf.RealDiv tf.TruncateDiv tf.Xdivy", divisionBySquareRoot);
  addRule(patterns, "tf.RealDiv", divisionByConstant);
  addRule(patterns, "tf.DivNoNan tf.MulNoNan", guardAgainstKnownZeros);
  addRule(patterns, "tf.Log", logarithm);
  addRule(patterns, "tf.LogicalNot", negatedComparison);
  addRule(patterns, "tf.Equal tf.NotEqual", comparisonOfFittingShapes);
  addRule(patterns, "tf.Maximum", maximumWithZero);
  addRule(patterns, "tf.ToBool", toBool);
  addRule(patterns, "tf.Sub", [](const Rewrite &r) {
    Operation *negation = r.producer(1, "tf.Neg");
    return negation != nullptr && r.become("tf.AddV2", {r.input(0), negation->getOperand(0)});
  });
  addRule(patterns, "tf.Square", [](const Rewrite &r) {
    Operation *difference = r.producer(0, "tf.Sub");
    return difference != nullptr && r.become("tf.SquaredDifference", difference->getOperands());
  });
  addRule(patterns, "tf.Relu", [](const Rewrite &r) {
    Operation *minimum = r.producer(0, "tf.Minimum");
    return minimum != nullptr && isScalarConstant(minimum->getOperand(1), 6) &&
           r.become("tf.Relu6", minimum->getOperand(0));
  });
}

} // namespace bs::passes
