#include "core/analysis/EffectOrder.h"
#include "core/passes/Pass.h"
#include "core/passes/export/Islands.h"

namespace bs::passes {
namespace {

/// Reads a list such as "r0:1,p0:2".
FailureOr<analysis::Branches> parseBranches(StringRef ids) {
  analysis::Branches branches;
  for (const StringRef id : llvm::split(ids, ',')) {
    const auto [group, branch] = id.split(':');
    if (group.size() < 2 || !StringRef("rp").contains(group.front()) || branch.empty() ||
        branch.contains(':'))
      return failure();
    branches.emplace_back(group, branch);
  }
  llvm::sort(branches);
  return branches;
}

LogicalResult update(FuncOp function, analysis::ModuleEffects &effects) {
  executor::GraphOp graph = onlyGraphOf(function);
  DenseMap<Attribute, analysis::Branches> parsed;
  const auto idsOf = [](Operation *node) {
    auto island = dyn_cast<executor::IslandOp>(node);
    return island ? island.getBody()->front().getRawDictionaryAttrs().getAs<StringAttr>(
                        attr::parallelExecutionIds)
                  : nullptr;
  };
  for (executor::IslandOp island : graph.getOps<executor::IslandOp>()) {
    island->setOperands({});
    const StringAttr ids = idsOf(island);
    if (!ids || parsed.contains(ids))
      continue;
    auto branches = parseBranches(ids);
    if (failed(branches))
      return island.getBody()->front().emitError("Malformed _parallel_execution_ids attribute");
    parsed[ids] = std::move(*branches);
  }
  Operation *fetch = graph.getFetch();
  fetch->setOperands(llvm::to_vector(fetch->getOperands().take_front(graph.getNumResults())));

  const analysis::EffectOrder order(function, effects,
                                    [&](Operation *node) { return parsed.lookup(idsOf(node)); });
  for (Operation &node : *graph.getBody()) {
    SmallVector<Value> controls;
    for (Operation *earlier : order.predecessorsOf(&node))
      if (auto island = dyn_cast<executor::IslandOp>(earlier))
        controls.push_back(island.getControl());
    if (!controls.empty() && isa<executor::IslandOp, executor::FetchOp>(node))
      addControlInputs(&node, controls);
  }
  return success();
}

LogicalResult run(ModuleOp module, const Options &) {
  analysis::ModuleEffects effects;
  return success(llvm::all_of(module.getOps<FuncOp>(), [&](FuncOp function) {
    return succeeded(checkOneOpPerIsland(function)) && succeeded(update(function, effects));
  }));
}

const RegisterPass registration({
    .name = "tf-executor-update-control-dependencies",
    .description = BS_TR("core", "Replaces the control edges by those that the ops' side effects call for. "
                                 "Ops of different replicas or cores are not ordered."),
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
