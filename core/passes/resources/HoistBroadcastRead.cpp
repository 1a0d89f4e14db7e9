#include "core/passes/Pass.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/resources/RegionLifting.h"

namespace bs::passes {
namespace {

bool runsOnTpu(device::ReplicateOp replicate) {
  const auto clusters = replicate.getOps<device::ClusterOp>();
  return llvm::none_of(clusters, [](Operation *cluster) {
    return cluster->hasAttr(attr::compileDeviceType) && stringAttr(cluster, attr::compileDeviceType) != "TPU";
  });
}

LogicalResult run(FuncOp function, const Options &) {
  for (device::ReplicateOp replicate : allOf<device::ReplicateOp>(function)) {
    if (!runsOnTpu(replicate))
      continue;
    DenseSet<Value> touched;
    for (Operation &op : llvm::make_early_inc_range(*replicate.getBody())) {
      if (!isRead(&op))
        forEachOperandWithin(&op, [&](OpOperand &use) {
          if (tf::isResource(use.get()))
            touched.insert(use.get());
        });
      else if (op.getOperand(0).getParentBlock() != replicate.getBody() &&
               !touched.contains(op.getOperand(0)))
        op.moveBefore(replicate);
    }
  }
  return success();
}

const RegisterPass registration({
    .name = "tf-hoist-broadcast-read",
    .description = BS_TR("core", "Moves the read of a variable that all replicas share out of the replicate. "
                                 "It is then read once and not once for each replica."),
    .runOnFunction = run,
});

} // namespace
} // namespace bs::passes
