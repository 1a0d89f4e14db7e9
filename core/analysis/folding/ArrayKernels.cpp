// Kernels that move elements without looking at them. The op's shape rule has checked the axes.

#include "core/analysis/folding/Tensor.h"
#include "core/analysis/shapes/StridedSlice.h"
#include "core/ir/Ops.h"

namespace bs::analysis {
namespace {

/// Fills `output` from `source`. `locate` turns a position of the one into a position of the other.
bool take(Tensor &output, const Tensor &source, function_ref<void(Ints &)> locate) {
  bool isInside = true;
  Ints position;
  return output.generate(source.isSplat(), [&](ArrayRef<int64_t> at) {
    position.assign(at.begin(), at.end());
    locate(position);
    isInside &= llvm::equal(position, source.shape,
                            [](int64_t index, int64_t size) { return index >= 0 && index < size; });
    return isInside ? source.at(position) : Cell();
  }) && isInside;
}

bool copy(KernelCall &call) {
  for (auto [output, input] : llvm::zip(call.outputs, call.inputs)) {
    if (output.count() != input.count() || output.element != input.element)
      return false;
    output.cells = input.cells;
  }
  return call.outputs.size() <= call.inputs.size();
}

bool setInts(Tensor &output, ArrayRef<int64_t> numbers) {
  output.cells = llvm::map_to_vector(numbers, Cell::ofInteger);
  return isa<IntegerType>(output.element) && output.count() == std::ssize(numbers);
}

bool shapes(KernelCall &call) {
  return llvm::all_of(llvm::zip(call.outputs, call.inputs),
                      [](auto pair) { return setInts(std::get<0>(pair), std::get<1>(pair).shape); });
}

bool repeat(KernelCall &call, const Tensor &source) {
  return source.rank() <= call.output().rank() && take(call.output(), source, [&](Ints &at) {
           at.erase(at.begin(), at.end() - source.rank());
           for (auto [index, size] : llvm::zip(at, source.shape))
             index %= std::max<int64_t>(size, 1);
         });
}

bool transpose(KernelCall &call) {
  const Ints order = call.ints(1);
  return take(call.output(), call.inputs[0], [&](Ints &at) {
    Shape from = Shape::ofRank(std::ssize(at));
    for (const auto [axis, index] : llvm::zip(order, at))
      from = from.with(axis, index);
    at = from.dims;
  });
}

bool reverse(KernelCall &call) {
  const Ints axes = call.ints(1);
  const Shape shape(call.output().shape);
  return llvm::all_of(axes, [&](int64_t axis) { return isKnown(shape[axis]); }) &&
         take(call.output(), call.inputs[0], [&](Ints &at) {
           for (const int64_t axis : axes)
             at = Shape(at).with(axis, shape[axis] - 1 - Shape(at)[axis]).dims;
         });
}

/// Joins `parts` along `axis`, which they lack if they are stacked.
bool join(Tensor &output, ArrayRef<Tensor> parts, int64_t axis) {
  const bool allEqual = llvm::all_of(
      parts, [&](const Tensor &part) { return part.isSplat() && part[0].bits == parts[0][0].bits; });
  if (allEqual || output.count() == 0)
    return output.generate(true, [&](ArrayRef<int64_t>) { return parts[0][0]; });
  const int64_t rows = Shape(output.shape).slice(0, axis).elementCount();
  for (int64_t row = 0; output.count() <= mostElements && row < rows; ++row)
    for (const Tensor &part : parts)
      for (int64_t width = part.count() / rows, column = 0; column < width; ++column)
        output.cells.push_back(part[row * width + column]);
  return !output.cells.empty();
}

/// The inverse of `join`.
bool cut(MutableArrayRef<Tensor> parts, const Tensor &input, int64_t axis) {
  if (input.isSplat() || input.count() == 0)
    return llvm::all_of(parts, [&](Tensor &part) {
      return part.generate(true, [&](ArrayRef<int64_t>) { return input[0]; });
    });
  const int64_t rows = Shape(input.shape).slice(0, axis).elementCount();
  const Cell *next = input.cells.begin();
  for (int64_t row = 0; row < rows; ++row)
    for (Tensor &part : parts) {
      part.cells.append(next, next + part.count() / rows);
      next += part.count() / rows;
    }
  return true;
}

bool slice(KernelCall &call) {
  const Ints begin = call.ints(1);
  return take(call.output(), call.inputs[0], [&](Ints &at) {
    for (auto [index, first] : llvm::zip(at, begin))
      index = addDims(index, first);
  });
}

bool stridedSlice(KernelCall &call) {
  const Tensor &input = call.inputs[0];
  const auto taken =
      resolveStridedSlice(call.op, Shape(input.shape), call.ints(1), call.ints(2), call.ints(3));
  if (!taken)
    return false;
  call.output().shape = taken->sizes;
  const bool succeeded = take(call.output(), input, [&](Ints &at) {
    for (auto [index, first, stride] : llvm::zip(at, taken->begin, taken->strides))
      index = first + index * stride;
  });
  call.output().shape = taken->result.dims;
  return succeeded;
}

bool gather(KernelCall &call) {
  const Tensor &table = call.inputs[0];
  const Tensor &indices = call.inputs[1];
  const int64_t axis = call.inputs.size() > 2 ? call.axis(2, table.rank()) : 0;
  return intAttr(call.op, "batch_dims") == 0 && take(call.output(), table, [&](Ints &at) {
           const int64_t index = indices.at(ArrayRef(at).slice(axis, indices.rank())).integer();
           at.insert(at.erase(at.begin() + axis, at.begin() + axis + indices.rank()), index);
         });
}

bool gatherSlices(KernelCall &call) {
  const Tensor &indices = call.inputs[1];
  return take(call.output(), call.inputs[0], [&](Ints &at) {
    Ints row(ArrayRef(at).take_front(indices.rank() - 1));
    at.erase(at.begin(), at.begin() + std::ssize(row));
    for (row.push_back(0); row.back() < indices.shape.back(); ++row.back())
      at.insert(at.begin() + row.back(), indices.at(row).integer());
  });
}

bool pad(KernelCall &call) {
  const Tensor &input = call.inputs[0];
  const Ints paddings = call.ints(1);
  if (call.inputs.size() > 2 ? !call.inputs[2].isSplat() : !input.isNumeric())
    return false;
  return call.output().generate(false, [&](ArrayRef<int64_t> at) {
    Ints inner(at);
    for (auto [axis, index] : llvm::enumerate(inner)) {
      index -= paddings[2 * axis];
      if (index < 0 || index >= input.shape[axis])
        return call.inputs.size() > 2 ? call.inputs[2][0] : Cell();
    }
    return input.at(inner);
  });
}

bool oneHot(KernelCall &call) {
  const int64_t rank = call.output().rank();
  const int64_t axis = (intAttr(call.op, "axis") + rank) % rank;
  return call.inputs[2].isSplat() && call.inputs[3].isSplat() &&
         call.output().generate(false, [&](ArrayRef<int64_t> at) {
           Ints outer(at);
           outer.erase(outer.begin() + axis);
           return call.inputs[call.inputs[0].at(outer).integer() == at[axis] ? 2 : 3][0];
         });
}

bool bandOfMatrix(KernelCall &call) {
  const Tensor &input = call.inputs[0];
  const int64_t below = Shape(call.ints(1))[0];
  const int64_t above = Shape(call.ints(2))[0];
  return input.rank() >= 2 && input.isNumeric() && call.output().generate(false, [&](ArrayRef<int64_t> at) {
    const int64_t offset = at.back() - at.drop_back().back();
    return (below < 0 || -offset <= below) && (above < 0 || offset <= above) ? input.at(at) : Cell();
  });
}

bool matrixFromDiagonal(KernelCall &call) {
  const Tensor &diagonal = call.inputs[0];
  return diagonal.rank() >= 1 && call.ints(1) == Ints{0} && call.inputs[4].isSplat() &&
         call.output().generate(false, [&](ArrayRef<int64_t> at) {
           const bool isOnIt = at.back() == at.drop_back().back() && at.back() < diagonal.shape.back();
           return isOnIt ? diagonal.at(at.drop_back()) : call.inputs[4][0];
         });
}

bool invertPermutation(KernelCall &call) {
  const Ints order = call.ints(0);
  Ints inverse(order.size(), -1);
  for (const auto [position, index] : llvm::enumerate(order))
    if (index >= 0 && index < std::ssize(order))
      inverse[index] = static_cast<int64_t>(position);
  return !llvm::is_contained(inverse, -1) && setInts(call.output(), inverse);
}

bool stitch(KernelCall &call) {
  Tensor &output = call.output();
  if (!output.isNumeric() || !output.generate(false, [](ArrayRef<int64_t>) { return Cell(); }))
    return false;
  const int64_t width = Shape(output.shape).slice(1).elementCount();
  const size_t parts = call.inputs.size() / 2;
  for (size_t part = 0; part < parts; ++part) {
    const Tensor &data = call.inputs[parts + part];
    int64_t next = 0;
    for (const int64_t row : call.ints(part)) {
      if (row < 0 || next + width > data.count())
        return false;
      for (int64_t column = 0; column < width; ++column)
        output.cells[row * width + column] = data[next++];
    }
  }
  return true;
}

bool where(KernelCall &call) {
  const Tensor &input = call.inputs[0];
  Tensor &output = call.output();
  return input.isNumeric() && forEachPosition(input.shape, [&](ArrayRef<int64_t> at) {
           if (input.isReal() ? input.at(at).real() == 0 : input.at(at).bits == 0)
             return;
           ++output.shape[0];
           llvm::append_range(output.cells, llvm::map_range(at, Cell::ofInteger));
         });
}

bool difference(KernelCall &call) {
  if (!isa<IntegerType>(call.output().element) ||
      std::max(call.inputs[0].count(), call.inputs[1].count()) > mostElements)
    return false;
  Ints dropped = call.ints(1);
  llvm::sort(dropped);
  Ints kept;
  Ints positions;
  const Ints all = call.ints(0);
  for (const auto [position, number] : llvm::enumerate(all))
    if (!llvm::binary_search(dropped, number)) {
      kept.push_back(number);
      positions.push_back(static_cast<int64_t>(position));
    }
  call.outputs[0].shape = call.outputs[1].shape = {std::ssize(kept)};
  return setInts(call.outputs[0], kept) && setInts(call.outputs[1], positions);
}

bool bitcast(KernelCall &call) {
  Tensor &output = call.output();
  const auto isBytes = [](const Tensor &tensor) {
    return tensor.isNumeric() && tensor.element.getIntOrFloatBitWidth() % 8 == 0;
  };
  if (!isBytes(output) || !isBytes(call.inputs[0]) || output.count() > mostElements)
    return false;
  const ArrayRef<char> raw = call.inputs[0].toAttribute().getRawData();
  std::vector<char> bytes(output.count() * output.element.getIntOrFloatBitWidth() / 8);
  for (size_t index = 0; index < bytes.size() && !raw.empty(); ++index)
    bytes[index] = raw[index % raw.size()];
  output = Tensor::read(
      DenseElementsAttr::getFromRawBuffer(RankedTensorType::get(output.shape, output.element), bytes));
  return true;
}

} // namespace

void addArrayKernels(KernelTable &kernels) {
  kernels.add("Reshape ExpandDims Squeeze StopGradient PreventGradient Snapshot IdentityN EnsureShape "
              "PlaceholderWithDefault",
              copy);
  kernels.add("Shape ShapeN", shapes);
  kernels.add("Size", [](KernelCall &call) { return setInts(call.output(), call.inputs[0].count()); });
  kernels.add("Rank", [](KernelCall &call) { return setInts(call.output(), call.inputs[0].rank()); });
  kernels.add("BroadcastArgs", [](KernelCall &call) {
    const auto common = broadcastShapes(Shape(call.ints(0)), Shape(call.ints(1)));
    return common && setInts(call.output(), common->dims);
  });
  kernels.add("Tile BroadcastTo", [](KernelCall &call) { return repeat(call, call.inputs[0]); });
  kernels.add("Fill", [](KernelCall &call) { return repeat(call, call.inputs[1]); });
  kernels.add("Transpose", transpose);
  kernels.add("ReverseV2", reverse);
  kernels.add("Pack",
              [](KernelCall &call) { return join(call.output(), call.inputs, intAttr(call.op, "axis")); });
  kernels.add("Concat", [](KernelCall &call) {
    return join(call.output(), ArrayRef(call.inputs).drop_front(), call.ints(0)[0]);
  });
  kernels.add("ConcatV2", [](KernelCall &call) {
    return join(call.output(), ArrayRef(call.inputs).drop_back(), call.ints(call.inputs.size() - 1)[0]);
  });
  kernels.add("Unpack",
              [](KernelCall &call) { return cut(call.outputs, call.inputs[0], intAttr(call.op, "axis")); });
  kernels.add("Split", [](KernelCall &call) {
    return cut(call.outputs, call.inputs[1], call.axis(0, call.output().rank()));
  });
  kernels.add("SplitV", [](KernelCall &call) {
    return cut(call.outputs, call.inputs[0], call.axis(2, call.output().rank()));
  });
  kernels.add("Slice", slice);
  kernels.add("StridedSlice", stridedSlice);
  kernels.add("Gather GatherV2", gather);
  kernels.add("GatherNd", gatherSlices);
  kernels.add("Pad PadV2", pad);
  kernels.add("OneHot", oneHot);
  kernels.add("MatrixBandPart", bandOfMatrix);
  kernels.add("MatrixDiagV3", matrixFromDiagonal);
  kernels.add("InvertPermutation", invertPermutation);
  kernels.add("DynamicStitch", stitch);
  kernels.add("Where", where);
  kernels.add("ListDiff", difference);
  kernels.add("Bitcast", bitcast);
}

} // namespace bs::analysis
