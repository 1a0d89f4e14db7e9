#include "core/passes/Pass.h"
#include "core/passes/common/Attributes.h"

namespace bs::passes {
namespace {

LogicalResult run(ModuleOp module, const Options &) {
  trace::leaveUnchanged(module);
  for (Operation *op : trace::opsAtStart(
           module, {"tf_executor.Switch", "tf_executor._SwitchN", "tf_executor.Merge", "tf_executor.Enter"}))
    if (isInCluster(op)) {
      emitWarning(op->getLoc(), "TF2XLA MLIR bridge does not support v1 control flow. Use at your own risk.");
      break;
    }
  return success();
}

const RegisterPass registration({
    .name = "tf-tpu-validate-session-inputs",
    .description = BS_TR("core", "Warns if a cluster still holds Switch and Merge control flow, which the "
                                 "passes after it cannot handle. It changes nothing."),
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
