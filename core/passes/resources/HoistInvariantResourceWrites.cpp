#include "core/analysis/EffectOrder.h"
#include "core/passes/Pass.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/resources/RegionLifting.h"

namespace bs::passes {
namespace {

void hoist(device::ReplicateOp replicate, ArrayRef<Operation *> writes) {
  const unsigned replicas = replicate.getN();
  const unsigned first = replicate.getNumResults();
  Operation &terminator = replicate.getBody()->back();
  SmallVector<Type> types;
  for (Operation *write : llvm::reverse(writes)) {
    terminator.insertOperands(terminator.getNumOperands(), write->getOperand(1));
    types.append(replicas, write->getOperand(1).getType());
  }
  Operation *wider = appendResults(replicate, types);
  for (const auto [index, write] : llvm::enumerate(llvm::reverse(writes))) {
    write->setOperand(1, wider->getResult(first + index * replicas));
    write->moveAfter(wider);
  }
}

LogicalResult run(FuncOp function, const Options &) {
  analysis::ModuleEffects effects;
  std::optional<analysis::EffectOrder> order;
  SmallVector<std::pair<device::ReplicateOp, SmallVector<Operation *>>> work;
  for (device::ReplicateOp replicate : trace::opsAtStart<device::ReplicateOp>(function)) {
    SmallVector<Operation *> writes;
    for (Operation &op : *replicate.getBody()) {
      if (!isWrite(&op) || op.getOperand(0).getParentBlock() == replicate.getBody())
        continue;
      if (!order)
        order.emplace(function, effects);
      if (order->successorsOf(&op).empty())
        writes.push_back(&op);
    }
    if (!writes.empty())
      work.emplace_back(replicate, std::move(writes));
  }
  if (work.empty())
    trace::leaveUnchanged(function);
  for (const auto &[replicate, writes] : work)
    hoist(replicate, writes);
  return success();
}

const RegisterPass registration({
    .name = "tf-hoist-replicate-invariant-resource-writes",
    .description = BS_TR("core", "Moves the last write of a variable that all replicas share behind the "
                                 "replicate. The variable gets the value of replica 0."),
    .runOnFunction = run,
});

} // namespace
} // namespace bs::passes
