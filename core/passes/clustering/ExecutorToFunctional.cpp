#include "core/passes/Pass.h"
#include "core/passes/common/Wrappers.h"

namespace bs::passes {
namespace {

LogicalResult run(FuncOp function, const Options &) {
  for (executor::GraphOp graph : trace::opsAtStart<executor::GraphOp>(function)) {
    for (Operation &node : graph.getBody()->without_terminator())
      if (!isa<executor::IslandOp>(node))
        return node.emitOpError(
            "is not supported for lifting out of tf_executor.graph, expected tf_executor.island");
    for (Operation &island : llvm::make_early_inc_range(graph.getBody()->without_terminator()))
      dissolve(&island);
    dissolve(graph);
  }
  return success();
}

const RegisterPass registration({
    .name = "tf-executor-to-functional-conversion",
    .description = BS_TR("core", "Lifts the ops out of their islands and graph into a plain function body. "
                                 "From here on the order of the ops stands for the control edges."),
    .runOnFunction = run,
});

} // namespace
} // namespace bs::passes
