#include "core/passes/Pass.h"

#include <mlir/Pass/Pass.h>
#include <mlir/Transforms/Passes.h>

namespace bs::passes {
namespace {

const RegisterPass registration({
    .name = "cse",
    .description = BS_TR(
        "core",
        "Merges the ops that compute the same value from the same operands. Ops with side effects stay."),
    .createMlirPass = createCSEPass,
});

const RegisterPass variant({
    .name = "symbol-dce",
    .description = BS_TR("core", "Removes the private functions that nothing refers to. They are left over "
                                 "from outlining and inlining."),
    .createMlirPass = createSymbolDCEPass,
});

} // namespace
} // namespace bs::passes
