// Shape rules of the ops that rearrange, join and split tensors.

#include "core/analysis/shapes/ShapeQuery.h"

namespace bs::analysis {
namespace {

void reshape(ShapeQuery &q) {
  const Shape input = q.input(0);
  Shape output = q.spelled(1);
  auto *open = llvm::find(output.dims, unknownDim);
  const int64_t count = input.isStatic() ? input.elementCount() : unknownDim;
  if (output.isStatic()) {
    q.merge(count, output.elementCount());
  } else if (llvm::count(output.dims, unknownDim) == 1) {
    *open = 1;
    const int64_t others = output.elementCount();
    *open = others > 0 ? q.divide(count, others) : unknownDim;
  }
  q.set(output);
}

void expandDims(ShapeQuery &q) {
  const Shape input = q.input(0);
  if (const auto position = q.number(1); position && input.ranked) {
    const int64_t axis = q.axis(*position, input.rank() + 1);
    q.set(input.slice(0, axis) + Shape::of({1}) + input.slice(axis));
  }
}

void squeeze(ShapeQuery &q) {
  const Shape input = q.input(0);
  if (!input.ranked)
    return;
  Ints axes = q.intsAttr("squeeze_dims");
  for (int64_t &axis : axes)
    axis = q.axis(axis, input.rank());
  if (axes.empty() && !input.isStatic())
    return;
  Shape output = Shape::scalar();
  for (const auto [axis, size] : llvm::enumerate(input.dims)) {
    if (axes.empty() ? size == 1 : llvm::is_contained(axes, static_cast<int64_t>(axis)))
      q.merge(size, 1);
    else
      output.dims.push_back(size);
  }
  q.set(output);
}

void transpose(ShapeQuery &q) {
  Shape input = q.input(0);
  const int64_t rank = input.ranked ? input.rank() : q.input(1).elementCount();
  if (!input.ranked && rank < 2)
    return;
  input = q.withRank(input, rank);
  Shape output = Shape::ofRank(rank);
  if (const auto order = q.ints(1); order && q.require(order->size() == output.dims.size()))
    for (auto [size, from] : llvm::zip(output.dims, *order))
      size = input[q.axis(from, rank)];
  q.set(output);
}

void tile(ShapeQuery &q) {
  Shape output = q.spelled(1);
  const Shape input = q.input(0);
  output = q.withRank(output, input.rank());
  for (auto [axis, size] : llvm::enumerate(output.dims))
    size = multiplyDims(size, input[static_cast<int64_t>(axis)]);
  q.set(output);
}

void fill(ShapeQuery &q) {
  q.require(!llvm::is_contained(q.ints(0).value_or(Ints()), -1));
  q.set(q.spelled(0));
  q.setHeld(0, q.held(1));
}

void broadcastTo(ShapeQuery &q) {
  const Shape input = q.input(0);
  Shape output = q.spelled(1);
  if (output.ranked && input.ranked && q.require(input.rank() <= output.rank()))
    for (int64_t back = 1; back <= input.rank(); ++back)
      if (input[-back] > 1)
        output = output.with(-back, q.merge(output[-back], input[-back]));
  q.set(output);
}

void pack(ShapeQuery &q) {
  const Shape item = q.mergeInputs(0, q.inputCount());
  if (!item.ranked)
    return;
  const int64_t axis = q.axis(q.intAttr("axis"), item.rank() + 1);
  q.set(item.slice(0, axis) + Shape::of({q.inputCount()}) + item.slice(axis));
  q.setHeld(0, q.held(0));
}

void unpack(ShapeQuery &q) {
  const Shape input = q.input(0);
  if (!input.ranked)
    return;
  const int64_t axis = q.axis(q.intAttr("axis"), input.rank());
  q.merge(input[axis], q.outputCount());
  q.setAll(input.slice(0, axis) + input.slice(axis + 1));
}

void concat(ShapeQuery &q, int64_t first, int64_t axisOperand) {
  const int64_t end = first + q.inputCount() - 1;
  int64_t rank = unknownDim;
  for (int64_t index = first; index < end; ++index)
    rank = q.merge(rank, q.input(index).rank());
  const auto position = q.number(axisOperand);
  if (!position || !isKnown(rank))
    return q.set(Shape::ofRank(rank));
  const int64_t axis = q.axis(*position, rank);
  Shape output;
  int64_t total = 0;
  for (int64_t index = first; index < end; ++index) {
    const Shape part = q.input(index, rank);
    total = addDims(total, part[axis]);
    output = q.merge(output, part.with(axis, unknownDim));
  }
  q.set(output.with(axis, total));
}

void split(ShapeQuery &q) {
  const Shape input = q.input(1);
  const auto position = q.number(0);
  if (!position || !input.ranked)
    return q.setAll(Shape::ofRank(input.rank()));
  const int64_t axis = q.axis(*position, input.rank());
  q.setAll(input.with(axis, q.divide(input[axis], q.outputCount())));
}

void splitBySizes(ShapeQuery &q) {
  const Shape input = q.input(0);
  const auto position = q.number(2);
  if (!position || !input.ranked)
    return q.setAll(Shape::ofRank(input.rank()));
  const int64_t axis = q.axis(*position, input.rank());
  const auto sizes = q.ints(1);
  if (!sizes || !q.require(std::ssize(*sizes) == q.outputCount() && llvm::count(*sizes, -1) <= 1))
    return q.setAll(input.with(axis, unknownDim));
  int64_t rest = input[axis];
  for (const int64_t size : *sizes)
    rest = addDims(rest, -std::max<int64_t>(size, 0));
  q.require(llvm::is_contained(*sizes, -1) || !isKnown(rest) || rest == 0);
  for (const auto [index, size] : llvm::enumerate(*sizes))
    q.set(static_cast<int64_t>(index), input.with(axis, size == -1 ? rest : size));
}

/// Grows each size by `sign` times its padding.
void pad(ShapeQuery &q, int64_t sign) {
  Shape output = q.input(0, q.input(1, 2)[0]);
  const auto paddings = q.ints(1);
  if (!paddings || !q.require(paddings->size() == 2 * output.dims.size()))
    return q.set(Shape::ofRank(output.rank()));
  q.require(llvm::all_of(*paddings, [](int64_t padding) { return padding >= 0; }));
  for (auto [axis, size] : llvm::enumerate(output.dims))
    size = addDims(size, multiplyDims(sign, addDims((*paddings)[2 * axis], (*paddings)[2 * axis + 1])));
  q.set(output);
}

void shapeOf(ShapeQuery &q) {
  for (int64_t index = 0; index < q.outputCount(); ++index)
    q.set(index, Shape::of({q.input(index).rank()}));
}

void bitcast(ShapeQuery &q) {
  const auto bitsOf = [](Type type) -> int64_t {
    const auto complex = dyn_cast<ComplexType>(type);
    const Type part = complex ? complex.getElementType() : type;
    return part.isIntOrFloat() ? std::max(8U, part.getIntOrFloatBitWidth()) * (complex ? 2 : 1) : 0;
  };
  const int64_t from = bitsOf(q.elementOf(0));
  const int64_t to = bitsOf(getElementTypeOrSelf(q.op->getResult(0)));
  if (!q.require(from != 0 && to != 0))
    return;
  const Shape input = q.input(0);
  q.set(from == to ? input : from > to ? input + Shape::of({from / to}) : input.slice(0, -1));
}

/// SpaceToBatchND and its inverse. Operand `marginOperand` holds the paddings or crops.
void moveBlocks(ShapeQuery &q, const Shape &block, int64_t marginOperand, bool toBatch) {
  Shape output = q.input(0);
  if (!q.require(block.ranked) || !output.ranked || !q.require(output.rank() > block.rank()))
    return;
  const auto margins = q.ints(marginOperand);
  const bool hasMargins = margins && q.require(std::ssize(*margins) == 2 * block.rank());
  int64_t &batch = output.dims[0];
  batch = toBatch ? multiplyDims(batch, block.elementCount()) : q.divide(batch, block.elementCount());
  for (int64_t axis = 0; axis < block.rank(); ++axis) {
    const int64_t margin = hasMargins ? addDims((*margins)[2 * axis], (*margins)[2 * axis + 1]) : unknownDim;
    int64_t &size = output.dims[axis + 1];
    size = toBatch ? q.divide(addDims(size, margin), block[axis])
                   : addDims(multiplyDims(size, block[axis]), multiplyDims(-1, margin));
  }
  q.set(output);
}

void moveSquareBlocks(ShapeQuery &q, bool toBatch) {
  const int64_t size = q.intAttr("block_size");
  q.set(Shape::ofRank(4));
  moveBlocks(q, Shape::of({size, size}), 1, toBatch);
}

void moveDepth(ShapeQuery &q, bool toDepth) {
  Shape output = q.input(0, 4);
  const int64_t block = q.intAttr("block_size");
  const size_t depth = q.text("data_format") == "NCHW" ? 1 : 3;
  for (size_t axis = 1; axis < output.dims.size(); ++axis) {
    const int64_t factor = axis == depth ? multiplyDims(block, block) : block;
    int64_t &size = output.dims[axis];
    size = (axis == depth) == toDepth ? multiplyDims(size, factor) : q.divide(size, factor);
  }
  q.set(output);
}

void diagonalPart(ShapeQuery &q) {
  const Shape input = q.input(0);
  if (input.ranked && q.require(input.rank() % 2 == 0))
    q.set(q.merge(input.slice(0, input.rank() / 2), input.slice(input.rank() / 2)));
}

/// The lowest and highest diagonal that operand 1 names. The first forms of these ops have only one operand.
std::optional<std::pair<int64_t, int64_t>> diagonalsOf(ShapeQuery &q) {
  const std::optional<Ints> range = q.inputCount() == 1 ? Ints{0} : q.ints(1);
  const auto isSmall = [](int64_t index) { return llvm::isInt<32>(index); };
  if (!range || !q.input(0).ranked || !q.require(!range->empty() && llvm::all_of(*range, isSmall)))
    return std::nullopt;
  return std::pair(range->front(), range->back());
}

void matrixDiagonalPart(ShapeQuery &q) {
  const auto diagonals = diagonalsOf(q);
  if (!diagonals)
    return;
  const auto [low, high] = *diagonals;
  const Shape input = q.input(0);
  const int64_t rows = addDims(input[-2], std::min<int64_t>(high, 0));
  const int64_t columns = addDims(input[-1], -std::max<int64_t>(low, 0));
  const Shape count = low < high ? Shape::of({high - low + 1}) : Shape::scalar();
  q.set(input.slice(0, -2) + count + Shape::of({std::min(rows, columns)}));
}

void matrixFromDiagonals(ShapeQuery &q) {
  const auto diagonals = diagonalsOf(q);
  if (!diagonals)
    return;
  const auto [low, high] = *diagonals;
  const Shape input = q.input(0);
  const int64_t leastRows = addDims(input[-1], -std::min<int64_t>(high, 0));
  const int64_t leastColumns = addDims(input[-1], std::max<int64_t>(low, 0));
  int64_t rows = q.number(2).value_or(-1);
  int64_t columns = q.number(3).value_or(-1);
  if (rows == -1 && columns == -1)
    rows = columns = std::max(leastRows, leastColumns);
  q.set(input.slice(0, low == high ? -1 : -2) +
        Shape::of({rows == -1 ? leastRows : rows, columns == -1 ? leastColumns : columns}));
}

void eachLikeItsInput(ShapeQuery &q, int64_t first) {
  for (int64_t index = 0; index < q.outputCount(); ++index) {
    q.set(index, q.input(first + index));
    q.setHeld(index, q.held(first + index));
  }
}

} // namespace

void addArrayShapes(ShapeRuleTable &rules) {
  rules.add("Reshape", {reshape});
  rules.add("ExpandDims", {expandDims});
  rules.add("Squeeze", {squeeze});
  rules.add("Transpose ConjugateTranspose", {transpose});
  rules.add("Tile", {tile});
  rules.add("Fill", {fill});
  rules.add("BroadcastTo", {broadcastTo});
  rules.add("Pack", {pack});
  rules.add("Unpack", {unpack});
  rules.add("Concat", {[](ShapeQuery &q) { concat(q, 1, 0); }});
  rules.add("ConcatV2", {[](ShapeQuery &q) { concat(q, 0, q.inputCount() - 1); }});
  rules.add("ConcatOffset", {[](ShapeQuery &q) { eachLikeItsInput(q, 1); }});
  rules.add("IdentityN XlaOptimizationBarrier XlaVariadicSort TPUAnnotateTensorsWithDynamicShape "
            "TPUCopyWithDynamicShape",
            {[](ShapeQuery &q) { eachLikeItsInput(q, 0); }});
  rules.add("Split", {split});
  rules.add("SplitV", {splitBySizes});
  rules.add("Pad PadV2 MirrorPad", {[](ShapeQuery &q) { pad(q, 1); }});
  rules.add("MirrorPadGrad", {[](ShapeQuery &q) { pad(q, -1); }});
  rules.add("Shape ShapeN", {shapeOf});
  rules.add("Bitcast", {bitcast});
  rules.add("EnsureShape", {[](ShapeQuery &q) { q.set(q.merge(q.input(0), q.shapeAttr("shape"))); }});
  rules.add("BroadcastArgs", {[](ShapeQuery &q) {
              const int64_t a = q.input(0, 1)[0];
              const int64_t b = q.input(1, 1)[0];
              q.set(Shape::of({isKnown(a) && isKnown(b) ? std::max(a, b) : unknownDim}));
            }});
  rules.add("SpaceToBatchND", {[](ShapeQuery &q) { moveBlocks(q, q.spelled(1), 2, true); }});
  rules.add("BatchToSpaceND", {[](ShapeQuery &q) { moveBlocks(q, q.spelled(1), 2, false); }});
  rules.add("SpaceToBatch", {[](ShapeQuery &q) { moveSquareBlocks(q, true); }});
  rules.add("BatchToSpace", {[](ShapeQuery &q) { moveSquareBlocks(q, false); }});
  rules.add("SpaceToDepth", {[](ShapeQuery &q) { moveDepth(q, true); }});
  rules.add("DepthToSpace", {[](ShapeQuery &q) { moveDepth(q, false); }});
  rules.add("Diag", {[](ShapeQuery &q) { q.set(q.input(0) + q.input(0)); }});
  rules.add("DiagPart", {diagonalPart});
  rules.add("MatrixDiagPart MatrixDiagPartV2 MatrixDiagPartV3", {matrixDiagonalPart});
  rules.add("MatrixDiagV2 MatrixDiagV3", {matrixFromDiagonals});
}

} // namespace bs::analysis
