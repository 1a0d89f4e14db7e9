// Rules that replace an old version of an op by the current one.

#include "core/analysis/Constants.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/simplify/Rewrite.h"

namespace bs::passes {
namespace {

using analysis::rankOf;

/// The new op takes the same operands and attributes.
Rule renameTo(StringRef name) {
  return [name](const Rewrite &r) {
    return r.become(name, r.op->getOperands(), r.op->getRawDictionaryAttrs().getValue());
  };
}

/// The new op has one more result, which nothing uses.
bool becomeWithExtraResult(const Rewrite &r, StringRef name, Type extra) {
  SmallVector<Type> types(r.op->getResultTypes());
  types.push_back(extra);
  return r.replaceBy(r.build(name, types, r.op->getOperands(), r.op->getRawDictionaryAttrs().getValue())
                         ->getResults()
                         .drop_back());
}

bool batchMatMul(const Rewrite &r) {
  if (rankOf(r.input(0)) == 2 && rankOf(r.input(1)) == 2)
    return r.become("tf.MatMul", r.op->getOperands(),
                    {named(r.rewriter, "transpose_a", boolAttr(r.op, "adj_x")),
                     named(r.rewriter, "transpose_b", boolAttr(r.op, "adj_y"))});
  return isOp(r.op, "tf.BatchMatMul") && llvm::all_of(r.op->getOperandTypes(), analysis::staticTensor) &&
         r.become("tf.BatchMatMulV2", r.op->getOperands(), r.attrs({"adj_x", "adj_y"}));
}

bool batchToSpace(const Rewrite &r) {
  const int64_t size = intAttr(r.op, "block_size");
  return rankOf(r.input(0)) == 4 && rankOf(r.input(1)) == 2 &&
         r.become("tf.BatchToSpaceND",
                  {r.input(0), r.constant(analysis::intVector(r.rewriter.getI64Type(), {size, size})),
                   r.input(1)});
}

bool matrixDiag(const Rewrite &r) {
  const DenseElementsAttr padding =
      analysis::splatOf(RankedTensorType::get({}, getElementTypeOrSelf(r.type())), 0);
  return padding &&
         r.become("tf.MatrixDiagV3", {r.input(0), r.int32(0), r.int32(-1), r.int32(-1), r.constant(padding)});
}

bool variadicReduce(const Rewrite &r) {
  const auto half = static_cast<int32_t>(r.op->getNumOperands() / 2);
  SmallVector<NamedAttribute> attrs = r.attrs({"dimensions_to_reduce", "reducer"});
  attrs.push_back(
      r.rewriter.getNamedAttr("operandSegmentSizes", r.rewriter.getDenseI32ArrayAttr({half, half})));
  return r.become("tf.XlaVariadicReduceV2", r.op->getOperands(), attrs);
}

bool lookupTable(const Rewrite &r) {
  Operation *table = r.producer(0, "tf.HashTable");
  if (table == nullptr)
    return false;
  SmallVector<Value> operands(r.op->getOperands());
  const Type handle = RankedTensorType::get({}, tf::ResourceType::get(r.op->getContext(), {}));
  operands[0] = Rewrite(table, r.rewriter)
                    .value("tf.HashTableV2", handle, {}, table->getRawDictionaryAttrs().getValue());
  r.become((r.op->getName().getStringRef() + "V2").str(), operands);
  if (table->use_empty())
    r.rewriter.eraseOp(table);
  return true;
}

} // namespace

void addUpgradeRules(RewritePatternSet &patterns) {
  addRule(patterns, "tf.BiasAddV1", renameTo("tf.BiasAdd"));
  addRule(patterns, "tf.Variable", renameTo("tf.VariableV2"));
  addRule(patterns, "tf.XlaConv", renameTo("tf.XlaConvV2"));
  addRule(patterns, "tf.QuantizeAndDequantizeV2", renameTo("tf.QuantizeAndDequantizeV4"));
  addRule(patterns, "tf.BatchMatMul tf.BatchMatMulV2", batchMatMul);
  addRule(patterns, "tf.BatchToSpace", batchToSpace);
  addRule(patterns, "tf.MatrixDiag", matrixDiag);
  addRule(patterns, "tf.XlaReduce tf.XlaVariadicReduce", variadicReduce);
  addRule(patterns, "tf.InitializeTable tf.LookupTableSize tf.LookupTableFind", lookupTable);
  addRule(patterns, "tf.Add", [](const Rewrite &r) {
    return !isa<tf::StringType>(getElementTypeOrSelf(r.type())) && r.become("tf.AddV2", r.op->getOperands());
  });
  addRule(patterns, "tf.Concat", [](const Rewrite &r) {
    SmallVector<Value> operands(r.op->getOperands().drop_front());
    operands.push_back(r.input(0));
    return r.become("tf.ConcatV2", operands);
  });
  addRule(patterns, "tf.Gather",
          [](const Rewrite &r) { return r.become("tf.GatherV2", {r.input(0), r.input(1), r.int32(0)}); });
  addRule(patterns, "tf.MatrixSetDiag", [](const Rewrite &r) {
    return r.become("tf.MatrixSetDiagV3", {r.input(0), r.input(1), r.int32(0)});
  });
  addRule(patterns, "tf.MatrixSetDiagV2", [](const Rewrite &r) {
    return r.become("tf.MatrixSetDiagV3", r.op->getOperands(), namedText(r.rewriter, "align", "LEFT_LEFT"));
  });
  addRule(patterns, "tf.FusedBatchNorm", [](const Rewrite &r) {
    return becomeWithExtraResult(r, "tf.FusedBatchNormV3", UnrankedTensorType::get(r.rewriter.getF32Type()));
  });
  addRule(patterns, "tf.NonMaxSuppressionV3", [](const Rewrite &r) {
    return becomeWithExtraResult(r, "tf.NonMaxSuppressionV4",
                                 RankedTensorType::get({}, r.rewriter.getI32Type()));
  });
}

} // namespace bs::passes
