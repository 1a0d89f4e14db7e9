#include "core/passes/Pass.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/Wrappers.h"

namespace bs::passes {
namespace {

const std::initializer_list<StringRef> embeddingOps = {"tf.RecvTPUEmbeddingActivations",
                                                       "tf.SendTPUEmbeddingGradients"};

LogicalResult rewriteIn(Block &block) {
  std::array<Operation *, 2> ops = {};
  for (Operation &op : block)
    if (isOp(&op, embeddingOps) && std::exchange(ops[op.getNumResults() == 0 ? 1 : 0], &op) != nullptr)
      return op.emitError("should be unique within a function");
  Operation *first = ops[0] != nullptr ? ops[0] : ops[1];
  if (first == nullptr)
    return success();
  OpBuilder builder = OpBuilder::atBlockBegin(&block);
  const Type variant = RankedTensorType::get({}, tf::VariantType::get(builder.getContext(), {}));
  const Value duplicates = createOp(builder, first->getLoc(), "tf.XlaRecvTPUEmbeddingDeduplicationData",
                                    variant, {}, namedText(builder, "config", stringAttr(first, "config")))
                               ->getResult(0);
  for (Operation *op : ops) {
    if (op == nullptr)
      continue;
    SmallVector<Value> operands(op->getOperands());
    operands.push_back(duplicates);
    NamedAttrList attrs(op->getRawDictionaryAttrs());
    if (const auto segments = dyn_cast_or_null<DenseI32ArrayAttr>(attrs.get("operandSegmentSizes"))) {
      SmallVector<int32_t> sizes(segments.asArrayRef());
      sizes.push_back(1);
      attrs.set("operandSegmentSizes", builder.getDenseI32ArrayAttr(sizes));
    }
    builder.setInsertionPoint(op);
    replace(op, createOp(builder, op->getLoc(), ("tf.Xla" + op->getName().stripDialect()).str(),
                         op->getResultTypes(), operands, attrs)
                    ->getResults());
  }
  return success();
}

LogicalResult run(FuncOp function, const Options &) {
  SetVector<Block *> blocks;
  for (Operation *op : allNamed(function, embeddingOps))
    blocks.insert(op->getBlock());
  return success(llvm::all_of(blocks, [](Block *block) { return succeeded(rewriteIn(*block)); }));
}

const RegisterPass registration({
    .name = "tf-rewrite-tpu-embedding-ops",
    .description = BS_TR("core", "Turns the ops that receive embeddings and send their gradients into XLA's "
                                 "forms. Both then share one op's deduplication data."),
    .actsOn = embeddingOps,
    .runOnFunction = run,
});

} // namespace
} // namespace bs::passes
