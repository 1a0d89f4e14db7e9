#include "core/ir/DeviceName.h"
#include "core/passes/Pass.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/resources/RegionLifting.h"

namespace bs::passes {
namespace {

LogicalResult run(FuncOp function, const Options &) {
  for (Operation *execute : allNamed(function, {"tf.TPUExecute", "tf.TPUExecuteAndUpdateVariables"})) {
    auto launch = dyn_cast<device::LaunchOp>(execute->getParentOp());
    auto replicate = execute->getParentOfType<device::ReplicateOp>();
    // With several cores it is not known which of them a variable is for.
    if (!launch || !replicate || launch->getParentOp() != replicate || !replicatedCoreOf(launch.getDevice()))
      continue;
    SmallVector<Value> pending(
        replicate.getBody()->getArguments().drop_front(replicate.getNumReplicatedArguments()));
    SetVector<Operation *> users;
    while (!pending.empty()) {
      const Value handle = pending.pop_back_val();
      for (Operation *user :
           tf::isResource(handle) ? llvm::to_vector(handle.getUsers()) : SmallVector<Operation *>()) {
        if (isOp(user, "tf.Identity"))
          pending.push_back(user->getResult(0));
        else if (isRead(user) || isWrite(user))
          users.insert(user);
      }
    }
    for (Operation *user : users)
      if (!isa<device::LaunchOp>(user->getParentOp()))
        wrapInLaunch(user, launch.getDevice());
  }
  return success();
}

const RegisterPass registration({
    .name = "tf-tpu-colocate-composite-resource-ops",
    .description = BS_TR("core",
                         "Places the reads and writes of a packed variable on the replica's own core. The "
                         "variable's device stands for all replicas, so it cannot say which copy is meant."),
    .runOnFunction = run,
});

} // namespace
} // namespace bs::passes
