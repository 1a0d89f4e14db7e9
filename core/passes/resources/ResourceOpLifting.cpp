// Works from the innermost region or function outwards, so that each level sees only plain reads and writes.

#include "core/passes/Pass.h"
#include "core/passes/common/Functions.h"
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
  for (Operation *op : allNamed(root, {"tf.Identity", "tf.IdentityN", "tf.Cast"}))
    if (isOp(op, "tf.Cast") ? tf::isResource(op->getResult(0)) : op->getNumOperands() == op->getNumResults())
      replace(op, op->getOperands());
}

/// A variable that only its own block knows, and that is no longer read, need not exist.
void removeUnreadLocals(Block &block) {
  constexpr StringLiteral anonymous = "cd2c89b7-88b7-44c8-ad83-06c2a9158347";
  const auto isLocal = [&](Operation *op) {
    return isOp(op, "tf.MlirLocalVarOp") ||
           (isOp(op, "tf.VarHandleOp") && stringAttr(op, "shared_name") == anonymous);
  };
  for (Operation *local : llvm::filter_to_vector(llvm::make_pointer_range(block), isLocal))
    if (llvm::all_of(local->getUsers(),
                     [](Operation *user) { return isWrite(user) || isOp(user, "tf.DestroyResourceOp"); })) {
      for (Operation *user : llvm::to_vector(local->getUsers()))
        user->erase();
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
    removeUnreadLocals(block);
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
    const SmallVector<FuncOp, 2> originals =
        isa<CallOpInterface>(op) ? calleesOf(op, symbols) : SmallVector<FuncOp, 2>();
    llvm::for_each(originals, removeIdentities);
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
    if (originals.empty() || originals.front() == callees.front())
      return FunctionLifting::lift(op, callees);
    // All calls of one function share its lifted form.
    FuncOp shared = liftedForms.try_emplace(originals.front(), callees.front()).first->second;
    renameCallee(op, callees.front().getNameAttr(), shared.getNameAttr());
    const LogicalResult lifted = FunctionLifting::lift(op, callees);
    if (shared != callees.front())
      symbols.getSymbolTable(shared->getParentOp()).erase(callees.front());
    return lifted;
  }

  SymbolTableCollection symbols;
  FunctionLifting functions;
  DenseMap<Operation *, FuncOp> liftedForms;
  int64_t depth = 0;
};

LogicalResult run(ModuleOp module, const Options &) {
  Lifting lifting(module);
  for (const device::ClusterOp cluster : trace::opsAtStart<device::ClusterOp>(module))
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
