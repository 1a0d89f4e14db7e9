#include "core/passes/Pass.h"
#include "core/passes/common/Functions.h"
#include "core/support/Limits.h"

namespace bs::passes {
namespace {

struct Callee {
  int64_t size = 0;
  SmallVector<Operation *> callees; ///< Once for each op that refers to them.
  unsigned waitingFor = 0;          ///< Users in functions that are not ordered yet.
  double copies = 0;
  SmallVector<Operation *> users;
};
using CallGraph = MapVector<Operation *, Callee>;

/// Visits each op below `function` once for each distinct function that it refers to.
void forEachUse(Operation *function, SymbolTable &table, function_ref<void(Operation *, Operation *)> visit,
                int64_t *size = nullptr) {
  function->walk([&](Operation *op) {
    llvm::SmallSetVector<Operation *, 2> callees;
    forEachCalleeName(op, [&](StringAttr name) {
      if (auto callee = table.lookup<FuncOp>(name))
        callees.insert(callee);
    });
    for (Operation *callee : callees)
      visit(op, callee);
    if (size != nullptr)
      ++*size;
  });
}

/// Callers come before their callees. Functions in or below a cycle are left out.
SmallVector<Operation *> callersFirst(CallGraph &graph) {
  SmallVector<Operation *> order;
  for (auto &[function, node] : graph)
    if (node.waitingFor == 0)
      order.push_back(function);
  for (size_t next = 0; next < order.size(); ++next) {
    Callee &caller = graph[order[next]];
    caller.copies = std::max(caller.copies, 1.0);
    for (Operation *callee : caller.callees) {
      graph[callee].copies += caller.copies;
      if (--graph[callee].waitingFor == 0)
        order.push_back(callee);
    }
  }
  return order;
}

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
  CallGraph graph;
  for (const FuncOp function : module.getOps<FuncOp>())
    graph[function];
  for (auto &entry : graph)
    forEachUse(
        entry.first, table,
        [&](Operation *user, Operation *callee) {
          entry.second.callees.push_back(callee);
          graph[callee].users.push_back(user);
          ++graph[callee].waitingFor;
        },
        &entry.second.size);

  const SmallVector<Operation *> order = callersFirst(graph);
  if (order.size() != graph.size())
    return reportCycle(module, graph);
  double total = 0;
  for (const auto &[function, node] : graph)
    total += node.copies * static_cast<double>(node.size);
  if (total > limits::ops)
    return module.emitError() << "a copy of each function for each of its calls would exceed the limit of "
                              << limits::ops << " ops";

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
