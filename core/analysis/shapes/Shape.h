#pragma once

#include "core/analysis/Constants.h"

namespace bs::analysis {

constexpr int64_t unknownDim = ShapedType::kDynamic;

inline bool isKnown(int64_t dim) {
  return dim != unknownDim;
}

/// Arithmetic on sizes. The result is unknown if an operand that matters is, or if it overflows.
int64_t addDims(int64_t a, int64_t b);
int64_t multiplyDims(int64_t a, int64_t b);
int64_t divideDims(int64_t a, int64_t b);

/// What is known of a tensor's shape. Every access is safe: what is out of range is unknown.
struct Shape {
  Ints dims;
  bool ranked = false;

  Shape() = default;
  explicit Shape(ArrayRef<int64_t> sizes) : dims(sizes), ranked(true) {}

  static Shape of(Type type);
  static Shape of(std::initializer_list<int64_t> sizes) { return Shape(ArrayRef(sizes)); }
  static Shape scalar() { return Shape(ArrayRef<int64_t>()); }
  /// Unknown sizes; unranked if `rank` is unknown too.
  static Shape ofRank(int64_t rank);
  /// From a list in which a negative number stands for an unknown size.
  static Shape fromSizes(ArrayRef<int64_t> sizes);

  int64_t rank() const { return ranked ? static_cast<int64_t>(dims.size()) : unknownDim; }
  bool isStatic() const { return ranked && ShapedType::isStaticShape(dims); }
  int64_t elementCount() const;

  /// Negative positions count from the end.
  int64_t operator[](int64_t position) const;
  Shape with(int64_t position, int64_t size) const;
  Shape slice(int64_t begin, int64_t end = std::numeric_limits<int64_t>::max()) const;
  Shape operator+(const Shape &tail) const;
  bool operator==(const Shape &other) const = default;

  TensorType tensorOf(Type element) const;
};

/// The shape that `a` and `b` broadcast to, or nothing if they cannot.
std::optional<Shape> broadcastShapes(const Shape &a, const Shape &b);

} // namespace bs::analysis
