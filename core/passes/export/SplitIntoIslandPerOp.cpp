#include "core/passes/Pass.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/export/Islands.h"

namespace bs::passes {
namespace {

LogicalResult run(FuncOp function, const Options &) {
  executor::GraphOp graph = onlyGraphOf(function);
  if (!graph)
    return function.emitError("expected function to contain only a graph_op");
  auto island = dyn_cast<executor::IslandOp>(graph.getBody()->front());
  if (!island || !llvm::hasNItems(*graph.getBody(), 2))
    return graph.emitError("expected graph op to contain only a single island_op and a single fetch_op");
  splitIsland(island);
  return success();
}

const RegisterPass registration({
    .name = "tf-executor-split-into-island-per-op",
    .description =
        BS_TR("core", "Gives each op an island of its own. The control edges between them are added later."),
    .runOnFunction = run,
});

} // namespace
} // namespace bs::passes
