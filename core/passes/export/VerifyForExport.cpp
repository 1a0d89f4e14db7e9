#include "core/passes/Pass.h"
#include "core/passes/export/Islands.h"

namespace bs::passes {
namespace {

LogicalResult run(ModuleOp module, const Options &) {
  trace::leaveUnchanged(module);
  return success(llvm::all_of(module.getOps<FuncOp>(),
                              [](FuncOp function) { return succeeded(checkOneOpPerIsland(function)); }));
}

const RegisterPass registration({
    .name = "tf-verify-for-export",
    .description = BS_TR("core", "Checks that each function is one graph whose islands hold one op each, as "
                                 "a GraphDef needs. It changes nothing."),
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
