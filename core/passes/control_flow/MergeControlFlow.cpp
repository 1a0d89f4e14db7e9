#include "core/passes/Pass.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/BranchNames.h"
#include "core/passes/common/Dependents.h"
#include "core/passes/common/Wrappers.h"

namespace bs::passes {
namespace {

/// Replaces conditionals that share a predicate by one, which runs their branches in order.
void merge(ArrayRef<Operation *> group, ArrayRef<Operation *> dependents) {
  const SmallVector<Value> results = resultsUsedOutside(group);
  Operation *first = group.front();
  OpBuilder builder(group.back());
  NamedAttrList attrs;
  attrs.append(branchNamesOf(first));
  attrs.push_back(named(builder, attr::isStateless,
                        llvm::all_of(group, [](Operation *op) { return boolAttr(op, attr::isStateless); })));
  const Location loc = builder.getFusedLoc(llvm::map_to_vector(group, std::mem_fn(&Operation::getLoc)));
  Operation *merged = createWithRegions(builder, loc, "tf.IfRegion", ValueRange(results).getTypes(),
                                        first->getOperand(0), 2, attrs);

  for (const unsigned branch : {0U, 1U}) {
    Block &body = bodyOf(merged, branch);
    terminate(body, loc, results);
    for (Operation *op : group) {
      Block &part = bodyOf(op, branch);
      body.getOperations().splice(std::prev(body.end()), part.getOperations(), part.begin(),
                                  std::prev(part.end()));
    }
    for (Operation *op : llvm::reverse(group))
      for (const auto [result, value] : llvm::zip(op->getResults(), bodyOf(op, branch).back().getOperands()))
        replaceAllUsesInRegionWith(result, value, merged->getRegion(branch));
  }
  for (auto [before, after] : llvm::zip(results, merged->getResults()))
    Value(before).replaceAllUsesWith(after);
  for (Operation *op : llvm::reverse(group))
    op->erase();
  for (Operation *op : llvm::reverse(dependents))
    op->moveAfter(merged);
}

/// Merges each longest run of the conditionals between which no other op has to run.
bool mergeRuns(ArrayRef<Operation *> candidates, const analysis::EffectOrder &order) {
  SmallVector<std::pair<ArrayRef<Operation *>, SmallVector<Operation *>>> runs;
  while (!candidates.empty()) {
    size_t length = 1;
    SmallVector<Operation *> dependents;
    for (; length < candidates.size(); ++length) {
      SmallVector<Operation *> cyclic;
      SmallVector<Operation *> found = dependentsWithin(candidates.take_front(length + 1), order, cyclic);
      if (!cyclic.empty())
        break;
      dependents = std::move(found);
    }
    if (length > 1)
      runs.emplace_back(candidates.take_front(length), std::move(dependents));
    candidates = candidates.drop_front(length);
  }
  for (const auto &[group, dependents] : runs)
    merge(group, dependents);
  return !runs.empty();
}

class Merger {
public:
  void mergeIn(Block &block, FuncOp function) {
    // A merge replaces ops and values, so the search starts again after each.
    DenseSet<Value> done;
    for (bool merged = true; std::exchange(merged, false);) {
      MapVector<Value, SmallVector<Operation *>> byPredicate;
      for (tf::IfRegionOp op : block.getOps<tf::IfRegionOp>())
        byPredicate[op.getCond()].push_back(op);
      for (const auto &[predicate, candidates] : byPredicate)
        if (!merged && candidates.size() > 1 && done.insert(predicate).second)
          merged = mergeRuns(candidates, analysis::EffectOrder(function, effects));
    }
    for (Operation &op : block)
      for (Region &region : op.getRegions())
        for (Block &inner : region)
          mergeIn(inner, function);
  }

private:
  analysis::ModuleEffects effects;
};

LogicalResult run(FuncOp function, const Options &) {
  for (device::ClusterOp cluster : trace::opsAtStart<device::ClusterOp>(function))
    Merger().mergeIn(*cluster.getBody(), function);
  return success();
}

const RegisterPass registration({
    .name = "tf-merge-control-flow",
    .description = BS_TR("core", "Merges the conditionals in a cluster that have the same predicate. Host "
                                 "ops inside them then need fewer transfers."),
    .actsOn = {"tf.IfRegion"},
    .runOnFunction = run,
});

} // namespace
} // namespace bs::passes
