#include "core/findings/Survey.h"

#include "core/edit/Clusters.h"
#include "core/ir/AttrNames.h"
#include "core/passes/Pipeline.h"
#include "core/passes/common/Functions.h"
#include "core/passes/common/TpuDevices.h"
#include "core/passes/common/Wrappers.h"
#include "core/trace/Diagnostics.h"
#include "core/trace/Labels.h"
#include "core/trace/Snapshot.h"
#include "core/trace/Workspace.h"

namespace bs::findings {
namespace {

/// The run up to a step in which the graph of `step` has its shapes. The bridge's own will do if it got
/// there.
trace::Run withShapes(const trace::Run &run, size_t step) {
  for (size_t later = step + 1; later < run.steps.size() && !run.step(later).failed; ++later) {
    if (run.step(later).name == "tf-shape-inference")
      return run.upTo(later);
    if (run.step(later).name == "tf-tpu-cluster-formation")
      break;
  }
  return passes::runPipeline(run.upTo(step), {{"tf-guarantee-all-funcs-one-use"}, {"tf-shape-inference"}});
}

} // namespace

Survey::Survey(const trace::Run &run, size_t step) : step(step) {
  const trace::Run shaped = withShapes(run, step);
  // A copy of a function stands for the original.
  const auto originOf = [&](trace::OpId id) {
    for (size_t index = shaped.lastStep(); index > step; --index)
      if (const trace::Snapshot &made = *shaped.step(index).snapshot;
          id >= made.firstNewId && id < made.idLimit() && !made.parentsOfNewOps[id - made.firstNewId].empty())
        id = made.parentsOfNewOps[id - made.firstNewId].front();
    return id;
  };
  module =
      trace::rebuild(*shaped.steps.back()->snapshot->module,
                     [&](const trace::OpRecord &record, Operation *op) { ids[op] = originOf(record.id); });

  std::map<std::pair<Operation *, StringRef>, size_t> byName;
  for (Operation *op : passes::allNamed(
           *module, {"tf.TPUReplicateMetadata", "tf_device.cluster", "tf_device.cluster_func"})) {
    const bool isFormed = !isOp(op, "tf.TPUReplicateMetadata");
    byName[{op->getParentOfType<FuncOp>(), edit::clusterNameOf(op)}] = clusters.size();
    clusters.push_back({op,
                        {trace::printable(edit::clusterNameOf(op)),
                         isFormed ? passes::replicasOf(op) : passes::replicasAskedBy(op), passes::coresOf(op),
                         boolAttr(op, attr::allowSoftPlacement)}});
    if (isFormed)
      addMembers(clusters.back(), op, false);
  }
  module->walk([&](Operation *op) {
    if (const StringRef name = edit::clusterNameOf(op); !name.empty())
      if (const auto found = byName.find({op->getParentOfType<FuncOp>(), name});
          found != byName.end() && op != clusters[found->second].settings)
        addMembers(clusters[found->second], op, false);
  });
}

void Survey::addMembers(Members &members, Operation *op, bool isOnHost) {
  SmallVector<std::pair<Operation *, bool>> pending = {{op, isOnHost}};
  for (size_t next = 0; next < pending.size(); ++next) {
    auto [current, onHost] = pending[next];
    if (!members.ops.insert(current))
      continue;
    onHost |= current->hasAttr(attr::outsideCompilation);
    if (onHost)
      members.onHost.insert(current);
    SmallVector<Operation *> holders = {current};
    for (const FuncOp callee : passes::calleesOf(current, symbols)) {
      callerOf[callee] = current;
      holders.push_back(callee);
    }
    for (Operation *holder : holders)
      for (Region &region : holder->getRegions())
        for (Operation &inner : region.getOps())
          pending.emplace_back(&inner, onHost);
  }
}

SmallVector<Value> Survey::sourcesOf(BlockArgument argument) const {
  Operation *owner = argument.getOwner()->getParentOp();
  Operation *user = isa<FuncOp>(owner)              ? callerOf.lookup(owner)
                    : isa<tf::WhileRegionOp>(owner) ? owner
                                                    : nullptr;
  const unsigned index = argument.getArgNumber() + (isOp(user, {"tf.If", "tf.Case"}) ? 1 : 0);
  return user != nullptr && index < user->getNumOperands() ? SmallVector<Value>{user->getOperand(index)}
                                                           : SmallVector<Value>();
}

void Survey::add(Operation *op, Finding finding, ArrayRef<Operation *> related) {
  if (!reported.insert({finding.kind, idOf(op), finding.cause.pattern}).second)
    return;
  finding.step = step;
  finding.op = idOf(op);
  finding.node = nameOf(op);
  finding.place = trace::placeOf(op->getLoc());
  for (Operation *other : related)
    finding.related.push_back(idOf(other));
  report.findings.push_back(std::move(finding));
}

std::string nameOf(Operation *op) {
  const StringRef name = nodeNameOf(op->getLoc());
  return trace::printable(name.empty() ? op->getName().stripDialect() : name);
}

} // namespace bs::findings
