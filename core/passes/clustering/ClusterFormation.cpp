// In each block: group the ops by their cluster's name, move each group into one op where its last
// member was, move the ops that depend on it behind that, and replicate it.

#include "core/ir/DeviceName.h"
#include "core/passes/Pass.h"
#include "core/passes/clustering/Replication.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/Dependents.h"
#include "core/passes/common/Wrappers.h"
#include <set>

namespace bs::passes {
namespace {

struct Groups {
  /// The empty name is for ops that are not replicated. Interleaved clusters end up in the order in which
  /// they are formed, and in TensorFlow that is the order of this kind of map.
  llvm::SmallDenseMap<StringRef, SmallVector<Operation *>, 8> members;
  std::set<StringRef> deviceTypes;
  std::set<StringRef> devices; ///< Of the ops that are not replicated.
};

class Formation {
public:
  Formation(FuncOp function, analysis::ModuleEffects &effects, bool launchForm)
      : function(function), effects(effects), launchForm(launchForm),
        nameAttr(launchForm ? attr::tpuReplicate : attr::replicationInfo) {}

  LogicalResult formIn(Block &block) {
    StringMap<Operation *> metadata;
    if (failed(takeMetadata(block, metadata)))
      return failure();
    if ((metadata.empty() || launchForm) && failed(formInRegions(block)))
      return failure();
    Groups groups;
    if (failed(collect(block, groups)))
      return failure();
    for (const auto &[name, ops] : groups.members) {
      Operation *settings = metadata.lookup(name);
      if (!name.empty() && settings == nullptr) {
        block.getParentOp()->emitWarning() << "TPUReplicateMetadata for associated '" << nameAttr
                                           << "' attribute '" << name << "' is missing";
        continue;
      }
      Operation *cluster = gather(ops, name, settings);
      if (settings == nullptr)
        describeUnreplicated(cluster, groups);
      else if (failed(replicateCluster(cluster, settings)))
        return failure();
    }
    return success();
  }

private:
  /// Metadata ops leave their block at once, and serve it or, in the early form, the whole function.
  LogicalResult takeMetadata(Block &block, StringMap<Operation *> &metadata) {
    SmallVector<Operation *> found;
    if (launchForm && takenMetadata.empty())
      found = allNamed(function, {"tf.TPUReplicateMetadata"});
    for (Operation &op : block)
      if (!launchForm && isOp(&op, "tf.TPUReplicateMetadata"))
        found.push_back(&op);
    if (!found.empty())
      order(); // The metadata op counts in the order of side effects.
    const size_t first = launchForm ? 0 : takenMetadata.size();
    for (Operation *op : found) {
      op->remove();
      takenMetadata.emplace_back(op);
    }
    for (OwningOpRef<Operation *> &op : llvm::drop_begin(takenMetadata, first)) {
      const StringRef name = stringAttr(op.get(), nameAttr);
      if (name.empty())
        return op.get()->emitError() << "requires '" << nameAttr << "' string attribute";
      if (!metadata.try_emplace(name, op.get()).second)
        return op.get()->emitError() << "multiple TPUReplicateMetadata ops with the same '" << nameAttr
                                     << "' attribute '" << name << "' found";
    }
    return success();
  }

  LogicalResult formInRegions(Block &block) {
    for (Operation &op : block)
      for (Region &region : op.getRegions()) {
        if (launchForm && op.hasAttr(nameAttr))
          continue;
        if (!region.hasOneBlock())
          return op.emitOpError("Expected single block region");
        if (failed(formIn(region.front())))
          return failure();
      }
    return success();
  }

  LogicalResult collect(Block &block, Groups &groups) const {
    for (Operation &op : block) {
      if (!launchForm && failed(checkClusterAttributes(&op)))
        return failure();
      if (!op.hasAttr(launchForm ? nameAttr : attr::compileDeviceType))
        continue;
      const StringRef type = stringAttr(&op, attr::compileDeviceType);
      const StringRef name = stringAttr(&op, nameAttr);
      if (type.empty() && !launchForm)
        continue;
      groups.deviceTypes.insert(type);
      if (type == "TPU" || launchForm)
        groups.members[name].push_back(&op);
      if (const StringRef device = stringAttr(&op, attr::device);
          name.empty() && hasDeviceType(device, "TPU"))
        groups.devices.insert(device);
    }
    if (groups.deviceTypes.size() > 1)
      return block.getParentOp()->emitError()
             << "found different '" << attr::compileDeviceType << "' attribute values ("
             << llvm::join(groups.deviceTypes, ",") << ") in same block which is not supported";
    return success();
  }

  const analysis::EffectOrder &order() {
    if (!effectOrder)
      effectOrder.emplace(function, effects);
    return *effectOrder;
  }

  Operation *gather(ArrayRef<Operation *> ops, StringRef name, Operation *metadata) {
    SmallVector<Operation *> cyclic;
    const SmallVector<Operation *> dependents =
        launchForm ? usersBetween(ops) : dependentsWithin(ops, order(), cyclic);
    for (Operation *op : cyclic)
      op->emitWarning("Op has cyclic dependency with a compilation cluster");

    const SmallVector<Value> results = resultsUsedOutside(ops);
    OpBuilder builder(ops.back());
    const Location last = ops.back()->getLoc();
    NamedAttrList attrs(metadata != nullptr ? metadata->getRawDictionaryAttrs() : DictionaryAttr());
    attrs.erase("name");
    attrs.erase(attr::numReplicas);
    if (launchForm && !attrs.get(attr::device))
      attrs.set(attr::device, builder.getStringAttr(""));
    Operation *cluster = createWithRegions(
        builder, metadata != nullptr ? builder.getFusedLoc({last, metadata->getLoc()}) : last,
        launchForm ? device::LaunchOp::getOperationName() : device::ClusterOp::getOperationName(),
        ValueRange(results).getTypes(), {}, 1, attrs);
    moveInto(cluster, ops, results);
    for (Operation *op : llvm::reverse(dependents))
      op->moveAfter(cluster);

    bodyOf(cluster).walk([&](Operation *op) { dropClusterAttrs(op); });
    const Message reason =
        name.empty()
            ? Message{BS_TR("core", "It is marked for compilation by _xla_compile_device_type.")}
            : Message{BS_TR("core", "Its %1 attribute names the cluster %2."), {nameAttr.str(), name.str()}};
    trace::explain(cluster, trace::Decision::Cluster, reason);
    return cluster;
  }

  /// The early form knew nothing of side effects.
  static SmallVector<Operation *> usersBetween(ArrayRef<Operation *> ops) {
    SmallVector<Operation *> cyclic;
    return dependentsWithin(ops, analysis::EffectOrder(), cyclic);
  }

  static void describeUnreplicated(Operation *cluster, const Groups &groups) {
    Builder builder(cluster);
    cluster->setAttrs({namedText(builder, attr::replicationInfo, "__no_replication_cluster"),
                       namedText(builder, attr::compileDeviceType, *groups.deviceTypes.begin()),
                       namedText(builder, attr::topology, ""),
                       namedText(builder, attr::stepMarkerLocation, ""),
                       named(builder, attr::numCoresPerReplica, int64_t{1}),
                       named(builder, attr::allowSoftPlacement, true), named(builder, attr::useSpmd, false),
                       builder.getNamedAttr(attr::deviceAssignment, builder.getArrayAttr({}))});
    if (groups.devices.size() == 1)
      setText(cluster, attr::device, *groups.devices.begin());
  }

  FuncOp function;
  analysis::ModuleEffects &effects;
  const bool launchForm;
  const StringRef nameAttr;
  std::optional<analysis::EffectOrder> effectOrder;
  std::vector<OwningOpRef<Operation *>> takenMetadata;
  AttributeEdit dropClusterAttrs{[this](NamedAttrList &attrs) {
    attrs.erase(nameAttr);
    attrs.erase(attr::compileDeviceType);
    const auto device = dyn_cast_or_null<StringAttr>(attrs.get(attr::device));
    if (device && !hasDeviceType(device.getValue(), "TPU_REPLICATED_CORE"))
      attrs.erase(attr::device);
  }};
};

LogicalResult run(ModuleOp module, const Options &options) {
  const bool launchForm = options.flag("launch-form");
  // Equal constants are merged whatever their other attributes, so those say nothing about them.
  AttributeEdit keepValue([](NamedAttrList &attrs) {
    const NamedAttribute value = *attrs.getNamed("value");
    attrs.assign({value});
  });
  if (!launchForm)
    llvm::for_each(trace::opsAtStart(module, {"tf.Const"}), std::ref(keepValue));

  analysis::ModuleEffects effects;
  for (FuncOp function : module.getOps<FuncOp>()) {
    if (function.isExternal())
      continue;
    if (!function.getBody().hasOneBlock())
      return function.emitOpError("Expecting a single block function");
    if (failed(Formation(function, effects, launchForm).formIn(function.front())) ||
        failed(removeReplicationOps(function)))
      return failure();
  }
  return success();
}

const RegisterPass registration({
    .name = "tf-tpu-cluster-formation",
    .description = BS_TR("core", "Gathers the ops that name one cluster into a tf_device.cluster, with the "
                                 "settings of its TPUReplicateMetadata. With several replicas, a "
                                 "tf_device.replicate takes the place of the replicated inputs and outputs."),
    .options =
        {{"launch-form", OptionDefinition::Kind::Flag, "false",
          BS_TR("core",
                "Forms the early kind of cluster: a tf_device.launch of the ops with one _tpu_replicate.")}},
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
