#include "core/passes/Pass.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/functionalize/Fragment.h"
#include "core/support/Limits.h"

namespace bs::passes {
namespace {

LogicalResult run(ModuleOp module, const Options &) {
  SymbolTable table(module);
  SmallVector<FuncOp> functions(module.getOps<FuncOp>());
  // Each round goes one level deeper, into the functions that the last one made.
  for (int64_t level = 0; !functions.empty(); ++level) {
    if (level > limits::nesting)
      return functions.front().emitError("the control flow is nested deeper than the limit of ")
             << limits::nesting << " levels";
    for (const FuncOp function : std::exchange(functions, {}))
      for (const executor::GraphOp graph : allOf<executor::GraphOp>(function))
        if (failed(functionalizeLoops(graph, level != 0, table, functions)) ||
            failed(functionalizeConditionals(graph, level != 0, table, functions)))
          return failure();
  }
  return success();
}

const RegisterPass registration({
    .name = "tf-functionalize-control-flow",
    .description = BS_TR("core", "Turns the Switch and Merge control flow of clusters into If and While ops. "
                                 "TensorFlow does this while it imports a session graph."),
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
