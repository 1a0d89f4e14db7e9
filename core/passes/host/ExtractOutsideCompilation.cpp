#include "core/analysis/TpuSupport.h"
#include "core/passes/Pass.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/Replicates.h"
#include "core/passes/common/TpuDevices.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/host/HostOps.h"
#include "core/passes/host/HostProgram.h"
#include "core/support/Limits.h"

namespace bs::passes {
namespace {

constexpr StringLiteral mapAttr = "_xla_map_outside_compilation";

/// Whether the host ops run once for each core. They must agree on that.
FailureOr<bool> isMappedOverCores(Operation *cluster) {
  std::optional<bool> isMapped;
  const WalkResult walked = cluster->walk([&](Operation *op) -> WalkResult {
    if (!isMarkedForHost(op))
      return WalkResult::advance();
    if (runsOnHost(op->getParentOp()))
      return op->emitOpError(
          "An op marked for outside compilation (having attribute _xla_outside_compilation) "
          "has an ancestor marked for outside compilation.");
    if (isMapped.value_or(op->hasAttr(mapAttr)) != op->hasAttr(mapAttr))
      return op->emitOpError(
          "Cannot mix map_outside_compilation with ordinary outside_compilation in the same graph.");
    isMapped = op->hasAttr(mapAttr);
    return WalkResult::advance();
  });
  return walked.wasInterrupted() ? FailureOr<bool>() : isMapped.value_or(false);
}

/// Which of its host's TPUs a core is. Inside a replicate that differs by replica.
std::optional<int64_t> ordinalOf(Operation *cluster, int64_t core) {
  if (cluster->getParentOfType<device::ReplicateOp>())
    return std::nullopt;
  return core + DeviceName::parse(stringAttr(cluster, attr::device)).value_or(DeviceName()).id.value_or(0);
}

/// Puts the launches and the cluster side by side. The first launch returns `fromHost`.
void runInParallel(Operation *cluster, MutableArrayRef<Operation *> launches, ArrayRef<Value> fromHost) {
  Operation &terminator = bodyOf(cluster).back();
  const SmallVector<Value> before(terminator.getOperands());
  const auto fromTpu =
      llvm::filter_to_vector(before, [&](Value value) { return !llvm::is_contained(fromHost, value); });
  terminator.setOperands(fromTpu);
  bodyOf(launches.front()).back().setOperands(fromHost);
  launches.front() = appendResults(launches.front(), ValueRange(fromHost).getTypes());

  SmallVector<Value> all(fromHost);
  llvm::append_range(all, fromTpu);
  OpBuilder builder(cluster);
  auto parallel =
      createParallelExecute(builder, cluster->getLoc(), launches.size() + 1, ValueRange(all).getTypes());
  SmallVector<Operation *> parts(launches);
  parts.push_back(recreate(cluster, {}, ValueRange(fromTpu).getTypes()));
  for (const auto [part, region] : llvm::zip(parts, parallel.getRegions())) {
    part->moveBefore(&region.front(), region.front().end());
    terminate(region.front(), cluster->getLoc(), part->getResults());
  }
  // A value that is returned twice has a result for each time.
  DenseMap<Value, SmallVector<Value, 1>> outside;
  for (size_t index = all.size(); index-- > 0;)
    outside[all[index]].push_back(parallel.getResult(index));
  replace(cluster, llvm::map_to_vector(before, [&](Value value) {
            SmallVector<Value, 1> &left = outside[value];
            return left.size() > 1 ? left.pop_back_val() : left.front();
          }));
}

LogicalResult extract(Operation *cluster, const TpuDevices &devices) {
  const FailureOr<bool> isMapped = isMappedOverCores(cluster);
  if (failed(isMapped))
    return failure();
  if (coresOf(cluster) < 1 || coresOf(cluster) > limits::tiles)
    return cluster->emitOpError() << "requires attribute '" << attr::numCoresPerReplica
                                  << "' to be between 1 and " << limits::tiles;
  OpBuilder builder(cluster);
  SmallVector<Operation *> launches;
  SmallVector<Operation *> ends;
  SmallVector<HostLink> links;
  for (int core = 0; core < coresOf(cluster); ++core) {
    const FailureOr<std::string> host = devices.hostOf(cluster, core);
    if (failed(host))
      return failure();
    launches.push_back(createLaunch(builder, cluster->getLoc(), *host, {}));
    ends.push_back(terminate(bodyOf(launches.back()), cluster->getLoc(), {}));
    links.emplace_back(bodyOf(launches.back()), cluster, core, ordinalOf(cluster, core));
  }

  ends.truncate(*isMapped ? ends.size() : 1);
  HostProgram program(cluster, links, *isMapped);
  if (failed(program.build(ends)))
    return failure();
  llvm::for_each(links, std::mem_fn(&HostLink::eraseUnusedPlaceholders));
  runInParallel(cluster, launches, program.returned);
  return success();
}

LogicalResult checkResultTypes(ArrayRef<device::ClusterOp> clusters) {
  for (Operation *cluster : clusters)
    for (const Type type : cluster->getResultTypes())
      if (!analysis::isXlaType(type))
        return cluster->emitError(
                   "The ExtractHeadTailOutsideCompilation pass produced a Device cluster with a "
                   "result with a non-XLA type: ")
               << type;
  return success();
}

LogicalResult run(ModuleOp module, const Options &) {
  const FailureOr<TpuDevices> devices = TpuDevices::of(module);
  if (failed(devices))
    return failure();

  SmallVector<device::ClusterOp> clusters = trace::opsAtStart<device::ClusterOp>(module);
  if (!trace::mayHold(attr::outsideCompilation)) {
    trace::leaveUnchanged(module);
    return checkResultTypes(clusters);
  }
  for (const device::ClusterOp cluster : clusters)
    if (holdsHostOps(cluster) && failed(extract(cluster, *devices)))
      return failure();

  AttributeEdit unmark([](NamedAttrList &attrs) {
    attrs.erase(attr::outsideCompilation);
    attrs.erase(mapAttr);
  });
  clusters.clear();
  module.walk([&](Operation *op) {
    if (isMarkedForHost(op))
      unmark(op);
    if (auto cluster = dyn_cast<device::ClusterOp>(op))
      clusters.push_back(cluster);
  });
  return checkResultTypes(clusters);
}

const RegisterPass registration({
    .name = "tf-extract-outside-compilation",
    .description = BS_TR("core", "Moves the remaining host ops into a launch that runs beside the cluster, "
                                 "in a parallel_execute. Sends and receives carry their operands and "
                                 "results, and the host mirrors the loops and branches around them."),
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
