// Only replica 0 gets a shared value from the host. The others get zeros, and a sum over the replicas
// hands the value on through the TPUs' own links.

#include "core/analysis/Constants.h"
#include "core/passes/Pass.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/Replicates.h"
#include "core/passes/common/TpuDevices.h"
#include "core/passes/common/Wrappers.h"

namespace bs::passes {
namespace {

Operation *marked(Operation *op) {
  op->setAttr(attr::iciWeightDistribution, BoolAttr::get(op->getContext(), true));
  return op;
}

Value zerosLike(OpBuilder &builder, Location loc, RankedTensorType type) {
  const Value shape = createConst(builder, loc, analysis::intVector(builder.getI64Type(), type.getShape()));
  const Value zero = createConst(builder, loc, analysis::splatOf(type.clone(ArrayRef<int64_t>()), 0));
  marked(shape.getDefiningOp());
  marked(zero.getDefiningOp());
  return marked(createOp(builder, loc, "tf.Fill", type, {shape, zero}))->getResult(0);
}

/// The types that XlaAllReduce takes.
bool canBeSummed(Type type) {
  const Type element = getElementTypeOrSelf(type);
  return analysis::staticTensor(type) &&
         (element.isF16() || element.isBF16() || element.isF32() || element.isInteger(32));
}

void broadcast(Value value, device::ClusterOp cluster, device::ReplicateOp replicate,
               const DeviceAssignment &assignment, Operation *firstOp) {
  const auto type = cast<RankedTensorType>(value.getType());
  const Location loc = value.getLoc();
  OpBuilder builder(replicate);
  SmallVector<Value> inputs = {value};
  StringMap<Value> zerosOnHosts;
  for (const auto &cores : llvm::drop_begin(assignment)) {
    // With several cores for a replica, TensorFlow makes one tensor of zeros for all hosts.
    Value &zeros = zerosOnHosts[cores.size() > 1 ? "" : cores.front().host];
    inputs.push_back(zeros = zeros ? zeros : zerosLike(builder, loc, type));
  }
  builder.setInsertionPoint(cluster);
  Operation *copy =
      marked(createOp(builder, loc, "tf.Identity", type, addReplicatedArgument(replicate, inputs, loc)));
  const Value onHost = marked(wrapInLaunch(copy, hostAlias(0)))->getResult(0);

  builder.setInsertionPoint(firstOp);
  const int64_t replicas = replicate.getN();
  const Value group = createConst(
      builder, loc,
      analysis::intTensor({1, replicas}, builder.getI32Type(), llvm::to_vector(llvm::seq(replicas))));
  Operation *sum =
      createOp(builder, loc, "tf.XlaAllReduce", type, {onHost, group},
               {namedText(builder, "reduce_op", "Add"), namedText(builder, "mode", "CrossReplica")});
  replaceAllUsesInRegionWith(value, sum->getResult(0), cluster.getBodyRegion());
}

LogicalResult run(ModuleOp module, const Options &) {
  constexpr int64_t fewestCores = 4;
  const FailureOr<TpuDevices> devices = TpuDevices::of(module);
  if (failed(devices))
    return failure();
  bool changed = false;
  for (device::ClusterOp cluster : trace::opsAtStart<device::ClusterOp>(module)) {
    auto replicate = cluster->getParentOfType<device::ReplicateOp>();
    if (!replicate || replicate.getN() * coresOf(cluster) < fewestCores)
      continue;
    const auto shared = llvm::filter_to_vector(capturedBy(cluster), [&](Value value) {
      return !replicate->isAncestor(value.getParentBlock()->getParentOp()) && canBeSummed(value.getType());
    });
    const FailureOr<DeviceAssignment> assignment =
        shared.empty() ? DeviceAssignment() : devices->assign(cluster);
    if (failed(assignment))
      return failure();
    Operation *firstOp = &cluster.getBody()->front();
    for (const Value value : shared)
      broadcast(value, cluster, replicate, *assignment, firstOp);
    changed |= !shared.empty();
  }
  if (!changed)
    trace::leaveUnchanged(module);
  return success();
}

const RegisterPass registration({
    .name = "tf-xla-broadcast",
    .description =
        BS_TR("core", "On four or more cores, sends a value that all replicas share to replica 0 only. The "
                      "TPUs hand it on among themselves, which is faster than a copy from the host to each."),
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
