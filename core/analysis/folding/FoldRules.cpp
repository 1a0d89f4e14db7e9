#include "core/analysis/RowTable.h"
#include "core/analysis/folding/Folds.h"
#include "core/analysis/folding/Tensor.h"
#include "core/analysis/shapes/StridedSlice.h"
#include "core/ir/Ops.h"

#include <cmath>

namespace bs::analysis {
namespace {

using Operands = ArrayRef<Attribute>;

Type resultType(Operation *op) {
  return op->getResult(0).getType();
}

Type resultElement(Operation *op) {
  return getElementTypeOrSelf(resultType(op));
}

Shape shapeOfOperand(Operation *op) {
  return Shape::of(op->getOperand(0).getType());
}

OpFoldResult inputIf(Operation *op, bool condition) {
  return condition ? op->getOperand(0) : OpFoldResult();
}

bool keepsType(Operation *op) {
  return op->getOperand(0).getType() == resultType(op);
}

bool keepsStaticType(Operation *op) {
  return keepsType(op) && staticTensor(resultType(op));
}

/// `x + 0`, `x * 1` and the like, unless the constant might broadcast `x`.
template <int64_t neutral>
OpFoldResult dropNeutralOperand(Operation *op, Operands operands) {
  for (const unsigned side : {1U, 0U}) {
    const Value other = op->getOperand(1 - side);
    if (other.getType() != resultType(op) || !isSplatOf(operands[side], neutral) ||
        (side == 0 && !tf::hasFlag(op, tf::OpFlag::Commutative)))
      continue;
    const Shape constant = Shape::of(op->getOperand(side).getType());
    const Shape result = Shape::of(other.getType());
    if (constant.rank() == 0 ||
        (constant.isStatic() && result.isStatic() && broadcastShapes(constant, result)))
      return other;
  }
  return {};
}

OpFoldResult sumOfList(Operation *op, Operands operands) {
  if (operands.size() == 1)
    return op->getOperand(0);
  const RankedTensorType type = staticTensor(resultType(op));
  const auto counts = [](Attribute operand) { return !isSplatOf(operand, 0); };
  const auto *term = llvm::find_if(operands, counts);
  if (!type || llvm::count_if(operands, counts) > 1)
    return {};
  if (term == operands.end())
    return splatOf(type, 0);
  const Value only = op->getOperand(term - operands.begin());
  return only.getType() == type ? only : OpFoldResult();
}

OpFoldResult power(Operation *op, Operands operands) {
  if (!isa<FloatType>(resultElement(op)))
    return {};
  if (const RankedTensorType type = staticTensor(resultType(op)); type && isSplatOf(operands[1], 0))
    return splatOf(type, 1);
  return inputIf(op, isSplatOf(operands[1], 1));
}

OpFoldResult logicalAnd(Operation *op, Operands operands) {
  for (const Attribute operand : operands)
    if (isSplatOf(operand, 0) && cast<TypedAttr>(operand).getType() == resultType(op))
      return operand;
  return {};
}

OpFoldResult leakyRelu(Operation *op, Operands) {
  const auto slope = op->getAttrOfType<FloatAttr>("alpha");
  return inputIf(op, slope && slope.getValueAsDouble() == 1 && keepsType(op));
}

OpFoldResult spread(Attribute value, RankedTensorType type) {
  auto splat = dyn_cast_or_null<SplatElementsAttr>(value);
  if (!splat || !type || splat.getElementType() != type.getElementType() ||
      !type.getElementType().isIntOrFloat() || !isKnown(Shape::of(type).elementCount()))
    return {};
  return type.getNumElements() == 0 ? DenseElementsAttr::get(type, Operands()) : splat.resizeSplat(type);
}

OpFoldResult broadcastTo(Operation *op, Operands operands) {
  return keepsStaticType(op) ? op->getOperand(0) : spread(operands[0], staticTensor(resultType(op)));
}

OpFoldResult fill(Operation *op, Operands operands) {
  RankedTensorType type = staticTensor(resultType(op));
  if (const auto sizes = type || !operands[1] ? std::nullopt : intsOf(operands[0]))
    type = staticTensor(Shape::fromSizes(*sizes).tensorOf(resultElement(op)));
  return spread(operands[1], type);
}

OpFoldResult empty(Operation *op, Operands operands) {
  const RankedTensorType type = staticTensor(resultType(op));
  return operands[0] && type ? spread(splatOf(type.clone(Ints()), 0), type) : OpFoldResult();
}

OpFoldResult ensureShape(Operation *op, Operands) {
  const Shape actual = shapeOfOperand(op);
  const auto wanted = op->getAttrOfType<tf::ShapeAttr>("shape");
  const auto meets = [](int64_t want, int64_t have) { return want < 0 || want == have; };
  return inputIf(op, actual.ranked && wanted &&
                         (wanted.getUnranked() || llvm::equal(wanted.getShape(), actual.dims, meets)));
}

OpFoldResult sizesIn(Operation *op, const Shape &shape) {
  return shape.isStatic() ? intVector(resultElement(op), shape.dims) : DenseElementsAttr();
}

OpFoldResult heldShape(Operation *op, Operands) {
  const ArrayRef<TensorType> held = tf::subtypesOf(op->getOperand(0).getType());
  return held.empty() ? OpFoldResult() : sizesIn(op, Shape::of(held.front()));
}

OpFoldResult rank(Operation *op, Operands) {
  const Shape shape = shapeOfOperand(op);
  return shape.ranked && staticTensor(resultType(op)) ? intScalar(resultElement(op), shape.rank())
                                                      : DenseElementsAttr();
}

OpFoldResult size(Operation *op, Operands) {
  const Shape shape = shapeOfOperand(op);
  const bool folds = shape.isStatic() && Shape::of(resultType(op)).rank() == 0;
  return folds ? intScalar(resultElement(op), shape.elementCount()) : DenseElementsAttr();
}

OpFoldResult transpose(Operation *op, Operands operands) {
  const auto order = intsOf(operands[1]);
  if (!order)
    return {};
  const auto positions = llvm::seq<int64_t>(std::ssize(*order));
  if (llvm::equal(*order, positions))
    return inputIf(op, keepsType(op));
  Operation *inner = definingOp(op->getOperand(0), "tf.Transpose");
  const auto first = inner != nullptr && inner->getBlock() == op->getBlock()
                         ? intsOf(constantOf(inner->getOperand(1)))
                         : std::nullopt;
  if (!first || first->size() != order->size())
    return {};
  const bool cancels =
      llvm::all_of(positions, [&](int64_t axis) { return Shape(*first)[(*order)[axis]] == axis; });
  return inputIf(inner, cancels);
}

/// A slice of a `tf.Shape` that takes only known sizes.
OpFoldResult sliceOfShape(Operation *op, Operands) {
  Operation *shapeOp = definingOp(op->getOperand(0), "tf.Shape");
  if (shapeOp == nullptr || intAttr(op, "ellipsis_mask") != 0 || intAttr(op, "new_axis_mask") != 0)
    return {};
  const Shape shape = shapeOfOperand(shapeOp);
  const auto begin = intsOf(constantOf(op->getOperand(1)));
  const auto end = intsOf(constantOf(op->getOperand(2)));
  const auto stride = intOf(constantOf(op->getOperand(3)));
  if (!shape.ranked || !begin || !end || !stride)
    return {};
  const auto slice = resolveStridedSlice(op, Shape::of({shape.rank()}), begin, end, *stride);
  if (!slice)
    return {};
  Ints sizes;
  for (int64_t taken = 0; taken < slice->sizes[0]; ++taken)
    sizes.push_back(shape[slice->begin[0] + taken * slice->strides[0]]);
  return Shape(sizes).isStatic() ? intTensor(slice->result.dims, resultElement(op), sizes)
                                 : DenseElementsAttr();
}

/// `[shape(x)[0], a, b]` is `shape(x)` if the other sizes of `x` are `a` and `b`.
OpFoldResult packOfShape(Operation *op, Operands) {
  Operation *slice = op->getNumOperands() >= 2 ? definingOp(op->getOperand(0), "tf.StridedSlice") : nullptr;
  Operation *shapeOp = slice != nullptr ? definingOp(slice->getOperand(0), "tf.Shape") : nullptr;
  if (shapeOp == nullptr || intAttr(op, "axis") != 0 || intAttr(slice, "shrink_axis_mask") != 1)
    return {};
  for (const StringRef mask : {"begin_mask", "end_mask", "ellipsis_mask", "new_axis_mask"})
    if (intAttr(slice, mask) != 0)
      return {};
  const auto operandIs = [](Operation *user, unsigned index, int64_t number) {
    return intOf(constantOf(user->getOperand(index))) == number;
  };
  const Shape shape = shapeOfOperand(shapeOp);
  bool matches = operandIs(slice, 1, 0) && operandIs(slice, 2, 1) && operandIs(slice, 3, 1) &&
                 shape.rank() == op->getNumOperands() && !isKnown(shape[0]);
  for (unsigned axis = 1; matches && axis < op->getNumOperands(); ++axis)
    matches = operandIs(op, axis, shape[axis]);
  return inputIf(slice, matches);
}

OpFoldResult range(Operation *op, Operands operands) {
  const Type element = resultElement(op);
  SmallVector<Cell, 3> bounds;
  for (const Attribute operand : operands) {
    const auto bound = dyn_cast_or_null<DenseElementsAttr>(operand);
    if (!bound || bound.getNumElements() != 1 || bound.getElementType() != element || !element.isIntOrFloat())
      return {};
    bounds.push_back(Tensor::read(bound)[0]);
  }
  const bool isReal = isa<FloatType>(element);
  const auto asReal = [&](Cell cell) { return isReal ? cell.real() : static_cast<double>(cell.integer()); };
  const double span = roundTo(element, asReal(bounds[1]) - asReal(bounds[0]));
  const double count = std::ceil(roundTo(element, span / asReal(bounds[2])));
  if (!(count >= 0 && count <= mostElements))
    return {};
  Tensor result{.shape = {static_cast<int64_t>(count)}, .element = element, .cells = {}};
  for (Cell next = bounds[0]; std::ssize(result.cells) < result.shape[0];) {
    result.cells.push_back(next);
    next = isReal ? Cell::ofReal(roundTo(element, next.real() + bounds[2].real()))
                  : Cell{next.bits + bounds[2].bits};
  }
  return result.toAttribute();
}

/// For each of two shapes, the axes along which it was broadcast to meet the other.
bool broadcastAxes(Operation *op, Operands operands, SmallVectorImpl<OpFoldResult> &results) {
  const auto a = intsOf(operands[0]);
  const auto b = intsOf(operands[1]);
  const auto common = a && b ? broadcastShapes(Shape(*a), Shape(*b)) : std::nullopt;
  if (!a || !b || !common)
    return false;
  for (const Shape &shape : {Shape(*a), Shape(*b)}) {
    Ints axes;
    for (int64_t axis = 0; *a != *b && axis < common->rank(); ++axis)
      if (const int64_t size = shape[axis - common->rank()]; size == 1 || !isKnown(size))
        axes.push_back(axis);
    results.push_back(intVector(resultElement(op), axes));
  }
  return true;
}

bool concatOffsets(Operation *op, Operands operands, SmallVectorImpl<OpFoldResult> &results) {
  const auto axis = intOf(operands[0]);
  const auto first = intsOf(operands.back());
  if (!axis || !first || *axis < -std::ssize(*first) || *axis >= std::ssize(*first))
    return false;
  Shape offset(Ints(first->size(), 0));
  for (const Attribute operand : operands.drop_front()) {
    const auto sizes = intsOf(operand);
    if (!sizes || Shape(*sizes).with(*axis, 0) != Shape(*first).with(*axis, 0))
      return false;
    results.push_back(intVector(resultElement(op), offset.dims));
    offset = offset.with(*axis, addDims(offset[*axis], Shape(*sizes)[*axis]));
  }
  return true;
}

struct FoldRule {
  OpFoldResult (*single)(Operation *, Operands) = nullptr;
  bool (*several)(Operation *, Operands, SmallVectorImpl<OpFoldResult> &) = nullptr;
};

RowTable<FoldRule> makeRules() {
  RowTable<FoldRule> rules;
  rules.add("AddV2 Sub", {dropNeutralOperand<0>});
  rules.add("Mul Div RealDiv", {dropNeutralOperand<1>});
  rules.add("AddN", {sumOfList});
  rules.add("PlaceholderWithDefault",
            {[](Operation *, Operands operands) { return OpFoldResult(operands[0]); }});
  rules.add("Pow", {power});
  rules.add("LogicalAnd", {logicalAnd});
  rules.add("LeakyRelu", {leakyRelu});
  rules.add("BroadcastTo", {broadcastTo});
  rules.add("Fill", {fill});
  rules.add("Empty", {empty});
  rules.add("EnsureShape", {ensureShape});
  rules.add("Cast", {[](Operation *op, Operands) { return inputIf(op, keepsType(op)); }});
  rules.add("Reshape", {[](Operation *op, Operands) { return inputIf(op, keepsStaticType(op)); }});
  rules.add("Tile",
            {[](Operation *op, Operands operands) { return inputIf(op, isSplatOf(operands[1], 1)); }});
  rules.add("Sum", {[](Operation *op, Operands) {
              return inputIf(op, keepsType(op) && shapeOfOperand(op).ranked && !boolAttr(op, "keep_dims"));
            }});
  rules.add("Shape", {[](Operation *op, Operands) { return sizesIn(op, shapeOfOperand(op)); }});
  rules.add("VariableShape TensorListElementShape", {heldShape});
  rules.add("Rank", {rank});
  rules.add("Size", {size});
  rules.add("Transpose", {transpose});
  rules.add("StridedSlice", {sliceOfShape});
  rules.add("Pack", {packOfShape});
  rules.add("Range", {range});
  rules.add("BroadcastGradientArgs", {.several = broadcastAxes});
  rules.add("ConcatOffset", {.several = concatOffsets});
  return rules;
}

} // namespace

LogicalResult foldByRule(Operation *op, ArrayRef<Attribute> operands,
                         SmallVectorImpl<OpFoldResult> &results) {
  static const RowTable<FoldRule> rules = makeRules();
  const FoldRule &rule = rules[tf::infoOf(op)];
  if (operands.empty() || op->getNumResults() == 0)
    return failure();
  if (rule.single != nullptr)
    results.push_back(rule.single(op, operands));
  else if (rule.several == nullptr || !rule.several(op, operands, results))
    results.clear();
  if (results.size() == op->getNumResults() && !llvm::is_contained(results, OpFoldResult()))
    return success();
  results.clear();
  return failure();
}

} // namespace bs::analysis
