#include "core/passes/Pass.h"
#include "core/passes/common/TpuDevices.h"
#include "core/passes/common/Wrappers.h"

namespace bs::passes {
namespace {

LogicalResult run(FuncOp function, const Options &) {

  SmallVector<Operation *> enqueues;
  function.walk([&](Operation *op) {
    if (op->getName().getStringRef().starts_with("tf.EnqueueTPUEmbedding") && op->hasAttr(attr::replicaId))
      enqueues.push_back(op);
  });
  if (enqueues.empty())
    return success();
  const FailureOr<TpuDevices> devices = TpuDevices::of(function->getParentOfType<ModuleOp>());
  if (failed(devices))
    return failure();
  for (Operation *op : enqueues)
    if (const int64_t perHost = devices->tpusPerHost(); perHost > 0)
      op->setAttr("device_ordinal", Builder(op).getI64IntegerAttr(intAttr(op, attr::replicaId) % perHost));
  return success();
}

const RegisterPass registration({
    .name = "tf-replica-id-to-device-ordinal",
    .description = BS_TR("core", "Tells each embedding enqueue op which of its host's TPUs it feeds. That "
                                 "follows from its replica's number."),
    .actsOn = {attr::replicaId},
    .runOnFunction = run,
});

} // namespace
} // namespace bs::passes
