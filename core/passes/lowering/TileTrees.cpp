#include "core/passes/lowering/TileTrees.h"

#include "core/analysis/Constants.h"
#include "core/analysis/shapes/Shape.h"
#include "core/ir/AttrNames.h"

namespace bs::passes {
namespace {

using analysis::isKnown;
using analysis::Shape;

Type withSize(Type type, int64_t axis, int64_t size) {
  const Shape shape = Shape::of(type);
  return shape.ranked ? shape.with(axis, size).tensorOf(getElementTypeOrSelf(type)) : type;
}

Value axisConstant(OpBuilder &builder, Location loc, size_t axis) {
  return createConst(builder, loc, analysis::intScalar(builder.getI32Type(), static_cast<int64_t>(axis)));
}

/// The ops that cut a broadcast weight carry its mark.
Value marked(Value value, Attribute mark) {
  if (mark)
    value.getDefiningOp()->setAttr(attr::iciWeightDistribution, mark);
  return value;
}

Value padded(OpBuilder &builder, Location loc, Value value, int64_t axis, int64_t size) {
  const Shape shape = Shape::of(value.getType());
  SmallVector<int64_t> amounts(2 * shape.rank());
  amounts[2 * axis + 1] = size - shape[axis];
  const Value padding =
      createConst(builder, loc, analysis::intTensor({shape.rank(), 2}, builder.getI64Type(), amounts));
  return createOp(builder, loc, "tf.Pad", withSize(value.getType(), axis, size), {value, padding})
      ->getResult(0);
}

} // namespace

Type tileTypeOf(Type whole, const Sharding &sharding) {
  if (sharding.kind != Sharding::Kind::Tiled)
    return whole;
  for (const auto [axis, count] : llvm::enumerate(sharding.tilesPerDimension()))
    whole = withSize(whole, static_cast<int64_t>(axis),
                     tileSize(Shape::of(whole)[static_cast<int64_t>(axis)], count));
  return whole;
}

FailureOr<SmallVector<Value>> splitIntoTiles(OpBuilder &builder, Operation *cluster, Value whole,
                                             const Sharding &sharding, bool mayPad) {
  const Location loc = cluster->getLoc();
  const Shape shape = Shape::of(whole.getType());
  const Attribute mark = whole.getDefiningOp() != nullptr
                             ? whole.getDefiningOp()->getAttr(attr::iciWeightDistribution)
                             : nullptr;
  SmallVector<Value> tiles = {whole};
  for (const auto [position, count] : llvm::enumerate(sharding.tilesPerDimension())) {
    const auto axis = static_cast<int64_t>(position);
    if (count == 1)
      continue;
    const bool isUneven = isKnown(shape[axis]) && shape[axis] % count != 0;
    if (isUneven && (!mayPad || !shape.isStatic()))
      return cluster->emitError() << "incorrect input sharding configuration received. " << axis
                                  << "-th dimension of the input must be evenly divisible by " << count;
    const int64_t size = tileSize(shape[axis], count);
    for (Value part : std::exchange(tiles, {})) {
      if (isUneven)
        part = marked(padded(builder, loc, part, axis, size * count), mark);
      Operation *split =
          createOp(builder, loc, "tf.Split", SmallVector<Type>(count, withSize(part.getType(), axis, size)),
                   {marked(axisConstant(builder, loc, axis), mark), part},
                   builder.getNamedAttr("num_split", builder.getI32IntegerAttr(static_cast<int32_t>(count))));
      marked(split->getResult(0), mark);
      llvm::append_range(tiles, split->getResults());
    }
  }
  return tiles;
}

Value joinTiles(OpBuilder &builder, Location loc, ArrayRef<Value> tiles, const Sharding &sharding,
                Type whole) {
  SmallVector<Value> parts(tiles);
  const std::span<const int64_t> counts = sharding.tilesPerDimension();
  for (auto axis = std::ssize(counts); axis-- > 0;) {
    if (counts[axis] == 1)
      continue;
    const SmallVector<Value> smaller = std::exchange(parts, {});
    for (size_t first = 0; first < smaller.size(); first += counts[axis]) {
      SmallVector<Value> operands = {axisConstant(builder, loc, axis)};
      llvm::append_range(operands, ArrayRef(smaller).slice(first, counts[axis]));
      const Type tile = smaller[first].getType();
      parts.push_back(
          createOp(builder, loc, "tf.Concat",
                   withSize(tile, axis, analysis::multiplyDims(Shape::of(tile)[axis], counts[axis])),
                   operands)
              ->getResult(0));
    }
  }
  const Shape shape = Shape::of(whole);
  if (Shape::of(parts.front().getType()) == shape)
    return parts.front();
  // A size of -1 keeps all of a dimension that is not known.
  SmallVector<int64_t> sizes(shape.dims);
  llvm::replace(sizes, analysis::unknownDim, int64_t{-1});
  const Value begin = createConst(
      builder, loc, analysis::intVector(builder.getI64Type(), SmallVector<int64_t>(sizes.size())));
  return createOp(builder, loc, "tf.Slice", whole,
                  {parts.front(), begin,
                   createConst(builder, loc, analysis::intVector(builder.getI64Type(), sizes))})
      ->getResult(0);
}

} // namespace bs::passes
