#include "core/analysis/EffectOrder.h"
#include "core/passes/Pass.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/export/Islands.h"

namespace bs::passes {
namespace {

using Controls = SmallVector<Value, 2>;

class Breaker {
public:
  explicit Breaker(const analysis::EffectOrder &order) : order(order) {}

  LogicalResult breakUp(executor::GraphOp graph) {
    const auto islands = llvm::to_vector(graph.getOps<executor::IslandOp>());
    for (executor::IslandOp island : llvm::reverse(islands)) {
      if (llvm::hasSingleElement(*island.getBody()))
        splitIsland(island);
      else if (island.getWrappedOp() == nullptr && failed(breakUp(island)))
        return failure();
    }
    for (auto &[node, controls] : added) {
      DenseSet<Operation *> sources;
      for (const Value operand : node->getOperands())
        if (isControl(operand) || isa<executor::FetchOp>(node))
          sources.insert(isControl(operand) || !keptAlive.contains(operand.getDefiningOp())
                             ? operand.getDefiningOp()
                             : nullptr);
      llvm::erase_if(controls,
                     [&](Value control) { return !sources.insert(control.getDefiningOp()).second; });
      addControlInputs(node, controls);
    }
    return success();
  }

private:
  static Controls joined(const Controls &controls, executor::IslandOp before) {
    OpBuilder builder(before);
    return controls.size() < 2 ? controls
                               : Controls{createBarrier(builder, before.getLoc(), {}, controls).getControl()};
  }

  /// The ops that wait for nothing inside take over what the island waited for, and the island's users
  /// wait for the ops that nothing inside waits for.
  LogicalResult breakUp(executor::IslandOp island) {
    Block &body = *island.getBody();
    Controls inputs(island.getControlInputs());
    for (Value yielded : body.back().getOperands()) {
      Operation *source = yielded.getDefiningOp();
      if (source != nullptr && source->getBlock() == island->getBlock())
        inputs.push_back(source->getResults().back());
    }
    inputs = joined(inputs, island);

    OpBuilder builder(island);
    DenseMap<Operation *, Value> controlOf;
    DenseSet<Operation *> parts;
    SetVector<Value> sinks;
    DenseSet<Value> awaited;
    for (Operation &op : llvm::make_early_inc_range(body.without_terminator())) {
      Controls controls = llvm::map_to_vector<2>(
          order.predecessorsOf(&op), [&](Operation *earlier) { return controlOf.lookup(earlier); });
      awaited.insert_range(controls);
      bool isSource = controls.empty();
      for (const Value operand : op.getOperands())
        if (parts.contains(operand.getDefiningOp())) {
          isSource = false;
          if (!keptAlive.contains(operand.getDefiningOp()))
            awaited.insert(operand.getDefiningOp()->getResults().back());
        }
      executor::IslandOp part = wrapInIsland(builder, &op, isSource ? inputs : controls);
      parts.insert(part);
      // Stateful control flow would be pruned if only its values were awaited.
      if (isOp(&op, {"tf.If", "tf.While", "tf.Case"}) && !boolAttr(&op, attr::isStateless))
        keptAlive.insert(part);
      sinks.insert(controlOf[&op] = part.getControl());
    }
    sinks.set_subtract(awaited);
    const Value done = joined(Controls(sinks.getArrayRef()), island).front();
    for (const Value output : island.getOutputs())
      for (Operation *user : output.getUsers())
        added[island->getBlock()->findAncestorOpInBlock(*user)].push_back(done);
    for (Operation *part :
         llvm::make_filter_range(keptAlive, [&](Operation *op) { return parts.contains(op); }))
      added[&island->getBlock()->back()].push_back(part->getResults().back());
    island.getOutputs().replaceAllUsesWith(body.back().getOperands());
    island.getControl().replaceAllUsesWith(done);
    island.erase();
    return success();
  }

  const analysis::EffectOrder &order;
  MapVector<Operation *, Controls> added;
  SetVector<Operation *> keptAlive;
};

LogicalResult run(ModuleOp module, const Options &) {
  analysis::ModuleEffects effects;
  SmallVector<std::pair<executor::GraphOp, analysis::EffectOrder>, 0> graphs;
  for (FuncOp function : module.getOps<FuncOp>()) {
    if (function.isExternal())
      continue;
    executor::GraphOp graph = onlyGraphOf(function);
    if (!graph)
      return function.emitError("expected function to contain only a graph_op");
    if (!llvm::all_of(graph.getOps<executor::IslandOp>(), std::mem_fn(&executor::IslandOp::getWrappedOp)))
      graphs.emplace_back(graph, analysis::EffectOrder(function, effects));
  }
  return success(llvm::all_of(
      graphs, [](auto &entry) { return succeeded(Breaker(entry.second).breakUp(entry.first)); }));
}

const RegisterPass registration({
    .name = "tf-executor-break-up-islands",
    .description = BS_TR("core", "Gives each op an island of its own. Control edges keep the order that side "
                                 "effects and the old islands called for."),
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
