// Shape rules of the ops that only TPU and XLA graphs have.

#include "core/analysis/shapes/ShapeQuery.h"

#include <google/protobuf/unknown_field_set.h>
#include <llvm/Support/LEB128.h>

namespace bs::analysis {
namespace {

/// One of XLA's messages of dimension numbers, all of whose fields are integers or lists of them.
class DimensionNumbers {
public:
  DimensionNumbers(ShapeQuery &q, StringRef attr) {
    const StringRef bytes = q.text(attr);
    q.require(fields.ParseFromArray(bytes.data(), static_cast<int>(bytes.size())));
  }

  Ints list(int number) const {
    Ints values;
    for (int index = 0; index < fields.field_count(); ++index) {
      const google::protobuf::UnknownField &field = fields.field(index);
      if (field.number() != number)
        continue;
      if (field.type() == google::protobuf::UnknownField::TYPE_VARINT)
        values.push_back(static_cast<int64_t>(field.varint()));
      else if (field.type() == google::protobuf::UnknownField::TYPE_LENGTH_DELIMITED)
        appendPacked(field.length_delimited(), values);
    }
    return values;
  }

  int64_t one(int number) const {
    const Ints values = list(number);
    return values.empty() ? 0 : values.back();
  }

private:
  static void appendPacked(StringRef bytes, Ints &values) {
    const char *error = nullptr;
    for (const uint8_t *next = bytes.bytes_begin(); next < bytes.bytes_end() && error == nullptr;)
      values.push_back(static_cast<int64_t>(llvm::decodeULEB128AndInc(next, bytes.bytes_end(), &error)));
  }

  google::protobuf::UnknownFieldSet fields;
};

Shape without(const Shape &shape, ArrayRef<int64_t> axes) {
  Shape rest = Shape::scalar();
  for (int64_t axis = 0; axis < shape.rank(); ++axis)
    if (!llvm::is_contained(axes, axis))
      rest.dims.push_back(shape[axis]);
  return rest;
}

Shape constantList(ShapeQuery &q, int64_t index) {
  const auto numbers = q.ints(index);
  return q.require(numbers.has_value()) ? Shape(numbers.value_or(Ints())) : Shape();
}

/// The constant operands that describe a window. A missing entry is unknown.
struct XlaWindow {
  Shape strides, padding, inputDilations, windowDilations;

  int64_t positions(int64_t axis, int64_t length, int64_t size) const {
    const auto dilated = [](int64_t count, int64_t gap) {
      return count == 0 ? 0 : addDims(multiplyDims(addDims(count, -1), gap), 1);
    };
    const int64_t padded =
        addDims(dilated(length, inputDilations[axis]), addDims(padding[2 * axis], padding[2 * axis + 1]));
    const int64_t room = addDims(padded, multiplyDims(-1, dilated(size, windowDilations[axis])));
    return isKnown(room) && room < 0 ? 0 : addDims(divideDims(room, strides[axis]), 1);
  }
};

void reduceWindow(ShapeQuery &q) {
  Shape output = q.input(0);
  if (!q.require(output.isStatic()))
    return;
  const Shape sizes = constantList(q, 2);
  const XlaWindow window{constantList(q, 3), constantList(q, 6), constantList(q, 4), constantList(q, 5)};
  for (int64_t axis = 0; axis < output.rank(); ++axis)
    output.dims[axis] = window.positions(axis, output[axis], sizes[axis]);
  q.set(output);
}

void convolve(ShapeQuery &q) {
  enum Field : uint8_t {
    KernelOutput = 4,
    KernelSpatial = 6,
    InputBatch = 7,
    OutputBatch = 9,
    OutputFeature = 10,
    InputSpatial = 11,
    OutputSpatial = 12
  };
  const Shape input = q.input(0);
  const Shape kernel = q.input(1);
  if (!q.require(input.isStatic() && kernel.isStatic()))
    return;
  const DimensionNumbers numbers(q, "dimension_numbers");
  const XlaWindow window{constantList(q, 2), constantList(q, 3), constantList(q, 4), constantList(q, 5)};
  const int64_t batch = divideDims(input[numbers.one(InputBatch)], intAttr(q.op, "batch_group_count", 1));
  Shape output = Shape::ofRank(input.rank())
                     .with(numbers.one(OutputBatch), batch)
                     .with(numbers.one(OutputFeature), kernel[numbers.one(KernelOutput)]);
  const Shape from(numbers.list(InputSpatial));
  const Shape over(numbers.list(KernelSpatial));
  const Shape to(numbers.list(OutputSpatial));
  for (int64_t axis = 0; axis < to.rank(); ++axis)
    output = output.with(to[axis], window.positions(axis, input[from[axis]], kernel[over[axis]]));
  q.set(output);
}

void gather(ShapeQuery &q) {
  enum Field : uint8_t { OffsetAxes = 1, CollapsedAxes = 2, IndexAxis = 4, BatchingAxes = 5 };
  if (!q.require(q.input(0).isStatic() && q.input(1).isStatic()))
    return;
  const DimensionNumbers numbers(q, "dimension_numbers");
  Ints dropped = numbers.list(CollapsedAxes);
  dropped.append(numbers.list(BatchingAxes));
  const Shape slice = without(constantList(q, 2), dropped);
  const Shape batch = without(q.input(1), numbers.one(IndexAxis));
  const Ints offsets = numbers.list(OffsetAxes);
  Shape output = Shape::scalar();
  for (int64_t axis = 0, taken = 0; axis < slice.rank() + batch.rank(); ++axis)
    output.dims.push_back(llvm::is_contained(offsets, axis) ? slice[taken++] : batch[axis - taken]);
  q.set(output);
}

void dot(ShapeQuery &q) {
  enum Field : uint8_t { LeftContracted = 1, RightContracted, LeftBatch, RightBatch };
  const Shape left = q.input(0);
  const Shape right = q.input(1);
  if (!left.ranked || !right.ranked)
    return;
  const DimensionNumbers numbers(q, "dimension_numbers");
  Ints leftAxes = numbers.list(LeftBatch);
  Ints rightAxes = numbers.list(RightBatch);
  Shape batch = Shape::scalar();
  for (const auto [a, b] : llvm::zip(leftAxes, rightAxes))
    batch.dims.push_back(q.merge(left[a], right[b]));
  leftAxes.append(numbers.list(LeftContracted));
  rightAxes.append(numbers.list(RightContracted));
  q.set(batch + without(left, leftAxes) + without(right, rightAxes));
}

void pad(ShapeQuery &q) {
  Shape output = q.input(0);
  if (!q.ints(2) || !q.ints(3) || !q.ints(4))
    return q.set(Shape::ofRank(output.rank()));
  const Shape low = constantList(q, 2);
  const Shape high = constantList(q, 3);
  const Shape interior = constantList(q, 4);
  for (int64_t axis = 0; axis < output.rank(); ++axis) {
    const int64_t gaps = output[axis] > 0 ? multiplyDims(output[axis] - 1, interior[axis]) : 0;
    output.dims[axis] = addDims(addDims(output[axis], gaps), addDims(low[axis], high[axis]));
  }
  q.set(output);
}

void replicatedInput(ShapeQuery &q) {
  q.set(q.mergeInputs(0, q.inputCount()));
  for (int64_t index = 0; index < q.inputCount(); ++index)
    if (const TensorType held = q.held(index))
      q.setHeld(0, held);
}

/// How many parts each axis is cut into, for both versions of the partitioning ops.
Ints partitionsOf(ShapeQuery &q, int64_t parts) {
  if (tf::infoOf(q.op)->name.ends_with("V2"))
    return q.intsAttr("partition_dims");
  const int64_t axis = q.intAttr("partition_dim");
  Ints counts(Shape::ofRank(addDims(axis, 1)).dims.size(), 1);
  if (!counts.empty())
    counts.back() = parts;
  return counts;
}

Shape joinParts(Shape part, ArrayRef<int64_t> counts) {
  for (auto [size, count] : llvm::zip(part.dims, counts))
    size = multiplyDims(size, count);
  return part;
}

Shape cutIntoParts(ShapeQuery &q, Shape whole, ArrayRef<int64_t> counts) {
  for (auto [size, count] : llvm::zip(whole.dims, counts))
    size = q.divide(size, count);
  return whole;
}

void partitionedInput(ShapeQuery &q) {
  const Ints counts = partitionsOf(q, q.inputCount());
  const Shape part = q.mergeInputs(0, q.inputCount());
  q.set(tf::isResource(q.op->getResult(0)) ? part : joinParts(part, counts));
  for (int64_t index = 0; index < q.inputCount(); ++index)
    if (const TensorType held = q.held(index)) {
      // TensorFlow gives the handle the shape of what it holds.
      q.set(joinParts(Shape::of(held), counts));
      q.setHeld(0, joinParts(Shape::of(held), counts).tensorOf(held.getElementType()));
    }
}

Shape withPaddings(const ShapeQuery &q, Shape shape, int64_t sign) {
  const Ints paddings = q.intsAttr("paddings");
  for (auto [size, padding] : llvm::zip(shape.dims, paddings))
    size = addDims(size, multiplyDims(sign, padding));
  return shape;
}

void splitInTiles(ShapeQuery &q, const Shape &whole) {
  q.setAll(cutIntoParts(q, withPaddings(q, whole, 1), q.intsAttr("num_splits")));
}

void allToAll(ShapeQuery &q) {
  Shape output = q.input(0);
  if (!output.ranked)
    return;
  const int64_t count = q.intAttr("split_count");
  const int64_t joined = q.axis(q.intAttr("concat_dimension"), output.rank());
  const int64_t cut = q.axis(q.intAttr("split_dimension"), output.rank());
  output = output.with(joined, multiplyDims(output[joined], count));
  q.set(output.with(cut, q.divide(output[cut], count)));
}

void fullToShard(ShapeQuery &q) {
  enum Field : uint8_t { Kind = 1, TileCounts = 3 };
  constexpr int64_t tiled = 3;
  const DimensionNumbers sharding(q, "manual_sharding");
  Shape output = q.input(0);
  const Shape counts(sharding.list(TileCounts));
  const int64_t only = q.intAttr("dim");
  for (int64_t axis = 0; sharding.one(Kind) == tiled && axis < output.rank(); ++axis)
    if (only < 0 || only == axis)
      output.dims[axis] = divideDims(addDims(output[axis], addDims(counts[axis], -1)), counts[axis]);
  q.set(output);
}

void setDynamicSize(ShapeQuery &q) {
  const Shape input = q.input(0);
  const auto axis = q.number(1);
  q.set(axis ? input.with(*axis, unknownDim) : Shape::ofRank(input.rank()));
}

} // namespace

void addXlaShapes(ShapeRuleTable &rules) {
  rules.add("XlaReduceWindow", {reduceWindow});
  rules.add("XlaConvV2", {convolve});
  rules.add("XlaGather", {gather});
  rules.add("XlaDot XlaDotV2", {dot});
  rules.add("XlaPad", {pad});
  rules.add("XlaSetDynamicDimensionSize", {setDynamicSize});
  rules.add("XlaSpmdFullToShardShape", {fullToShard});
  rules.add("XlaSplitND", {[](ShapeQuery &q) { splitInTiles(q, q.input(0)); }});
  rules.add("ReadVariableXlaSplitND", {[](ShapeQuery &q) { splitInTiles(q, Shape::of(q.held(0))); }});
  rules.add(
      "XlaConcatND", {[](ShapeQuery &q) {
        q.set(withPaddings(q, joinParts(q.mergeInputs(0, q.inputCount()), q.intsAttr("num_concats")), -1));
      }});
  rules.add("AllToAll", {allToAll});
  rules.add("TPUReplicatedInput", {replicatedInput});
  rules.add("TPUReplicatedOutput", {[](ShapeQuery &q) { q.setAll(q.input(0)); }});
  rules.add("TPUPartitionedInput TPUPartitionedInputV2", {partitionedInput});
  rules.add("TPUPartitionedOutput TPUPartitionedOutputV2",
            {[](ShapeQuery &q) { q.setAll(cutIntoParts(q, q.input(0), partitionsOf(q, q.outputCount()))); }});
}

} // namespace bs::analysis
