#include "core/analysis/shapes/StridedSlice.h"

#include "core/ir/Ops.h"

#include <bitset>

namespace bs::analysis {
namespace {

/// One `begin:end:stride`. A bound that is left out has no value.
struct Range {
  std::optional<int64_t> begin;
  std::optional<int64_t> end;
  int64_t stride = 1;
};

/// The first position and the number of elements that a range takes from an axis of known size.
std::pair<int64_t, int64_t> clampRange(const Range &range, int64_t size) {
  const bool forward = range.stride > 0;
  const int64_t low = forward ? 0 : -1;
  const int64_t high = forward ? size : size - 1;
  const auto place = [&](int64_t position) {
    return std::clamp(position < 0 ? position + size : position, low, high);
  };
  const int64_t first = range.begin ? place(*range.begin) : (forward ? low : high);
  const int64_t last = range.end ? place(*range.end) : (forward ? high : low);
  const int64_t length = forward ? last - first : first - last;
  return {first, length <= 0 ? 0 : std::abs((length - 1) / range.stride) + 1};
}

} // namespace

std::optional<StridedSlice> resolveStridedSlice(Operation *op, const Shape &input,
                                                const std::optional<Ints> &begin,
                                                const std::optional<Ints> &end, ArrayRef<int64_t> strides) {
  const size_t count = strides.size();
  if (!input.ranked || count >= 32 || llvm::is_contained(strides, 0) || (begin && begin->size() != count) ||
      (end && end->size() != count))
    return std::nullopt;
  const auto maskOf = [&](StringRef name) {
    return std::bitset<32>(intAttr(op, name) & ((1LL << count) - 1));
  };
  const auto ellipsis = maskOf("ellipsis_mask");
  const auto newAxis = maskOf("new_axis_mask") & ~ellipsis;
  const auto shrink = maskOf("shrink_axis_mask");
  const auto noBegin = maskOf("begin_mask");
  const auto noEnd = maskOf("end_mask");
  const int64_t untouched = input.rank() - static_cast<int64_t>(count - (ellipsis | newAxis).count());
  if (ellipsis.count() > 1 || untouched < 0)
    return std::nullopt;

  StridedSlice slice{.begin = {}, .strides = {}, .sizes = {}, .result = Shape::scalar()};
  const auto take = [&](int64_t first, int64_t stride, int64_t size, bool keepsAxis) {
    slice.begin.push_back(first);
    slice.strides.push_back(stride);
    slice.sizes.push_back(size);
    if (keepsAxis)
      slice.result.dims.push_back(size);
  };
  const auto takeUntouched = [&] {
    for (int64_t taken = 0; taken < untouched; ++taken)
      take(0, 1, input[std::ssize(slice.sizes)], true);
  };
  const bool hasBounds = begin && end;
  for (size_t index = 0; index < count; ++index) {
    const int64_t size = input[std::ssize(slice.sizes)];
    if (ellipsis[index]) {
      takeUntouched();
    } else if (newAxis[index]) {
      slice.result.dims.push_back(1);
    } else if (shrink[index]) {
      const int64_t at = hasBounds && isKnown(size) ? (*begin)[index] : 0;
      if (isKnown(size) && (strides[index] < 0 || (hasBounds && (at < -size || at >= size))))
        return std::nullopt;
      take(at < 0 ? at + size : at, 1, 1, false);
    } else if (!isKnown(size) || (!hasBounds && !(noBegin[index] && noEnd[index]))) {
      take(0, strides[index], unknownDim, true);
    } else {
      const Range range{.begin = hasBounds && !noBegin[index] ? std::optional((*begin)[index]) : std::nullopt,
                        .end = hasBounds && !noEnd[index] ? std::optional((*end)[index]) : std::nullopt,
                        .stride = strides[index]};
      const auto [first, taken] = clampRange(range, size);
      take(first, range.stride, taken, true);
    }
  }
  if (ellipsis.none())
    takeUntouched();
  return slice;
}

} // namespace bs::analysis
