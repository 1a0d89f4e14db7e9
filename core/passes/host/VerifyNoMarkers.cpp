#include "core/passes/Pass.h"
#include "core/passes/host/HostOps.h"

namespace bs::passes {
namespace {

LogicalResult run(FuncOp function, const Options &) {
  trace::leaveUnchanged(function);
  const WalkResult marked = function.walk([](Operation *op) -> WalkResult {
    if (isMarkedForHost(op))
      return op->emitOpError("Node `") << op->getName()
                                       << "` has _xla_outside_compilation set which is not allowed after "
                                          "outside compilation extraction";
    return WalkResult::advance();
  });
  return failure(marked.wasInterrupted());
}

const RegisterPass registration({
    .name = "verify-no-outside-compilation-markers",
    .description = BS_TR(
        "core", "Checks that no op is still marked for the host after the extraction. It changes nothing."),
    .actsOn = {attr::outsideCompilation},
    .runOnFunction = run,
});

} // namespace
} // namespace bs::passes
