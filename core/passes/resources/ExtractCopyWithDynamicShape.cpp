#include "core/ir/DeviceName.h"
#include "core/passes/Pass.h"
#include "core/passes/common/Wrappers.h"

namespace bs::passes {
namespace {

/// The TPU that goes with a host.
std::string tpuBeside(StringRef host) {
  std::optional<DeviceName> name = DeviceName::parse(host);
  if (!name || host.starts_with("TPU_REPLICATED_HOST"))
    return coreAlias(0);
  name->type = "TPU";
  name->id = 0;
  return name->toText();
}

void extract(Operation *copy, device::LaunchOp launch) {
  Operation &terminator = launch.getBody()->back();
  SetVector<Value> results;
  for (Value value : llvm::concat<Value>(copy->getOperands(), terminator.getOperands()))
    if (value.getDefiningOp() != copy &&
        (value.getParentBlock() == launch.getBody() || llvm::is_contained(terminator.getOperands(), value)))
      results.insert(value);
  const std::string device = tpuBeside(launch.getDevice());
  copy->moveAfter(launch);
  Operation *host = recreate(launch, {}, ValueRange(results.getArrayRef()).getTypes());
  replace(launch, terminator.getOperands());
  terminator.setOperands(results.getArrayRef());
  for (auto [inner, outer] : llvm::zip(results, host->getResults()))
    Value(inner).replaceUsesWithIf(outer, [&](OpOperand &use) {
      return !host->isAncestor(use.getOwner()) &&
             host->isBeforeInBlock(host->getBlock()->findAncestorOpInBlock(*use.getOwner()));
    });
  wrapInLaunch(copy, device);
}

LogicalResult run(FuncOp function, const Options &) {
  for (Operation *copy : allNamed(function, {"tf.TPUCopyWithDynamicShape"})) {
    auto launch = dyn_cast<device::LaunchOp>(copy->getParentOp());
    if (launch &&
        (launch.getDevice().starts_with("TPU_REPLICATED_HOST") || hasDeviceType(launch.getDevice(), "CPU")) &&
        llvm::all_of(copy->getUsers(), llvm::IsaPred<device::ReturnOp>))
      extract(copy, launch);
  }
  return success();
}

const RegisterPass registration({
    .name = "tf-extract-tpu-copy-with-dynamic-shape-op",
    .description = BS_TR("core", "Moves a TPUCopyWithDynamicShape out of its host launch into a launch on "
                                 "the TPU. The copy runs on the device that receives the data."),
    .runOnFunction = run,
});

} // namespace
} // namespace bs::passes
