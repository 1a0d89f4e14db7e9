#include "core/passes/common/CallGraph.h"

#include "core/passes/common/Functions.h"
#include "core/support/Limits.h"

namespace bs::passes {

void forEachUse(Operation *function, SymbolTable &table, function_ref<void(Operation *, Operation *)> visit,
                int64_t *size) {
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

CallGraph callGraphOf(ModuleOp module, SymbolTable &table) {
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

  return graph;
}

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

LogicalResult checkExpansion(ModuleOp module, const CallGraph &graph) {
  double total = 0;
  for (const auto &[function, node] : graph)
    total += node.copies * static_cast<double>(node.size);
  if (total > limits::ops)
    return module.emitError() << "a copy of each function for each of its calls would exceed the limit of "
                              << limits::ops << " ops";

  return success();
}

} // namespace bs::passes
