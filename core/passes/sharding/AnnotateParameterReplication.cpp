#include "core/passes/Pass.h"
#include "core/passes/common/Functions.h"
#include "core/passes/common/Wrappers.h"

namespace bs::passes {
namespace {

LogicalResult run(ModuleOp module, const Options &) {
  SymbolTableCollection symbols;
  for (device::ClusterFuncOp cluster : trace::opsAtStart<device::ClusterFuncOp>(module)) {
    auto replicate = cluster->getParentOfType<device::ReplicateOp>();
    if (!replicate)
      continue;
    const SmallVector<int64_t> indices = intsAttr(replicate, attr::mirroredVariableIndices);
    const DenseSet<int64_t> mirrored(indices.begin(), indices.end());
    const auto isSame = [&](Value value) {
      while (isOp(value.getDefiningOp(), {"tf.Identity", "tf.ReadVariableOp"}))
        value = value.getDefiningOp()->getOperand(0);
      if (const auto argument = dyn_cast<BlockArgument>(value);
          argument && argument.getOwner() == replicate.getBody())
        return mirrored.contains(argument.getArgNumber());
      return value.getParentRegion()->isProperAncestor(&replicate.getBodyRegion());
    };
    const Attribute yes = BoolAttr::get(module.getContext(), true);
    setArgumentAttrs(functionNamedBy(cluster, "func", symbols), attr::argSameAcrossReplicas,
                     llvm::map_to_vector(cluster.getOperands(),
                                         [&](Value value) { return isSame(value) ? yes : Attribute(); }));
  }
  return success();
}

const RegisterPass registration({
    .name = "tf-annotate-parameter-replication",
    .description = BS_TR("core", "Marks the arguments of a cluster that hold the same data on every replica. "
                                 "These are mirrored variables and values from outside the replicate."),
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
