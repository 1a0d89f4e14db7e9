// Shape rules of the ops that pick elements by position.

#include "core/analysis/shapes/ShapeQuery.h"
#include "core/analysis/shapes/StridedSlice.h"

namespace bs::analysis {
namespace {

void slice(ShapeQuery &q) {
  const int64_t rank = q.merge(q.input(1, 1)[0], q.input(2, 1)[0]);
  const Shape input = q.input(0, rank);
  const auto sizes = q.ints(2);
  if (!sizes)
    return q.set(input.ranked ? q.withRank(q.spelled(2), input.rank()) : Shape());
  const Shape begin = q.spelled(1);
  Shape output(*sizes);
  for (int64_t axis = 0; axis < output.rank(); ++axis)
    if (output[axis] == -1)
      output.dims[axis] = addDims(input[axis], multiplyDims(-1, begin[axis]));
  q.set(output);
}

void stridedSlice(ShapeQuery &q) {
  const Shape input = q.input(0);
  const auto strides = q.ints(3);
  if (!strides || !input.ranked)
    return;
  const auto taken = resolveStridedSlice(q.op, input, q.ints(1), q.ints(2), *strides);
  q.require(taken.has_value());
  if (taken)
    q.set(taken->result);
  q.setHeld(0, q.held(0));
}

Shape gathered(ShapeQuery &q, const Shape &table, int64_t axis, int64_t batchDims) {
  const Shape indices = q.input(1);
  if (!table.ranked || !indices.ranked)
    return {};
  axis = q.axis(axis, table.rank());
  q.require(batchDims >= -indices.rank() && batchDims <= indices.rank());
  return table.slice(0, axis) + indices.slice(batchDims) + table.slice(axis + 1);
}

void gatherOnAxis(ShapeQuery &q) {
  const Shape table = q.input(0);
  const int64_t batchDims = q.intAttr("batch_dims");
  if (const auto axis = q.number(2))
    return q.set(gathered(q, table, *axis, batchDims));
  q.set(Shape::ofRank(
      addDims(addDims(table.rank(), q.input(1).rank()), multiplyDims(-1, addDims(batchDims, 1)))));
}

void gatherSlices(ShapeQuery &q, const Shape &table) {
  const Shape indices = q.input(1);
  const int64_t depth = indices[-1];
  if (table.ranked && isKnown(depth) && q.require(depth <= table.rank()))
    q.set(indices.slice(0, -1) + table.slice(depth));
}

void oneHot(ShapeQuery &q) {
  const Shape indices = q.input(0);
  if (!indices.ranked)
    return;
  const int64_t axis = q.axis(q.intAttr("axis"), indices.rank() + 1);
  q.set(indices.slice(0, axis) + Shape::of({q.size(1)}) + indices.slice(axis));
}

void dynamicStitch(ShapeQuery &q) {
  const int64_t parts = q.inputCount() / 2;
  Shape item;
  int64_t highest = -1;
  bool allKnown = true;
  for (int64_t part = 0; part < parts; ++part) {
    const auto indices = q.ints(part);
    allKnown &= indices.has_value();
    for (const int64_t index : indices.value_or(Ints()))
      highest = std::max(highest, index);
    if (const Shape shape = q.input(part); shape.ranked)
      item = q.merge(item, q.input(parts + part).slice(shape.rank()));
  }
  q.set(Shape::of({allKnown ? addDims(highest, 1) : unknownDim}) + item);
}

void dynamicPartition(ShapeQuery &q) {
  if (const Shape partitions = q.input(1); partitions.ranked)
    q.setAll(Shape::of({unknownDim}) + q.input(0).slice(partitions.rank()));
}

void unsortedSegments(ShapeQuery &q) {
  if (const Shape segments = q.input(1); segments.ranked)
    q.set(Shape::of({q.size(2)}) + q.input(0).slice(segments.rank()));
}

/// One row for each segment. `countOperand` holds their number, if the op has so many operands.
void sortedSegments(ShapeQuery &q, int64_t countOperand) {
  q.set(q.input(0).with(0, countOperand < q.inputCount() ? q.size(countOperand) : unknownDim));
}

void topK(ShapeQuery &q) {
  q.setAll(q.input(0).with(-1, q.inputCount() > 1 ? q.size(1) : q.intAttr("k")));
}

void approximateTopK(ShapeQuery &q) {
  const int64_t size = q.flag("aggregate_to_topk") ? q.intAttr("k") : unknownDim;
  q.setAll(q.input(0).with(q.intAttr("reduction_dimension"), size));
}

void uniqueOnAxis(ShapeQuery &q) {
  const Shape input = q.input(0);
  const auto axes = q.ints(1);
  q.setAll(Shape::of({unknownDim}));
  if (!axes || !input.ranked)
    return q.set(Shape::ofRank(input.rank()));
  const int64_t axis = axes->empty() ? 0 : q.axis(axes->front(), input.rank());
  q.set(input.with(axis, unknownDim));
  q.set(1, Shape::of({input[axis]}));
}

void sparseTimesDense(ShapeQuery &q) {
  const Shape sparse = q.withRank(q.spelled(2), 2);
  q.set(Shape::of({sparse[q.flag("adjoint_a") ? 1 : 0], q.input(3, 2)[q.flag("adjoint_b") ? 0 : 1]}));
}

void fillEmptyRows(ShapeQuery &q) {
  q.set(Shape::of({unknownDim, q.input(2, 1)[0]}));
  q.set(1, Shape::of({unknownDim}));
  q.set(2, Shape::of({q.spelled(2)[0]}));
  q.set(3, Shape::of({q.input(0, 2)[0]}));
}

} // namespace

void addIndexingShapes(ShapeRuleTable &rules) {
  rules.add("Slice", {slice});
  rules.add("StridedSlice", {stridedSlice});
  rules.add("Gather", {[](ShapeQuery &q) { q.set(gathered(q, q.input(0), 0, 0)); }});
  rules.add("GatherV2", {gatherOnAxis});
  rules.add("GatherNd", {[](ShapeQuery &q) { gatherSlices(q, q.input(0)); }});
  rules.add("ResourceGather", {[](ShapeQuery &q) {
              const int64_t batchDims = q.intAttr("batch_dims");
              q.set(gathered(q, Shape::of(q.held(0)), batchDims, batchDims));
            }});
  rules.add("ResourceGatherNd", {[](ShapeQuery &q) { gatherSlices(q, Shape::of(q.held(0))); }});
  rules.add("OneHot", {oneHot});
  rules.add("Where", {[](ShapeQuery &q) { q.set(Shape::of({unknownDim, q.input(0).rank()})); }});
  rules.add("DynamicStitch ParallelDynamicStitch", {dynamicStitch});
  rules.add("DynamicPartition", {dynamicPartition});
  rules.add("UnsortedSegmentSum UnsortedSegmentMax UnsortedSegmentMin UnsortedSegmentProd SegmentSumV2 "
            "SegmentMaxV2 SegmentMinV2 SegmentProdV2",
            {unsortedSegments});
  rules.add(
      "SegmentSum SegmentMax SegmentMin SegmentMean SegmentProd SparseSegmentSum SparseSegmentMean "
      "SparseSegmentSqrtN SparseSegmentSumWithNumSegments SparseSegmentMeanWithNumSegments "
      "SparseSegmentSqrtNWithNumSegments SparseSegmentSumGrad SparseSegmentMeanGrad SparseSegmentSqrtNGrad",
      {[](ShapeQuery &q) { sortedSegments(q, 3); }});
  rules.add("TopK TopKV2 TopKUnique TopKWithUnique", {topK});
  rules.add("ApproxTopK", {approximateTopK});
  rules.add("NthElement", {[](ShapeQuery &q) { q.set(q.input(0).slice(0, -1)); }});
  rules.add("UniqueV2 UniqueWithCountsV2", {uniqueOnAxis});
  rules.add("SparseTensorDenseMatMul", {sparseTimesDense});
  rules.add("SparseFillEmptyRows", {fillEmptyRows});
  rules.add("LookupTableFind LookupTableFindV2", {[](ShapeQuery &) {}});
}

} // namespace bs::analysis
