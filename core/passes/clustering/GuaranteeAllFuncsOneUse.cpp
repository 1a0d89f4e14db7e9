#include "core/passes/Pass.h"
#include "core/passes/common/CallGraph.h"
#include "core/passes/common/Functions.h"

namespace bs::passes {
namespace {

LogicalResult reportCycle(ModuleOp module, const CallGraph &graph) {
  InFlightDiagnostic error =
      module.emitError("A recursive call graph cannot be transformed to one use for all "
                       "functions. Functions in the recursive cycle are:");
  for (const auto &[function, node] : graph)
    if (node.waitingFor != 0 && !node.callees.empty()) {
      error << " @" << cast<FuncOp>(function).getName();
      error.attachNote(function->getLoc()) << "this function is in or below the cycle";
    }
  return error;
}

LogicalResult run(ModuleOp module, const Options &) {
  SymbolTable table(module);
  CallGraph graph = callGraphOf(module, table);
  const SmallVector<Operation *> order = callersFirst(graph);
  if (order.size() != graph.size())
    return reportCycle(module, graph);
  if (failed(checkExpansion(module, graph)))
    return failure();

  if (llvm::all_of(order, [&](Operation *function) { return graph[function].users.size() < 2; }))
    trace::leaveUnchanged(module);
  for (Operation *original : order) {
    auto function = cast<FuncOp>(original);
    const SmallVector<Operation *> users = std::move(graph[original].users);
    for (size_t index = 1; index < users.size(); ++index) {
      FuncOp copy = function.clone();
      copy.setName((function.getName() + "_" + Twine(index - 1)).str());
      copy.setPrivate();
      renameCallee(users[index], function.getNameAttr(), table.insert(copy));
      forEachUse(copy, table,
                 [&](Operation *user, Operation *callee) { graph[callee].users.push_back(user); });
    }
  }
  return success();
}

const RegisterPass registration({
    .name = "tf-guarantee-all-funcs-one-use",
    .description = BS_TR("core", "Gives each user of a function its own copy. Later passes can then "
                                 "specialise a function's types and body for that one use."),
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
