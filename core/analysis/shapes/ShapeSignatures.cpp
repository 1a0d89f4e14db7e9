// Shape rules that fit in a line. A signature reads "operands->results", each part a list separated by
// commas. Further operands are ignored, and the last result stands for any that follow.
//
//   a letter   a size that is the same wherever it occurs     (nothing)  a scalar
//   a digit    that size                                      *          any shape
//   ?          any size                                       .          first: leading sizes, the same
//   throughout
//
// A result may also start with `=N` (like operand N), `$N` (the shape that operand N spells out) or be
// `@name` (the shape attribute of that name).

#include "core/analysis/shapes/ShapeQuery.h"

namespace bs::analysis {
namespace {

class Bindings {
public:
  explicit Bindings(ShapeQuery &query) : query(query) { letters.fill(unknownDim); }

  void bind(StringRef pattern, Shape shape) {
    const bool hasBatch = pattern.consume_front(".");
    const auto count = static_cast<int64_t>(pattern.size());
    if (!hasBatch)
      shape = query.withRank(shape, count);
    else if (shape.ranked && query.require(shape.rank() >= count))
      batch = query.merge(batch, shape.slice(0, shape.rank() - count));
    for (int64_t position = 0; position < count; ++position) {
      const char symbol = pattern[position];
      const int64_t size = query.merge(sizeOf(symbol), shape[position - count]);
      if (llvm::isLower(symbol))
        letters[symbol - 'a'] = size;
    }
  }

  void setResult(int64_t index, StringRef pattern) {
    if (pattern == "*")
      return;
    if (pattern.consume_front("@"))
      return query.set(index, query.shapeAttr(pattern, index));
    Shape shape = pattern.consume_front(".") ? batch : Shape::scalar();
    if (pattern.starts_with("=") || pattern.starts_with("$")) {
      const int64_t operand = pattern[1] - '0';
      shape = pattern[0] == '=' ? query.input(operand) : query.spelled(operand);
      query.setHeld(index, query.held(operand));
      pattern = pattern.drop_front(2);
    }
    if (shape.ranked)
      for (const char symbol : pattern)
        shape.dims.push_back(sizeOf(symbol));
    query.set(index, shape);
  }

private:
  int64_t sizeOf(char symbol) const {
    if (llvm::isLower(symbol))
      return letters[symbol - 'a'];
    return llvm::isDigit(symbol) ? symbol - '0' : unknownDim;
  }

  ShapeQuery &query;
  std::array<int64_t, 26> letters{};
  Shape batch;
};

struct Family {
  const char *signature;
  const char *ops;
};

constexpr Family families[] = {
#include "core/analysis/shapes/FixedShapes.inc"
    {"->=0",
     "AdjustContrastv2 AdjustHue AdjustSaturation AssignAdd AssignSub BiasAddV1 ClipByValue "
     "CollectiveAllToAllV2 CollectivePermute CollectiveReduceV2 CollectiveReduceV3 Copy CopyHost "
     "CrossReplicaSum Cumprod Cumsum CumulativeLogsumexp Dawsn DebugGradientIdentity DebugIdentity "
     "DebugIdentityV2 DebugIdentityV3 DecodeBase64 DeepCopy Dequantize EncodeBase64 Erfinv Expint "
     "FakeQuantWithMinMaxVars FakeQuantWithMinMaxVarsPerChannel FresnelCos FresnelSin GuaranteeConst "
     "Identity InplaceAdd InplaceSub InplaceUpdate InvGrad MatrixBandPart MatrixSetDiag "
     "MatrixSetDiagV2 MatrixSetDiagV3 Ndtri Print QuantizeAndDequantizeV2 QuantizeAndDequantizeV3 "
     "QuantizeAndDequantizeV4 RefIdentity RegexFullMatch RegexReplace Reverse ReverseSequence "
     "ReverseV2 Roll ScatterAdd ScatterDiv ScatterMax ScatterMin ScatterMul ScatterNdAdd "
     "ScatterNdNonAliasingAdd ScatterNdSub ScatterNdUpdate ScatterSub ScatterUpdate Spence "
     "StatelessShuffle StaticRegexReplace StochasticCastToInt StopGradient StridedSliceAssign "
     "StringLength StringLower StringToHashBucket StringToHashBucketFast StringToHashBucketStrong "
     "StringToNumber StringUpper TensorScatterAdd TensorScatterMax TensorScatterMin TensorScatterSub "
     "TensorScatterUpdate TensorStridedSliceUpdate UnicodeScript UnicodeTranscode XlaAllReduce "
     "XlaDynamicUpdateSlice XlaReducePrecision XlaSelectAndScatter XlaSetBound XlaSharding XlaSort "
     "XlaScatter XlaRemoveDynamicDimensionSize BesselI0 BesselI1 BesselJ0 BesselJ1 BesselK0 BesselK0e "
     "BesselK1 BesselK1e BesselY0 BesselY1 ApplyAdadelta ApplyAdagrad ApplyAdagradDA ApplyAdagradV2 "
     "ApplyAdaMax ApplyAdam ApplyAddSign ApplyCenteredRMSProp ApplyFtrl ApplyFtrlV2 "
     "ApplyGradientDescent ApplyMomentum ApplyPowerSign ApplyProximalAdagrad "
     "ApplyProximalGradientDescent ApplyRMSProp SparseApplyAdadelta SparseApplyAdagrad "
     "SparseApplyAdagradDA SparseApplyAdagradV2 SparseApplyCenteredRMSProp SparseApplyFtrl "
     "SparseApplyFtrlV2 SparseApplyMomentum SparseApplyProximalAdagrad "
     "SparseApplyProximalGradientDescent SparseApplyRMSProp FFT FFT2D FFT3D IFFT IFFT2D IFFT3D "
     "DrawBoundingBoxes DrawBoundingBoxesV2 Dilation2DBackpropInput RGBToHSV HSVToRGB"},
    {"->=1", "Assign Dilation2DBackpropFilter LowerBound UpperBound"},
    {"->=0,=1", "XlaKeyValueSort"},
    {"->=0,", "QuantizeV2"},
    {".,.->.", "ApproximateEqual"},
    {".,.->.,", "FakeQuantWithMinMaxVarsGradient"},
    {".,.,a,a->.,a", "FakeQuantWithMinMaxVarsPerChannelGradient"},
    {"->$0", "AvgPoolGrad AvgPool3DGrad CollectiveBcastRecvV2 Conv2DBackpropInputV2 Conv3DBackpropInputV2 "
             "DepthwiseConv2dNativeBackpropInput Empty ParameterizedTruncatedNormal RandomStandardNormal "
             "RandomUniform RandomUniformInt StatelessParameterizedTruncatedNormal StatelessRandomBinomial "
             "StatelessRandomGammaV2 StatelessRandomGammaV3 StatelessRandomNormal StatelessRandomNormalV2 "
             "StatelessRandomPoisson StatelessRandomUniform StatelessRandomUniformFullInt "
             "StatelessRandomUniformFullIntV2 StatelessRandomUniformInt StatelessRandomUniformIntV2 "
             "StatelessRandomUniformV2 StatelessTruncatedNormal StatelessTruncatedNormalV2 StridedSliceGrad "
             "TruncatedNormal"},
    {"->$1", "Conv2DBackpropFilter Conv3DBackpropFilterV2 DepthwiseConv2dNativeBackpropFilter SparseToDense "
             "StatefulStandardNormal"},
    {"->$2", "ScatterNd StatefulStandardNormalV2 StatefulTruncatedNormal StatefulUniform "
             "StatefulUniformFullInt StatefulUniformInt XlaDynamicSlice"},
    {"->=1,$2", "XlaRngBitGenerator"},
    {"->@shape", "AccumulateNV2 CollectiveBcastRecv CollectiveBcastSend CollectiveGather FakeParam "
                 "ImmutableConst InfeedDequeue OutfeedDequeue OutfeedDequeueV2 ParallelConcat Placeholder "
                 "PlaceholderV2 PlaceholderWithDefault TemporaryVariable TPUDummyInput VariableV2 XlaRecv "
                 "XlaRecvFromHost"},
    {"->@shapes", "InfeedDequeueTuple OutfeedDequeueTuple OutfeedDequeueTupleV2 XlaHostCompute"},
    {"->@output_shapes", "DatasetToSingleElement IteratorGetNext IteratorGetNextSync "
                         "MultiDeviceIteratorGetNextFromShard OptionalGetValue"},
    {"->@full_shape", "XlaSpmdShardToFullShape"},
    {"->@target_shape", "XlaCustomCall"},
    {"->@result_shapes", "XlaCustomCallV2"},
    {"->@Sout", "XlaCallModule"},
    {"a->a", "InvertPermutation"},
    {"abcd->abcd", "LRN MaxPoolGrad MaxPoolGradV2 MaxPoolGradWithArgmax FractionalMaxPoolGrad"},
    {"abcd,abcd,abcd->abcd", "LRNGrad"},
    {"abcde->abcde", "MaxPool3DGrad Conv3DBackpropInput"},
    {"*,abcd->abcd", "ResizeBilinearGrad ResizeBicubicGrad ScaleAndTranslateGrad"},
    {"bc,b->b,bc", "SparseSoftmaxCrossEntropyWithLogits"},
    {"b?,b->b", "InTopK InTopKV2"},
    {".aa->.aa", "Cholesky CholeskyGrad MatrixInverse MatrixExponential MatrixLogarithm MatrixSquareRoot"},
    {".aa->.", "MatrixDeterminant LogMatrixDeterminant"},
    {".aa,.ab->.ab", "MatrixSolve"},
    {".ab,.ac->.bc", "MatrixSolveLs"},
    {".aa->.aa,.a", "Lu"},
    {".aa->.a,.aa", "XlaSelfAdjointEig"},
    {".a->.aa", "MatrixDiag"},
    {"*,*,*,.->.", "TridiagonalMatMul"},
    {"*,.->.", "TridiagonalSolve"},
    {"a->?,a", "Unique"},
    {"->?,=0,?", "UniqueWithCounts"},
    {"tbc,*,*,b->b,tbc", "CTCLoss CTCLossV2"},
    {"*,*,a,b->?b,b", "SparseReshape"},
    {"b?,bc->bc", "LSTMBlockCell"},
    {"b?,bc->bc", "GRUBlockCell"},
};

} // namespace

void applySignature(ShapeQuery &query, StringRef signature) {
  auto [operands, results] = signature.split("->");
  Bindings bindings(query);
  if (!operands.empty())
    for (const auto [index, pattern] : llvm::enumerate(llvm::to_vector(llvm::split(operands, ','))))
      if (pattern != "*")
        bindings.bind(pattern, query.input(static_cast<int64_t>(index)));
  for (int64_t index = 0; index < query.outputCount(); ++index) {
    const auto [pattern, rest] = results.split(',');
    bindings.setResult(index, pattern);
    if (pattern.size() != results.size())
      results = rest;
  }
}

void addSignatureShapes(ShapeRuleTable &rules) {
  for (const Family &family : families)
    rules.add(family.ops, {.signature = family.signature});
}

} // namespace bs::analysis
