#include "core/analysis/shapes/ShapeQuery.h"

namespace bs::analysis {

OpOperand *ShapeQuery::operand(int64_t index) {
  return require(index >= 0 && index < inputCount()) ? &op->getOpOperand(index) : nullptr;
}

Attribute ShapeQuery::constant(int64_t index) {
  OpOperand *use = operand(index);
  return use != nullptr ? values.constant(*use) : Attribute();
}

Shape ShapeQuery::input(int64_t index) {
  const OpOperand *use = operand(index);
  if (use == nullptr)
    return {};
  Shape shape = Shape::of(use->get().getType());
  if (values.shapesFollowConstants())
    if (const auto value = dyn_cast_or_null<DenseElementsAttr>(constant(index)))
      shape = Shape::of(value.getType());
  return shape;
}

Type ShapeQuery::elementOf(int64_t index) {
  const OpOperand *use = operand(index);
  return use != nullptr ? getElementTypeOrSelf(use->get()) : Float32Type::get(op->getContext());
}

TensorType ShapeQuery::held(int64_t index) {
  const ArrayRef<TensorType> subtypes = tf::subtypesOf(elementOf(index));
  return subtypes.empty() ? TensorType() : subtypes.front();
}

std::optional<Ints> ShapeQuery::ints(int64_t index) {
  return intsOf(constant(index));
}

std::optional<int64_t> ShapeQuery::number(int64_t index) {
  return intOf(constant(index));
}

int64_t ShapeQuery::size(int64_t index) {
  const std::optional<int64_t> value = number(index);
  return value && require(*value >= 0) ? *value : unknownDim;
}

Shape ShapeQuery::spelled(int64_t index) {
  const Shape vector = input(index, 1);
  if (const std::optional<Ints> sizes = ints(index)) {
    require(llvm::all_of(*sizes, [](int64_t size) { return size >= -1; }));
    return Shape::fromSizes(*sizes);
  }
  Shape shape = Shape::ofRank(vector[0]);
  for (auto [position, size] : llvm::enumerate(shape.dims))
    size = values.element(op->getOperand(index), static_cast<int64_t>(position)).value_or(-1);
  return shape.ranked ? Shape::fromSizes(shape.dims) : shape;
}

StringRef ShapeQuery::text(StringRef name) const {
  const auto value = dyn_cast_or_null<StringAttr>(tf::attrOrDefault(op, name));
  return value ? value.getValue() : StringRef();
}

Shape ShapeQuery::shapeAttr(StringRef name, int64_t index) const {
  Attribute value = op->getAttr(name);
  if (const auto list = dyn_cast_or_null<ArrayAttr>(value))
    value = index < static_cast<int64_t>(list.size()) ? list[index] : Attribute();
  const auto shape = dyn_cast_or_null<tf::ShapeAttr>(value);
  return shape && !shape.getUnranked() ? Shape::fromSizes(shape.getShape()) : Shape();
}

Shape ShapeQuery::withRank(const Shape &shape, int64_t rank) {
  if (!isKnown(rank))
    return shape;
  return shape.ranked && require(shape.rank() == rank) ? shape : Shape::ofRank(rank);
}

int64_t ShapeQuery::merge(int64_t a, int64_t b) {
  require(a == b || !isKnown(a) || !isKnown(b));
  return isKnown(a) ? a : b;
}

Shape ShapeQuery::merge(const Shape &a, const Shape &b) {
  if (!a.ranked)
    return b;
  Shape merged = a;
  if (b.ranked && require(a.rank() == b.rank()))
    for (auto [size, other] : llvm::zip(merged.dims, b.dims))
      size = merge(size, other);
  return merged;
}

Shape ShapeQuery::mergeInputs(int64_t begin, int64_t end) {
  Shape merged;
  for (int64_t index = begin; index < end; ++index)
    merged = merge(merged, input(index));
  return merged;
}

Shape ShapeQuery::broadcast(const Shape &a, const Shape &b) {
  std::optional<Shape> result = broadcastShapes(a, b);
  require(result.has_value());
  return std::move(result).value_or(Shape());
}

int64_t ShapeQuery::divide(int64_t a, int64_t b) {
  if (isKnown(a) && isKnown(b))
    require(b > 0 && a % b == 0);
  return divideDims(a, b);
}

int64_t ShapeQuery::axis(int64_t position, int64_t rank) {
  if (!require(rank > 0 && position >= -rank && position < rank))
    return 0;
  return position < 0 ? position + rank : position;
}

void ShapeQuery::set(int64_t index, const Shape &shape) {
  const bool isValid = llvm::all_of(shape.dims, [](int64_t size) { return size >= 0 || !isKnown(size); });
  if (require(isValid && index < outputCount()))
    results[index].shape = shape;
}

void ShapeQuery::setAll(const Shape &shape) {
  for (int64_t index = 0; index < outputCount(); ++index)
    set(index, shape);
}

void ShapeQuery::setHeld(int64_t index, TensorType held) {
  if (require(index < outputCount()))
    results[index].held = held;
}

} // namespace bs::analysis
