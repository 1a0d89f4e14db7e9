#include "core/analysis/TpuSupport.h"
#include "core/passes/Pass.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/host/HostOps.h"

namespace bs::passes {
namespace {

using analysis::isString;

/// Why the TPU cannot run the op; empty if it can.
Message obstacleOf(Operation *op) {
  // An assertion is dropped on the TPU, which costs less than a round trip to the host.
  if (!isTfOp(op) || isOp(op, "tf.Assert"))
    return {};
  if (llvm::any_of(op->getOperandTypes(), isString) || llvm::any_of(op->getResultTypes(), isString))
    return {BS_TR("core", "It takes or gives a string, and a TPU has no strings.")};
  if (!analysis::isCompilable(op->getName()))
    return {BS_TR("core", "XLA cannot compile %1 for a TPU."), {op->getName().stripDialect().str()}};
  return {};
}

/// Returns whether it marked any op.
bool markUnsupported(device::ClusterOp cluster) {
  int count = 0;
  cluster.getBody()->walk([&](Operation *op) {
    if (Message obstacle = obstacleOf(op); !obstacle.empty()) {
      setText(op, attr::outsideCompilation, "auto" + Twine(count++));
      trace::explain(op, trace::Decision::Host, std::move(obstacle));
    }
  });
  return count != 0;
}

LogicalResult rejectUnsupported(device::ClusterOp cluster) {
  bool compiles = true;
  cluster.getBody()->walk([&](Operation *op) {
    if (!obstacleOf(op).empty() && !runsOnHost(op)) {
      op->emitOpError("isn't compilable for TPU device. enable soft_device_placement option to run on CPU");
      compiles = false;
    }
  });
  return success(compiles);
}

/// A variant cannot cross between host and TPU, so whatever makes or takes it goes to the host too.
void markVariantNeighbours(device::ClusterOp cluster, SmallVector<Operation *> &marked) {
  const auto isVariant = [](Value value) { return isa<tf::VariantType>(getElementTypeOrSelf(value)); };
  for (size_t next = 0; next < marked.size(); ++next) {
    Operation *op = marked[next];
    const auto pull = [&](Operation *other) {
      if (other == nullptr || !cluster->isProperAncestor(other) || other->hasTrait<OpTrait::IsTerminator>() ||
          runsOnHost(other))
        return;
      setText(other, attr::outsideCompilation, "auto");
      trace::explain(
          other, trace::Decision::Host,
          {BS_TR("core", "It shares a variant with an op on the host, and a variant cannot be transferred.")},
          op);
      marked.push_back(other);
    };
    forEachOperandWithin(
        op, [&](OpOperand &use) { pull(isVariant(use.get()) ? use.get().getDefiningOp() : nullptr); });
    for (const Value result : llvm::make_filter_range(op->getResults(), isVariant))
      llvm::for_each(result.getUsers(), pull);
  }
}

LogicalResult run(ModuleOp module, const Options &) {
  bool hasMarks = trace::mayHold(attr::outsideCompilation);
  for (device::ClusterOp cluster : trace::opsAtStart<device::ClusterOp>(module)) {
    const auto collectMarked = [&] {
      SmallVector<Operation *> marked;
      if (hasMarks)
        cluster.getBody()->walk([&](Operation *op) {
          if (isMarkedForHost(op))
            marked.push_back(op);
        });
      return marked;
    };
    for (Operation *op : collectMarked())
      if (!stringAttr(op, attr::outsideCompilation).empty())
        trace::explain(op, trace::Decision::Host,
                       {BS_TR("core", "The graph marks it for the host with _xla_outside_compilation.")});
    const bool isSoft = boolAttr(cluster, attr::allowSoftPlacement);
    if (isSoft)
      hasMarks |= markUnsupported(cluster);
    else if (failed(rejectUnsupported(cluster)))
      return failure();
    SmallVector<Operation *> marked = collectMarked();
    markVariantNeighbours(cluster, marked);
    for (Operation *op : marked)
      if (isSoft && runsOnHost(op->getParentOp()))
        op->removeAttr(attr::outsideCompilation);
  }
  if (!hasMarks)
    trace::leaveUnchanged(module);
  return success();
}

const RegisterPass registration({
    .name = "tf-mark-ops-for-outside-compilation",
    .description = BS_TR("core", "Marks for the host the ops in a cluster that a TPU cannot run, if soft "
                                 "placement is on. Without soft placement such an op is an error."),
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
