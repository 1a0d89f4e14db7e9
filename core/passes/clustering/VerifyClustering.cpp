#include "core/passes/Pass.h"

namespace bs::passes {
namespace {

LogicalResult run(FuncOp function, const Options &) {
  trace::leaveUnchanged(function);
  const WalkResult walked = function.walk([](Operation *op) -> WalkResult {
    const StringRef dialect = op->getName().getDialectNamespace();
    if (!llvm::is_contained({"tf", "tf_device", "func", "builtin"}, dialect))
      return op->emitError() << "op is in dialect " << dialect << " not in tf functional dialect";
    if (op->getRawDictionaryAttrs().contains(attr::outsideCompilation))
      return op->emitError() << "op has outside compilation attribute " << attr::outsideCompilation
                             << " which is not allowed after clustering";
    return WalkResult::advance();
  });
  return failure(walked.wasInterrupted());
}

const RegisterPass registration({
    .name = "verify-clustering-pass",
    .description = BS_TR("core", "Checks that only functional TensorFlow ops are left, and that none is "
                                 "still marked for the host. It changes nothing."),
    .runOnFunction = run,
});

} // namespace
} // namespace bs::passes
