#include "core/ir/DeviceName.h"
#include "core/passes/Pass.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/resources/RegionLifting.h"

namespace bs::passes {
namespace {

bool isOnCpu(Value variable) {
  if (Operation *source = variable.getDefiningOp())
    return hasDeviceType(stringAttr(source, attr::device), "CPU");
  auto function = dyn_cast<FuncOp>(variable.getParentBlock()->getParentOp());
  const auto device = function ? function.getArgAttrOfType<StringAttr>(
                                     cast<BlockArgument>(variable).getArgNumber(), attr::argDevice)
                               : nullptr;
  return device && hasDeviceType(device.getValue(), "CPU");
}

LogicalResult run(FuncOp function, const Options &) {
  for (device::ReplicateOp replicate : allOf<device::ReplicateOp>(function)) {

    DenseSet<Value> touched;
    for (Operation &op : llvm::make_early_inc_range(*replicate.getBody())) {
      if (!isRead(&op))
        forEachOperandWithin(&op, [&](OpOperand &use) {
          if (tf::isResource(use.get()))
            touched.insert(use.get());
        });
      else if (op.getOperand(0).getParentBlock() != replicate.getBody() &&
               !touched.contains(op.getOperand(0)) && isOnCpu(op.getOperand(0)))
        op.moveBefore(replicate);
    }
  }
  return success();
}

const RegisterPass registration({
    .name = "tf-hoist-broadcast-read",
    .description = BS_TR("core",
                         "Moves the read of a CPU variable that all replicas share out of the replicate. "
                         "It is then read once and not once for each replica."),
    .runOnFunction = run,
});

} // namespace
} // namespace bs::passes
