#include "core/passes/Pass.h"
#include "core/passes/common/Wrappers.h"

namespace bs::passes {
namespace {

bool mustExecute(Operation *op) {
  if (!tf::hasFlag(op, tf::OpFlag::HasEffects) || tf::hasFlag(op, tf::OpFlag::Pure))
    return false;
  SmallVector<MemoryEffects::EffectInstance, 4> effects;
  if (auto interface = dyn_cast<MemoryEffectOpInterface>(op))
    interface.getEffects(effects);
  return llvm::any_of(effects,
                      [](const auto &effect) { return effect.getResource()->getName() == "MustExecute"; });
}

void prune(executor::GraphOp graph, ArrayRef<OperationName> preserved) {
  Block &body = *graph.getBody();
  const auto isRoot = [&](Operation &node) {
    return node
        .walk([&](Operation *op) {
          return op == &body.back() || llvm::is_contained(preserved, op->getName()) || mustExecute(op)
                     ? WalkResult::interrupt()
                     : WalkResult::advance();
        })
        .wasInterrupted();
  };
  // Users come after what they use, but for the edge from a loop's sink back to its source.
  SetVector<Operation *> candidates;
  SmallVector<Operation *> pending;
  for (Operation &node : llvm::reverse(body)) {
    const bool isUsed = llvm::any_of(node.getUsers(), [&](Operation *user) {
      return candidates.empty() || !candidates.contains(body.findAncestorOpInBlock(*user));
    });
    if (!isUsed && !isRoot(node))
      candidates.insert(&node);
    else if (auto source = dyn_cast<executor::NextIterationSourceOp>(node))
      pending.push_back(source.getSink());
  }
  DenseSet<Operation *> neededByLoops;
  while (!pending.empty()) {
    Operation *node = pending.pop_back_val();
    if (!candidates.contains(node) || !neededByLoops.insert(node).second)
      continue;
    forEachOperandWithin(node, [&](OpOperand &use) { pending.push_back(use.get().getDefiningOp()); });
    if (auto source = dyn_cast<executor::NextIterationSourceOp>(node))
      pending.push_back(source.getSink());
  }
  for (Operation *node : candidates)
    if (!neededByLoops.contains(node)) {
      node->dropAllUses();
      node->erase();
    }
}

LogicalResult run(FuncOp function, const Options &options) {
  // A session graph does not say what will be fetched from it.
  if (function.getName() == "main" && !function->hasAttr(attr::entryFunction))
    return success();
  SmallVector<OperationName> preserved;
  for (const std::string &name : options.list("ops-to-preserve"))
    preserved.emplace_back(name, function.getContext());
  for (const executor::GraphOp graph : trace::opsAtStart<executor::GraphOp>(function))
    prune(graph, preserved);
  return success();
}

const RegisterPass registration({
    .name = "tf-executor-graph-pruning",
    .description = BS_TR("core", "Removes the nodes that no fetch depends on, by data or by control. Ops "
                                 "that must always execute stay."),
    .options = {{"ops-to-preserve", OptionDefinition::Kind::List, "",
                 BS_TR("core", "Ops that stay even if nothing needs them.")}},
    .runOnFunction = run,
});

} // namespace
} // namespace bs::passes
