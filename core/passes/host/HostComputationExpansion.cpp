#include "core/passes/Pass.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/host/HostOps.h"

namespace bs::passes {
namespace {

void expand(device::ClusterOp cluster) {
  SetVector<Operation *> head;
  for (Operation &op : cluster.getBody()->without_terminator())
    if ((isMarkedForHost(&op) || isOp(&op, {"tf.Cast", "tf.Identity"})) && needsOnly(&op, head))
      head.insert(&op);
  for (Operation *op : llvm::reverse(head))
    if (!isMarkedForHost(op) && !op->use_empty() && llvm::all_of(op->getUsers(), isMarkedForHost)) {
      setText(op, attr::outsideCompilation, "");
      trace::explain(op, trace::Decision::Host,
                     {BS_TR("core", "It only prepares an input of the cluster for ops on the host.")},
                     *op->user_begin());
    }
}

LogicalResult run(FuncOp function, const Options &) {
  llvm::for_each(trace::opsAtStart<device::ClusterOp>(function), expand);
  return success();
}

const RegisterPass registration({
    .name = "tf-tpu-host-computation-expansion",
    .description = BS_TR("core", "Marks for the host the casts and identities at the start of a cluster that "
                                 "feed only host ops. Their values then need not visit the TPU."),
    .actsOn = {attr::outsideCompilation},
    .runOnFunction = run,
});

} // namespace
} // namespace bs::passes
