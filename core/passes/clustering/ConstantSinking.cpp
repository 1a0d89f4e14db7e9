#include "core/passes/Pass.h"
#include "core/passes/common/Wrappers.h"

namespace bs::passes {
namespace {

LogicalResult run(FuncOp function, const Options &) {
  for (device::ClusterOp cluster : trace::opsAtStart<device::ClusterOp>(function)) {
    OpBuilder builder = OpBuilder::atBlockBegin(cluster.getBody());
    for (const Value value : capturedBy(cluster)) {
      Operation *constant = definingOp(value, "tf.Const");
      if (constant == nullptr)
        continue;
      if (llvm::all_of(value.getUsers(), [&](Operation *user) { return cluster->isProperAncestor(user); }))
        constant->moveBefore(builder.getBlock(), builder.getInsertionPoint());
      else
        replaceAllUsesInRegionWith(value, builder.clone(*constant)->getResult(0), cluster.getBodyRegion());
    }
  }
  return success();
}

const RegisterPass registration({
    .name = "tf-device-constant-sinking",
    .description = BS_TR("core", "Copies the constants that a cluster uses into it. XLA then sees their "
                                 "values, and they are not passed as arguments."),
    .runOnFunction = run,
});

} // namespace
} // namespace bs::passes
