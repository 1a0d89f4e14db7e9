#include "core/passes/Pass.h"
#include "core/passes/common/Wrappers.h"

namespace bs::passes {
namespace {

constexpr StringLiteral layerAttr = "_tpu_embedding_layer";

/// A layer that sends gradients is training; any other only infers.
LogicalResult run(FuncOp function, const Options &) {
  MapVector<StringRef, Operation *> enqueues;
  StringMap<Operation *> receives;
  StringMap<Operation *> sends;
  const WalkResult walked = function.walk([&](Operation *op) -> WalkResult {
    if (!op->getRawDictionaryAttrs().contains(layerAttr))
      return WalkResult::advance();
    const StringRef layer = stringAttr(op, layerAttr);
    op->removeAttr(layerAttr);
    Operation **slot = isOp(op, "tf.RecvTPUEmbeddingActivations")                           ? &receives[layer]
                       : isOp(op, "tf.SendTPUEmbeddingGradients")                           ? &sends[layer]
                       : op->getName().getStringRef().starts_with("tf.EnqueueTPUEmbedding") ? &enqueues[layer]
                                                                                            : nullptr;
    if (slot != nullptr && std::exchange(*slot, op) != nullptr)
      return op->emitOpError(
          "found duplicate TPU embedding ops potentially from multiple TPUEmbedding layers");
    return WalkResult::advance();
  });
  if (walked.wasInterrupted())
    return failure();
  if (enqueues.size() != receives.size())
    return function.emitError("expects the number of embedding enqueue ops to match the number of "
                              "'tf.RecvTPUEmbeddingActivations' ops");
  for (const auto &[layer, enqueue] : enqueues) {
    if (!receives.contains(layer))
      return enqueue->emitOpError("must have a corresponding 'tf.RecvTPUEmbeddingActivations' op");
    OpBuilder builder(enqueue);
    OpOperand &mode = enqueue->getOpOperands().back();
    const auto type = RankedTensorType::get({}, builder.getType<tf::StringType>());
    mode.set(createConst(
        builder, enqueue->getLoc(),
        DenseStringElementsAttr::get(type, StringRef(sends.contains(layer) ? "train" : "inference"))));
    if (const Attribute marker = enqueue->getAttr(attr::outsideCompilation))
      mode.get().getDefiningOp()->setAttr(attr::outsideCompilation, marker);
  }
  return success();
}

const RegisterPass registration({
    .name = "tf-tpu-update-embedding-enqueue-op-inputs",
    .description = BS_TR("core", "Sets the mode of each embedding enqueue op. It is training if its layer "
                                 "sends gradients, and otherwise inference."),
    .actsOn = {layerAttr},
    .runOnFunction = run,
});

} // namespace
} // namespace bs::passes
