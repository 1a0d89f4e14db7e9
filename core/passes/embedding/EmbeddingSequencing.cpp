#include "core/passes/Pass.h"
#include "core/passes/embedding/EmbeddingLoop.h"
#include <mlir/Analysis/TopologicalSortUtils.h>

namespace bs::passes {
namespace {

LogicalResult run(ModuleOp module, const Options &) {
  EmbeddingLoop found;
  if (failed(found.find(module)))
    return failure();
  if (found.loop == nullptr)
    return success();
  found.assignStages();
  SymbolTable table(found.body->getParentOp());
  const std::array<StringRef, StageCount> names = {"_func_sc_forward", "_func_core_tpu", "_func_sc_backward",
                                                   "_func_non_tpu"};
  for (const EmbeddingStage stage : {NonTpu, Forward, Core, Backward}) {
    Operation *call = found.outlineStage(stage, table, names[stage]);
    if (stage != NonTpu)
      found.makeCluster(table.lookup<FuncOp>(call->getAttrOfType<FlatSymbolRefAttr>("f").getAttr()),
                        stringAttr(found.metadata, attr::replicationInfo) + names[stage]);
  }
  sortTopologically(&found.body.front());
  found.metadata->erase();
  if (found.status->use_empty())
    found.status->erase();
  return success();
}

const RegisterPass registration({
    .name = "tf-embedding-sequencing",
    .description =
        BS_TR("core", "Splits the body of a loop with embedding ops into a forward, a TensorCore, a backward "
                      "and a host function. They run one after the other, each TPU part as its own cluster."),
    .actsOn = {attr::embeddingPipelining},
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
