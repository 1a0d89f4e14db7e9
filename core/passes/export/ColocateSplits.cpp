#include "core/passes/Pass.h"
#include "core/passes/common/Wrappers.h"

namespace bs::passes {
namespace {

LogicalResult run(FuncOp function, const Options &) {
  for (Operation *split : allNamed(function, {"tf.Split"})) {
    auto source = split->getOperand(1).getDefiningOp<executor::IslandOp>();
    Operation *producer = source ? source.getWrappedOp() : nullptr;
    if (producer != nullptr && stringAttr(split, attr::device).empty() && !split->hasAttr(attr::colocation))
      if (const Attribute group = producer->getAttr(attr::colocation))
        split->setAttr(attr::colocation, group);
  }
  return success();
}

const RegisterPass registration({
    .name = "tf-tpu-colocate-splits",
    .description = BS_TR(
        "core",
        "Colocates a split that has no device with the op that makes its input. Only the tiles then travel."),
    .actsOn = {attr::colocation},
    .runOnFunction = run,
});

} // namespace
} // namespace bs::passes
