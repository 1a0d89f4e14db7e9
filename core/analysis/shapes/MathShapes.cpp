// Shape rules of arithmetic: reductions, products, normalisations, factorisations and sampling.

#include "core/analysis/shapes/ShapeQuery.h"

namespace bs::analysis {
namespace {

Shape reduced(ShapeQuery &q, const Shape &input, Ints axes, bool keepsAxes) {
  if (!input.ranked)
    return {};
  for (int64_t &axis : axes)
    axis = q.axis(axis, input.rank());
  Shape output = Shape::scalar();
  for (int64_t axis = 0; axis < input.rank(); ++axis)
    if (const bool isReduced = llvm::is_contained(axes, axis); keepsAxes || !isReduced)
      output.dims.push_back(isReduced ? 1 : input[axis]);
  return output;
}

void reduce(ShapeQuery &q) {
  const bool keepsAxes = q.flag("keep_dims");
  if (const auto axes = q.ints(1))
    q.set(reduced(q, q.input(0), *axes, keepsAxes));
  else if (keepsAxes)
    q.set(Shape::ofRank(q.input(0).rank()));
}

void reduceByAttribute(ShapeQuery &q) {
  q.setAll(reduced(q, q.input(0), q.intsAttr("dimensions_to_reduce"), false));
}

void positionOfExtreme(ShapeQuery &q) {
  const Shape input = q.input(0);
  const auto axis = q.number(1);
  if (input.ranked && input.rank() <= 1)
    q.set(Shape::scalar());
  else
    q.set(axis ? reduced(q, input, {*axis}, false) : Shape::ofRank(addDims(input.rank(), -1)));
}

void compare(ShapeQuery &q) {
  const Shape a = q.input(0);
  const Shape b = q.input(1);
  if (q.flag("incompatible_shape_error"))
    return q.set(q.broadcast(a, b));
  // Operands that do not broadcast give a scalar, so even the rank is unknown while they might not.
  for (int64_t back = 1; back <= std::min(a.rank(), b.rank()); ++back)
    if ((!isKnown(a[-back]) || !isKnown(b[-back])) && a[-back] != 1 && b[-back] != 1)
      return;
  q.set(broadcastShapes(a, b).value_or(Shape::scalar()));
}

void selectRows(ShapeQuery &q) {
  const Shape condition = q.input(0);
  const Shape data = q.mergeInputs(1, 3);
  q.set(data.ranked && condition.rank() > 1 ? q.merge(data, condition) : data);
}

void sumOfList(ShapeQuery &q) {
  q.set(q.mergeInputs(0, q.inputCount()));
  TensorType held;
  for (int64_t index = 0; index < q.inputCount(); ++index)
    if (const TensorType next = q.held(index))
      held = q.merge(Shape::of(held), Shape::of(next)).tensorOf(next.getElementType());
  q.setHeld(0, held);
}

void scalarsOrSameShape(ShapeQuery &q) {
  Shape output;
  int64_t scalars = 0;
  for (int64_t index = 0; index < q.inputCount(); ++index) {
    if (const Shape input = q.input(index); input.rank() == 0)
      ++scalars;
    else
      output = q.merge(output, input);
  }
  q.set(scalars == q.inputCount() ? Shape::scalar() : output);
}

Shape matrixProduct(ShapeQuery &q, const Shape &a, const Shape &b, StringRef flipA, StringRef flipB) {
  const bool isAFlipped = q.flag(flipA);
  const bool isBFlipped = q.flag(flipB);
  q.require((!a.ranked || a.rank() >= 2) && (!b.ranked || b.rank() >= 2));
  q.merge(a[isAFlipped ? -2 : -1], b[isBFlipped ? -1 : -2]);
  return Shape::of({a[isAFlipped ? -1 : -2], b[isBFlipped ? -2 : -1]});
}

void batchProduct(ShapeQuery &q, bool broadcasts) {
  const Shape a = q.input(0);
  const Shape b = q.input(1);
  const Shape batch =
      broadcasts ? q.broadcast(a.slice(0, -2), b.slice(0, -2)) : q.merge(a.slice(0, -2), b.slice(0, -2));
  q.set(batch + matrixProduct(q, a, b, "adj_x", "adj_y"));
}

void einsum(ShapeQuery &q) {
  const auto [inputs, output] = q.text("equation").split("->");
  std::array<int64_t, 256> sizes{};
  sizes.fill(unknownDim);
  Shape batch = Shape::scalar();
  for (const auto [index, labels] : llvm::enumerate(llvm::to_vector(llvm::split(inputs, ',')))) {
    const Shape input = q.input(static_cast<int64_t>(index));
    const auto [front, back] = labels.split("...");
    const bool hasBatch = front.size() != labels.size();
    const int64_t named = std::ssize(front) + std::ssize(back);
    if (input.ranked && !q.require(hasBatch ? input.rank() >= named : input.rank() == named))
      return;
    for (int64_t at = 0; at < named; ++at) {
      const bool isFront = at < std::ssize(front);
      int64_t &size = sizes[static_cast<uint8_t>(isFront ? front[at] : back[at - std::ssize(front)])];
      size = q.merge(size, input[isFront ? at : at - named]);
    }
    if (hasBatch)
      batch = q.broadcast(batch, input.slice(std::ssize(front), addDims(input.rank(), -std::ssize(back))));
  }
  const auto sizesOf = [&](StringRef labels) {
    Shape shape = Shape::scalar();
    for (const char label : labels)
      shape.dims.push_back(sizes[static_cast<uint8_t>(label)]);
    return shape;
  };
  const auto [front, back] = output.split("...");
  q.set(front.size() == output.size() ? sizesOf(output) : sizesOf(front) + batch + sizesOf(back));
}

int64_t channelAxis(const ShapeQuery &q) {
  return q.text("data_format").starts_with("NC") ? 1 : -1;
}

void biasAdd(ShapeQuery &q) {
  const Shape input = q.input(0);
  const int64_t axis = channelAxis(q);
  q.set(input.with(axis, q.merge(input[axis], q.input(1, 1)[0])));
}

/// The first result is like `data`; the others have one element for each channel, as have some operands.
int64_t batchNorm(ShapeQuery &q, const Shape &data, int64_t firstVector, int64_t endVector) {
  const Shape input = q.withRank(data, q.text("data_format").size() == 5 ? 5 : 4);
  const int64_t channels =
      q.merge(input[channelAxis(q)], q.withRank(q.mergeInputs(firstVector, endVector), 1)[0]);
  q.set(input.with(channelAxis(q), channels));
  return channels;
}

void batchNormForward(ShapeQuery &q) {
  const auto factor = q.op->getAttrOfType<FloatAttr>("exponential_avg_factor");
  const bool readsAverages = !q.flag("is_training") || (factor && factor.getValueAsDouble() != 1);
  const int64_t channels = batchNorm(q, q.input(0), 1, readsAverages ? 5 : 3);
  for (int64_t index = 1; index < 5; ++index)
    q.set(index, Shape::of({channels}));
}

void batchNormGradient(ShapeQuery &q) {
  const int64_t channels = batchNorm(q, q.input(0), 2, 5);
  for (int64_t index = 1; index < 5; ++index)
    q.set(index, Shape::of({index < 3 ? channels : 0}));
}

void denseCrossEntropy(ShapeQuery &q) {
  const Shape a = q.input(0);
  const Shape b = q.input(1);
  Shape logits = a.rank() == 2 && b.rank() == 2 ? q.broadcast(a, b) : q.merge(a, b);
  if (llvm::none_of(llvm::zip(a.dims, b.dims), [](const auto &pair) {
        return isKnown(std::get<0>(pair)) && isKnown(std::get<1>(pair)) &&
               std::get<0>(pair) != std::get<1>(pair);
      }))
    logits = q.merge(a, b);
  logits = q.withRank(logits, 2);
  q.set(logits.slice(0, 1));
  q.set(1, logits);
}

int64_t smaller(const Shape &matrix) {
  return std::min(matrix[-2], matrix[-1]);
}

void factorQr(ShapeQuery &q) {
  const Shape input = q.input(0);
  const int64_t inner = q.flag("full_matrices") ? input[-2] : smaller(input);
  q.set(input.with(-1, inner));
  q.set(1, input.with(-2, inner));
}

void factorSvd(ShapeQuery &q) {
  const Shape input = q.input(0);
  const Shape batch = input.slice(0, -2);
  q.setAll(Shape::of({0}));
  q.set(batch + Shape::of({smaller(input)}));
  if (q.flag("compute_uv"))
    for (const int64_t side : {1, 2}) {
      const int64_t size = input[side - 3];
      q.set(side, batch + Shape::of({size, q.flag("full_matrices") ? size : smaller(input)}));
    }
}

void eigenvectors(ShapeQuery &q) {
  applySignature(q, q.flag("compute_v") ? ".aa->.a,.aa" : ".aa->.a,0");
}

void triangularSolve(ShapeQuery &q) {
  const Shape a = q.input(0);
  const Shape b = q.input(1);
  q.set(q.broadcast(a.slice(0, -2), b.slice(0, -2)) +
        Shape::of({q.merge(q.merge(a[-1], a[-2]), b[-2]), b[-1]}));
}

void realFourier(ShapeQuery &q) {
  const StringRef name = tf::infoOf(q.op)->name;
  const int64_t rank = name.ends_with("D") ? name[name.size() - 2] - '0' : 1;
  Shape lengths = q.ints(1) ? q.withRank(q.spelled(1), rank) : Shape::ofRank(rank);
  if (name.starts_with("R") && lengths[-1] > 0)
    lengths.dims.back() = lengths[-1] / 2 + 1;
  q.set(q.input(0).slice(0, -rank) + lengths);
}

void countBins(ShapeQuery &q) {
  const Shape input = q.input(0);
  if (q.number(1) && input.ranked)
    q.set((input.rank() == 2 ? input.slice(0, 1) : Shape::scalar()) + Shape::of({q.size(1)}));
}

} // namespace

void addMathShapes(ShapeRuleTable &rules) {
  rules.add("Sum Mean Max Min Prod All Any EuclideanNorm ReduceJoin", {reduce});
  rules.add("XlaReduce XlaVariadicReduce XlaVariadicReduceV2", {reduceByAttribute});
  rules.add("ArgMax ArgMin", {positionOfExtreme});
  rules.add("Equal NotEqual", {compare});
  rules.add("Xlog1py", {[](ShapeQuery &q) { q.set(q.broadcast(q.input(0), q.input(1))); }});
  rules.add("Select", {selectRows});
  rules.add("SelectV2",
            {[](ShapeQuery &q) { q.set(q.broadcast(q.input(0), q.broadcast(q.input(1), q.input(2)))); }});
  rules.add("AddN", {sumOfList});
  rules.add("Betainc StringJoin", {scalarsOrSameShape});
  rules.add("MatMul SparseMatMul", {[](ShapeQuery &q) {
              q.set(matrixProduct(q, q.input(0, 2), q.input(1, 2), "transpose_a", "transpose_b"));
            }});
  rules.add("BatchMatMul", {[](ShapeQuery &q) { batchProduct(q, false); }});
  rules.add("BatchMatMulV2 BatchMatMulV3", {[](ShapeQuery &q) { batchProduct(q, true); }});
  rules.add("Einsum XlaEinsum", {einsum});
  rules.add("BiasAdd BiasAddV1", {biasAdd});
  rules.add("BiasAddGrad", {[](ShapeQuery &q) { q.set(Shape::of({q.input(0)[channelAxis(q)]})); }});
  rules.add("FusedBatchNorm FusedBatchNormV2 FusedBatchNormV3", {batchNormForward});
  rules.add("FusedBatchNormGrad FusedBatchNormGradV2 FusedBatchNormGradV3", {batchNormGradient});
  rules.add("SoftmaxCrossEntropyWithLogits", {denseCrossEntropy});
  rules.add("LinSpace HistogramFixedWidth", {[](ShapeQuery &q) { q.set(Shape::of({q.size(2)})); }});
  rules.add("Bincount", {[](ShapeQuery &q) { q.set(Shape::of({q.size(1)})); }});
  rules.add("DenseBincount", {countBins});
  rules.add("Qr", {factorQr});
  rules.add("Svd", {factorSvd});
  rules.add("SelfAdjointEigV2 Eig", {eigenvectors});
  rules.add("MatrixTriangularSolve", {triangularSolve});
  rules.add("RFFT RFFT2D RFFT3D IRFFT IRFFT2D IRFFT3D", {realFourier});
  rules.add("Multinomial StatelessMultinomial",
            {[](ShapeQuery &q) { q.set(q.input(0, 2).with(1, q.size(1))); }});
  rules.add("RandomGamma RandomPoisson RandomPoissonV2",
            {[](ShapeQuery &q) { q.set(q.spelled(0) + q.input(1)); }});
}

} // namespace bs::analysis
