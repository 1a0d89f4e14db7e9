#include "core/passes/Pass.h"
#include "core/passes/common/Wrappers.h"

namespace bs::passes {
namespace {

void dropBelow(Operation *root) {
  for (Operation *loop : allNamed(root, {"tf.While", "tf.WhileRegion"})) {
    if (auto region = dyn_cast<tf::WhileRegionOp>(loop))
      region.setShapeInvariant(false);
    else
      loop->removeAttr(attr::shapeInvariant);
  }
}

LogicalResult everywhere(FuncOp function, const Options &) {
  dropBelow(function);
  return success();
}

LogicalResult inClusters(FuncOp function, const Options &) {
  llvm::for_each(trace::opsAtStart<device::ClusterOp>(function), dropBelow);
  return success();
}

const RegisterPass registration({
    .name = "tf-drop-while-shape-invariant",
    .description = BS_TR("core", "Removes shape_invariant from all loops. Shape inference may then carry the "
                                 "shapes of a loop's inputs into it."),
    .runOnFunction = everywhere,
});

const RegisterPass variant({
    .name = "tf-drop-while-shape-invariant-in-device-cluster",
    .description = BS_TR("core", "Removes shape_invariant from the loops in clusters. XLA needs a loop's "
                                 "values to keep their shapes, so shape inference may assume that they do."),
    .actsOn = {attr::shapeInvariant},
    .runOnFunction = inClusters,
});

} // namespace
} // namespace bs::passes
