#pragma once

#include "core/analysis/shapes/Shape.h"

namespace bs::analysis {

/// The elements that a `tf.StridedSlice` takes.
struct StridedSlice {
  Ints begin;   ///< For each axis of the input.
  Ints strides; ///< For each axis of the input.
  Ints sizes;   ///< For each axis of the input, before axes are added or dropped.
  Shape result;
};

/// Resolves the masks and negative positions of `op`. Nothing if the slice is invalid.
std::optional<StridedSlice> resolveStridedSlice(Operation *op, const Shape &input,
                                                const std::optional<Ints> &begin,
                                                const std::optional<Ints> &end, ArrayRef<int64_t> strides);

} // namespace bs::analysis
