#include "core/analysis/shapes/Shape.h"

namespace bs::analysis {
namespace {

constexpr int64_t highestRank = 254;

} // namespace

int64_t addDims(int64_t a, int64_t b) {
  int64_t sum = 0;
  return isKnown(a) && isKnown(b) && llvm::AddOverflow(a, b, sum) == 0 ? sum : unknownDim;
}

int64_t multiplyDims(int64_t a, int64_t b) {
  if (a == 0 || b == 0)
    return 0;
  int64_t product = 0;
  return isKnown(a) && isKnown(b) && llvm::MulOverflow(a, b, product) == 0 ? product : unknownDim;
}

int64_t divideDims(int64_t a, int64_t b) {
  return isKnown(a) && b > 0 ? a / b : unknownDim;
}

Shape Shape::of(Type type) {
  const auto tensor = dyn_cast_or_null<RankedTensorType>(type);
  return tensor ? Shape(tensor.getShape()) : Shape();
}

Shape Shape::ofRank(int64_t rank) {
  return rank >= 0 && rank <= highestRank ? Shape(Ints(rank, unknownDim)) : Shape();
}

Shape Shape::fromSizes(ArrayRef<int64_t> sizes) {
  Shape shape(sizes);
  for (int64_t &size : shape.dims)
    if (size < 0)
      size = unknownDim;
  return shape;
}

int64_t Shape::elementCount() const {
  int64_t count = ranked ? 1 : unknownDim;
  for (const int64_t size : dims)
    count = multiplyDims(count, size);
  return count;
}

int64_t Shape::operator[](int64_t position) const {
  if (!ranked || position < -rank() || position >= rank())
    return unknownDim;
  return dims[position < 0 ? position + rank() : position];
}

Shape Shape::with(int64_t position, int64_t size) const {
  Shape changed = *this;
  if (ranked && position >= -rank() && position < rank())
    changed.dims[position < 0 ? position + rank() : position] = size;
  return changed;
}

Shape Shape::slice(int64_t begin, int64_t end) const {
  if (!ranked)
    return {};
  const auto place = [&](int64_t at) { return std::clamp<int64_t>(at < 0 ? at + rank() : at, 0, rank()); };
  return Shape(ArrayRef(dims).take_front(std::max(place(begin), place(end))).drop_front(place(begin)));
}

Shape Shape::operator+(const Shape &tail) const {
  if (!ranked || !tail.ranked)
    return {};
  Shape joined = *this;
  joined.dims.append(tail.dims);
  return joined;
}

TensorType Shape::tensorOf(Type element) const {
  if (ranked)
    return RankedTensorType::get(dims, element);
  return UnrankedTensorType::get(element);
}

std::optional<Shape> broadcastShapes(const Shape &a, const Shape &b) {
  if (!a.ranked || !b.ranked)
    return Shape();
  Shape result = a.rank() >= b.rank() ? a : b;
  for (int64_t back = 1; back <= std::min(a.rank(), b.rank()); ++back) {
    const int64_t x = a[-back];
    const int64_t y = b[-back];
    int64_t &size = result.dims[result.rank() - back];
    if (x == 1 || y == 1)
      size = x == 1 ? y : x;
    else if (!isKnown(x) || !isKnown(y))
      size = std::max(x, y) > 1 ? std::max(x, y) : unknownDim;
    else if (x != y)
      return std::nullopt;
  }
  return result;
}

} // namespace bs::analysis
