#include "core/passes/Pass.h"
#include "core/passes/common/Functions.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/resources/Decompositions.h"

#include <mlir/Transforms/GreedyPatternRewriteDriver.h>

namespace bs::passes {
namespace {

/// Adds the ops that replace `op` to `touched`.
void decomposeInto(Operation *op, SetVector<Operation *> &touched) {
  Formula formula(op);
  if (!decompose(formula))
    return;
  touched.insert_range(formula.built);
  op->erase();
}

LogicalResult everywhere(FuncOp function, const Options &) {
  SetVector<Operation *> touched;
  function.walk([&](Operation *op) { decomposeInto(op, touched); });
  (void)applyPatternsGreedily(function, FrozenRewritePatternSet());
  return success();
}

LogicalResult inClusters(ModuleOp module, const Options &) {
  SymbolTableCollection symbols;
  for (const device::ClusterOp cluster : trace::opsAtStart<device::ClusterOp>(module)) {
    SetVector<Operation *> touched;
    walkWithCallees(cluster, symbols, [&](Operation *op) { decomposeInto(op, touched); });
    (void)applyOpPatternsGreedily(touched.getArrayRef(), FrozenRewritePatternSet(),
                                  GreedyRewriteConfig()
                                      .setStrictness(GreedyRewriteStrictness::ExistingAndNewOps)
                                      .setScope(&module.getBodyRegion()));
  }
  return success();
}

const RegisterPass registration({
    .name = "tf-device-decompose-resource-ops",
    .description = BS_TR("core", "Spells out optimizer steps and other compound ops on variables as reads, "
                                 "arithmetic and writes. It does so everywhere, in and outside clusters."),
    .runOnFunction = everywhere,
});

const RegisterPass variant({
    .name = "tf-device-decompose-resource-ops-in-cluster",
    .description =
        BS_TR("core", "Spells out the optimizer steps and other compound ops on variables in a cluster as "
                      "reads, arithmetic and writes. Plain reads and writes can then be lifted out of it."),
    .runOnModule = inClusters,
});

} // namespace
} // namespace bs::passes
