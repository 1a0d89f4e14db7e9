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
  DenseSet<Operation *> needed;
  SmallVector<Operation *> pending;
  const auto need = [&](Operation *op) {
    if (op != nullptr && op->getBlock() == &body && needed.insert(op).second)
      pending.push_back(op);
  };
  for (Operation &node : body)
    node.walk([&](Operation *op) {
      if (op == &body.back() || llvm::is_contained(preserved, op->getName()) || mustExecute(op))
        need(&node);
    });
  while (!pending.empty()) {
    Operation *node = pending.pop_back_val();
    forEachOperandWithin(node, [&](OpOperand &use) { need(use.get().getDefiningOp()); });
    if (auto source = dyn_cast<executor::NextIterationSourceOp>(node))
      need(source.getSink());
  }
  for (Operation &node : llvm::make_early_inc_range(llvm::reverse(body)))
    if (!needed.contains(&node)) {
      node.dropAllUses();
      node.erase();
    }
}

LogicalResult run(FuncOp function, const Options &options) {
  // A session graph does not say what will be fetched from it.
  if (function.getName() == "main" && !function->hasAttr(attr::entryFunction))
    return success();
  SmallVector<OperationName> preserved;
  for (const std::string &name : options.list("ops-to-preserve"))
    preserved.emplace_back(name, function.getContext());
  for (const executor::GraphOp graph : allOf<executor::GraphOp>(function))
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
