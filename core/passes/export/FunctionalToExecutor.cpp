#include "core/passes/Pass.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/export/Islands.h"

namespace bs::passes {
namespace {

LogicalResult run(FuncOp function, const Options &) {
  if (!function.getBody().hasOneBlock() || onlyGraphOf(function) ||
      !isa<func::ReturnOp>(function.front().back()))
    return success();
  Block &body = function.front();
  Operation &terminator = body.back();
  const Location loc = function.getLoc();
  OpBuilder builder = OpBuilder::atBlockBegin(&body);
  Operation *graph = createWithRegions(builder, loc, executor::GraphOp::getOperationName(),
                                       function.getResultTypes(), {}, 1);
  builder.setInsertionPointToEnd(&bodyOf(graph));
  executor::IslandOp island = createIsland(builder, loc, function.getResultTypes(), {});
  island.getBody()->getOperations().splice(island.getBody()->end(), body.getOperations(),
                                           std::next(graph->getIterator()), terminator.getIterator());
  terminate(*island.getBody(), loc, terminator.getOperands());
  terminate(bodyOf(graph), loc,
            island.getOutputs().empty() ? ValueRange(island->getResults()) : ValueRange(island.getOutputs()));
  terminator.setOperands(graph->getResults());
  return success();
}

const RegisterPass registration({
    .name = "tf-functional-to-executor-conversion",
    .description = BS_TR("core", "Wraps the body of each function in a graph with one island. This is the "
                                 "first step back to a form that a GraphDef can hold."),
    .runOnFunction = run,
});

} // namespace
} // namespace bs::passes
