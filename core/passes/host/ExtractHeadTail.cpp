#include "core/analysis/EffectOrder.h"
#include "core/passes/Pass.h"
#include "core/passes/common/TpuDevices.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/host/HostOps.h"
#include <map>

namespace bs::passes {
namespace {

/// Whether side effects let `op` join `extracted`. `neighbour` is the nearest op that it is ordered with.
bool mayFollow(Operation *op, Operation *neighbour, const SetVector<Operation *> &extracted) {
  const auto isEmbedding = [](Operation *one) {
    return one->getName().getStringRef().contains("TPUEmbedding");
  };
  return neighbour == nullptr || extracted.contains(neighbour) || isEmbedding(op) || isEmbedding(neighbour);
}

SetVector<Operation *> findHead(Block &body, const analysis::EffectOrder &order) {
  SetVector<Operation *> head;
  for (Operation &op : body.without_terminator()) {
    const ArrayRef<Operation *> earlier = order.predecessorsOf(&op);
    if (isMarkedForHost(&op) && mayFollow(&op, earlier.empty() ? nullptr : earlier.back(), head) &&
        needsOnly(&op, head))
      head.insert(&op);
  }
  return head;
}

/// The tail in reverse order. `results` becomes what the cluster must return without it.
SetVector<Operation *> findTail(Block &body, const analysis::EffectOrder &order, SetVector<Value> &results) {
  SetVector<Operation *> tail;
  results.insert_range(body.back().getOperands());
  for (Operation &op : llvm::reverse(body.without_terminator())) {
    const ArrayRef<Operation *> later = order.successorsOf(&op);
    if (!isMarkedForHost(&op) || !mayFollow(&op, later.empty() ? nullptr : later.front(), tail) ||
        !llvm::all_of(op.getUsers(), [&](Operation *user) {
          return user == &body.back() || tail.contains(body.findAncestorOpInBlock(*user));
        }))
      continue;
    forEachOperandWithin(&op, [&](OpOperand &use) {
      if (use.get().getParentBlock() == &body)
        results.insert(use.get());
    });
    for (const Value result : op.getResults())
      results.remove(result);
    tail.insert(&op);
  }
  return tail;
}

device::LaunchOp launchOnHost(OpBuilder builder, ArrayRef<Operation *> ops, StringRef host,
                              const char *reason) {
  const SmallVector<Value> results = resultsUsedOutside(ops);
  device::LaunchOp launch = createLaunch(builder, ops.back()->getLoc(), host, ValueRange(results).getTypes());
  moveInto(launch, ops, results);
  for (Operation *op : ops) {
    op->walk([](Operation *inner) { inner->removeAttr(attr::outsideCompilation); });
    trace::explain(op, trace::Decision::Host, {reason});
  }
  return launch;
}

/// Replaces the cluster by one that returns those of `wanted` that it computes.
void setResults(Operation *cluster, ArrayRef<Value> wanted) {
  Block &body = bodyOf(cluster);
  Operation &terminator = body.back();
  const auto results =
      llvm::filter_to_vector(wanted, [&](Value value) { return value.getParentBlock() == &body; });
  if (llvm::equal(results, terminator.getOperands()) && llvm::all_of(results, [&](Value value) {
        return llvm::all_of(value.getUsers(), [&](Operation *user) { return cluster->isAncestor(user); });
      }))
    return;
  Operation *twin = recreate(cluster, {}, ValueRange(results).getTypes());
  replace(cluster, terminator.getOperands());
  terminator.setOperands(results);
  for (auto [inner, outer] : llvm::zip(results, twin->getResults()))
    Value(inner).replaceUsesWithIf(outer, [&](OpOperand &use) { return !twin->isAncestor(use.getOwner()); });
}

class Extraction {
public:
  explicit Extraction(TpuDevices devices) : devices(std::move(devices)) {}

  LogicalResult extract(device::ClusterOp cluster) {
    Block &body = *cluster.getBody();
    SmallVector<Value> results(body.back().getOperands());
    const size_t size = body.getOperations().size();
    if (llvm::any_of(llvm::make_pointer_range(body), isMarkedForHost) && failed(moveEnds(cluster, results)))
      return failure();
    if (body.getOperations().size() != size)
      setResults(cluster, results);
    return success();
  }

private:
  LogicalResult moveEnds(device::ClusterOp cluster, SmallVector<Value> &results) {
    Block &body = *cluster.getBody();
    auto function = cluster->getParentOfType<FuncOp>();
    const analysis::EffectOrder &order = orders.try_emplace(function, function, effects).first->second;
    const SetVector<Operation *> head = findHead(body, order);
    FailureOr<std::string> host = head.empty() ? std::string() : devices.hostOf(cluster);
    if (failed(host))
      return failure();
    if (!head.empty())
      launchOnHost(
          OpBuilder(cluster), head.getArrayRef(), *host,
          BS_TR("core", "It needs nothing from the TPU, so it runs on the host before the cluster."));
    SetVector<Value> needed;
    const SetVector<Operation *> tail = findTail(body, order, needed);
    results = body.back().getOperands();
    if (tail.empty())
      return success();
    if (host = devices.hostOf(cluster); failed(host))
      return failure();
    launchOnHost(OpBuilder(cluster->getNextNode()), llvm::to_vector(llvm::reverse(tail)), *host,
                 BS_TR("core", "The TPU needs nothing from it, so it runs on the host after the cluster."));
    results.assign(needed.begin(), needed.end());
    return success();
  }

  TpuDevices devices;
  analysis::ModuleEffects effects;
  std::map<Operation *, analysis::EffectOrder> orders;
};

LogicalResult run(ModuleOp module, const Options &) {
  FailureOr<TpuDevices> devices = TpuDevices::of(module);
  if (failed(devices))
    return failure();
  if (!trace::mayHold(attr::outsideCompilation)) {
    trace::leaveUnchanged(module);
    return success();
  }
  Extraction extraction(std::move(*devices));
  return success(llvm::all_of(trace::opsAtStart<device::ClusterOp>(module), [&](device::ClusterOp cluster) {
    return succeeded(extraction.extract(cluster));
  }));
}

const RegisterPass registration({
    .name = "tf-extract-head-tail-outside-compilation",
    .description = BS_TR("core", "Moves the host ops at the start and the end of a cluster out of it, into "
                                 "launches on the host. They need no transfer while the TPU runs."),
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
