#include "core/passes/Pass.h"
#include "core/passes/common/Wrappers.h"

namespace bs::passes {
namespace {

LogicalResult run(ModuleOp module, const Options &) {
  for (Operation *op : allNamed(
           module, {"tf_executor.Switch", "tf_executor._SwitchN", "tf_executor.Merge", "tf_executor.Enter"}))
    if (op->hasAttr(attr::tpuReplicate) || op->hasAttr(attr::replicationInfo)) {
      emitWarning(op->getLoc(), "TF2XLA MLIR bridge does not support v1 control flow. Use at your own risk.");
      break;
    }
  return success();
}

const RegisterPass registration({
    .name = "tf-tpu-validate-session-inputs",
    .description = BS_TR("core", "Warns if a cluster holds Switch and Merge control flow, which this bridge "
                                 "does not convert. It changes nothing."),
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
