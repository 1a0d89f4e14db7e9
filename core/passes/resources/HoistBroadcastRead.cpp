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
  const auto isMovable = [](Operation *op) {
    return isRead(op) && op->getOperand(0).getParentBlock() != op->getBlock() && isOnCpu(op->getOperand(0));
  };
  bool changed = false;
  for (device::ReplicateOp replicate : trace::opsAtStart<device::ReplicateOp>(function)) {
    if (llvm::none_of(llvm::make_pointer_range(*replicate.getBody()), isMovable))
      continue;
    changed = true;
    DenseSet<Value> touched;
    for (Operation &op : llvm::make_early_inc_range(*replicate.getBody())) {
      if (!isRead(&op))
        forEachOperandWithin(&op, [&](OpOperand &use) {
          if (tf::isResource(use.get()))
            touched.insert(use.get());
        });
      else if (isMovable(&op) && !touched.contains(op.getOperand(0)))
        op.moveBefore(replicate);
    }
  }
  if (!changed)
    trace::leaveUnchanged(function);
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
