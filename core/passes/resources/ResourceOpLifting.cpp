// Works from the innermost region or function outwards, so that each level sees only plain reads and writes.

#include "core/passes/Pass.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/resources/FunctionLifting.h"
#include "core/passes/resources/RegionLifting.h"
#include "core/support/Limits.h"

#include <llvm/Support/SaveAndRestore.h>

namespace bs::passes {
namespace {

bool hasControlRegions(Operation *op) {
  return isa<tf::IfRegionOp, tf::CaseRegionOp, tf::WhileRegionOp>(op);
}

/// Identities would hide which variable an op touches.
void removeIdentities(Operation *root) {
  for (Operation *op : allNamed(root, {"tf.Identity", "tf.IdentityN"}))
    if (op->getNumOperands() == op->getNumResults())
      replace(op, op->getOperands());
  for (Operation *local : allNamed(root, {"tf.MlirLocalVarOp"}))
    if (llvm::all_of(local->getUsers(), isWrite)) {
      for (Operation *write : llvm::to_vector(local->getUsers()))
        write->erase();
      local->erase();
    }
}

LogicalResult checkCondition(Operation *loop, Region &condition) {
  if (condition
          .walk([](Operation *op) { return isWrite(op) ? WalkResult::interrupt() : WalkResult::advance(); })
          .wasInterrupted())
    return loop->emitOpError("found resource write in loop condition.");
  return success();
}

class Lifting {
public:
  explicit Lifting(ModuleOp module) : functions(module, symbols) {}

  LogicalResult liftCluster(Operation *cluster) {
    Block &body = bodyOf(cluster);
    removeIdentities(cluster);
    if (failed(bypassInside(cluster)) || failed(liftWithin(body)))
      return failure();
    liftOutOfRegions(body.getParentOp());
    return success();
  }

private:
  static LogicalResult bypassInside(Operation *root) {
    for (Operation *op :
         allNamed(root, {"tf.IfRegion", "tf.CaseRegion", "tf.WhileRegion", "tf_device.cluster"}))
      if (failed(bypassResourceResults(op)))
        return failure();
    return success();
  }

  LogicalResult liftWithin(Block &block) {
    for (Operation &op : llvm::make_early_inc_range(block)) {
      if (isOp(&op, "tf.VarIsInitializedOp")) {
        // A variable that reaches a TPU has a value.
        OpBuilder builder(&op);
        replace(&op,
                createConst(builder, op.getLoc(),
                            DenseElementsAttr::get(RankedTensorType::get({}, builder.getI1Type()), true)));
      } else if (failed(hasControlRegions(&op) ? liftRegions(&op) : liftFunctions(&op))) {
        return failure();
      }
    }
    forwardWritesToReads(block);
    return success();
  }

  LogicalResult liftRegions(Operation *op) {
    for (Region &region : op->getRegions())
      if (failed(liftWithin(region.front())))
        return failure();
    if (isa<tf::WhileRegionOp>(op) && failed(checkCondition(op, op->getRegion(0))))
      return failure();
    liftOutOfRegions(op);
    return success();
  }

  LogicalResult liftFunctions(Operation *op) {
    SmallVector<FuncOp> callees = functions.ownFunctionsOf(op);
    if (callees.empty())
      return success();
    const llvm::SaveAndRestore deeper(depth, depth + 1);
    if (depth > limits::nesting)
      return op->emitOpError("is in a recursive function, or nested too deeply, to lift its variables");
    for (FuncOp callee : callees) {
      removeIdentities(callee);
      if (failed(bypassInside(callee)) || failed(liftWithin(callee.front())))
        return failure();
    }
    if (isOp(op, "tf.While") && failed(checkCondition(op, callees.back().getBody())))
      return failure();
    return FunctionLifting::lift(op, callees);
  }

  SymbolTableCollection symbols;
  FunctionLifting functions;
  int64_t depth = 0;
};

LogicalResult run(ModuleOp module, const Options &) {
  Lifting lifting(module);
  for (const device::ClusterOp cluster : allOf<device::ClusterOp>(module))
    if (failed(lifting.liftCluster(cluster)))
      return failure();
  return success();
}

const RegisterPass registration({
    .name = "tf-resource-op-lifting",
    .description = BS_TR("core",
                         "Moves the reads of variables before each cluster and the writes after it, out of "
                         "loops and branches too. The cluster becomes a pure function of values."),
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
