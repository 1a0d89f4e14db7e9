#include "core/passes/lowering/CoreValues.h"

#include "core/passes/common/Wrappers.h"
#include "core/passes/lowering/TileTrees.h"

namespace bs::passes {
namespace {

using Kind = Sharding::Kind;

bool isOnEveryCore(const Sharding &sharding) {
  return sharding.kind != Kind::Maximal;
}

/// Tells of a graph that is fine here, and that TensorFlow 2.19.1 gets wrong.
InFlightDiagnostic warnOfFault(Operation *op) {
  return emitWarning(op->getLoc(), "TensorFlow 2.19.1 ");
}

LogicalResult checkCores(const ClusterPlan &plan, const Sharding &sharding, Type type, StringRef what,
                         size_t index) {
  const std::vector<int64_t> cores = sharding.cores();
  if (sharding.kind == Kind::Tiled && std::ssize(cores) != plan.cores()) {
    if (what == "output")
      return plan.cluster->emitError()
             << "incorrect sharding format for outputs. Number of tiled outputs(" << cores.size()
             << ") must match the number of logical devices(" << plan.cores() << ")";
    return plan.cluster->emitError() << "incorrect " << index
                                     << "-th tiled input sharding received. Product of tile sharding splits("
                                     << cores.size()
                                     << ") must be equal to number of logical devices : " << plan.cores();
  }
  if (const int64_t places = sharding.tileCount() * sharding.copiesPerTile();
      sharding.kind == Kind::Tiled && places != std::ssize(cores))
    return plan.cluster->emitError() << "the sharding of " << what << " " << index << " has " << places
                                     << " places in its grid, but names " << cores.size() << " cores";
  DenseSet<int64_t> seen;
  for (const int64_t core : cores)
    if (core < 0 || core >= plan.cores() || !seen.insert(core).second)
      return plan.cluster->emitError()
             << "incorrect sharding format for " << what << "s. The sharding of " << what << " " << index
             << " names core " << core << " twice or out of range: a replica has " << plan.cores()
             << " cores";
  const auto tensor = dyn_cast<RankedTensorType>(type);
  if (sharding.kind == Kind::Tiled && tensor &&
      llvm::any_of(llvm::drop_begin(sharding.tilesPerDimension(),
                                    std::min<size_t>(tensor.getRank(), sharding.tilesPerDimension().size())),
                   [](int64_t count) { return count != 1; }))
    return plan.cluster->emitError() << "the sharding of " << what << " " << index
                                     << " splits a dimension that " << type << " does not have";
  if (sharding.kind == Kind::Tuple && what == "output")
    return plan.cluster->emitError() << "Attempted to map cluster_func output index " << index
                                     << " to program assigned to core 0. The tensor at this output index was "
                                        "not assigned or sharded to this core.";
  if (sharding.kind == Kind::Tuple || (sharding.kind == Kind::Maximal && cores.size() != 1))
    return plan.cluster->emitOpError() << "unsupported " << what << " sharding type " << sharding.kindName()
                                       << " for " << index << "-th " << what;
  return success();
}

LogicalResult checkPartitioned(const ClusterPlan &plan, const Sharding &sharding, size_t parts,
                               StringRef what, size_t index) {
  if (sharding.kind != Kind::Replicated && sharding.kind != Kind::Tiled)
    return plan.cluster->emitOpError() << "unsupported " << what << " sharding type " << sharding.kindName()
                                       << " for " << index << "-th " << what;
  if (std::cmp_not_equal(parts, plan.cores()))
    return plan.cluster->emitError() << "incorrect " << index << "-th tiled " << what
                                     << " sharding received. Product of tile sharding splits(" << parts
                                     << ") must be equal to number of logical devices : " << plan.cores();
  return success();
}

/// The core behind each operand or result of a partitioned op.
std::vector<int64_t> coresOfParts(const ClusterPlan &plan, const Sharding &sharding) {
  const auto all = llvm::seq(plan.cores());
  return sharding.kind == Kind::Tiled ? sharding.cores() : std::vector<int64_t>(all.begin(), all.end());
}

void warnOfWrongJoin(const ClusterPlan &plan, const Sharding &sharding, Type whole, size_t index) {
  const auto tensor = dyn_cast<RankedTensorType>(whole);
  if (!tensor || tensor.hasStaticShape())
    return;
  for (const auto [size, count] : llvm::zip(tensor.getShape(), sharding.tilesPerDimension()))
    if (count > 1 && ShapedType::isStatic(size)) {
      warnOfFault(plan.cluster) << "gives output " << index << ", a tiled " << whole
                                << ", a wrong type or leaves its padding in";
      return;
    }
}

} // namespace

FailureOr<std::vector<SmallVector<Value>>> inputsOfCores(OpBuilder &builder, const ClusterPlan &plan,
                                                         bool mayPad) {
  std::vector<SmallVector<Value>> inputs(plan.cores());
  for (const auto [index, value, sharding] : llvm::enumerate(plan.cluster->getOperands(), plan.inputs)) {
    Operation *partitioned = definingOp(value, "tf.TPUPartitionedInputV2");
    SmallVector<Value> parts;
    int64_t copies = 1;
    if (partitioned != nullptr) {
      parts = partitioned->getOperands();
      if (boolAttr(partitioned, "is_packed") && parts.size() == 1)
        parts.assign(plan.cores(), Value(parts.front()));
      if (failed(checkPartitioned(plan, sharding, parts.size(), "input", index)))
        return failure();
    } else if (sharding.kind == Kind::Tiled) {
      auto tiles = splitIntoTiles(builder, plan.cluster, value, sharding, mayPad);
      if (failed(tiles))
        return failure();
      parts = std::move(*tiles);
      copies = sharding.copiesPerTile();
    }
    if (failed(checkCores(plan, sharding, value.getType(), "input", index)))
      return failure();
    if (!parts.empty())
      for (const auto [place, core] : llvm::enumerate(coresOfParts(plan, sharding)))
        inputs[core].push_back(parts[place / copies]);
    else if (isOnEveryCore(sharding))
      llvm::for_each(inputs, [&](SmallVector<Value> &list) { list.push_back(value); });
    else
      inputs[sharding.devices.front()].push_back(value);
  }
  return inputs;
}

FailureOr<std::vector<SmallVector<Type>>> outputTypesOfCores(const ClusterPlan &plan) {
  std::vector<SmallVector<Type>> types(plan.cores());
  for (const auto [index, type, sharding] : llvm::enumerate(plan.cluster->getResultTypes(), plan.outputs)) {
    if (failed(checkCores(plan, sharding, type, "output", index)))
      return failure();
    for (const auto [core, list] : llvm::enumerate(types))
      if (isOnEveryCore(sharding) || std::cmp_equal(core, sharding.devices.front()))
        list.push_back(tileTypeOf(type, sharding));
  }
  return types;
}

LogicalResult connectOutputs(OpBuilder &builder, const ClusterPlan &plan, ArrayRef<Value> outputs,
                             ArrayRef<ValueRange> ofCores) {
  SmallVector<size_t> taken(plan.cores());
  bool followsMaximal = false;
  for (auto [index, output, sharding] : llvm::enumerate(outputs, plan.outputs)) {
    SmallVector<Value> onCore(plan.cores());
    for (int64_t core = 0; core < plan.cores(); ++core)
      if (isOnEveryCore(sharding) || core == sharding.devices.front())
        onCore[core] = ofCores[core][taken[core]++];
    followsMaximal |= !isOnEveryCore(sharding);
    if (!output)
      continue;
    const auto isPartitioned = [](Operation *user) { return isOp(user, "tf.TPUPartitionedOutputV2"); };
    if (const auto user = llvm::find_if(output.getUsers(), isPartitioned); user != output.user_end()) {
      Operation *partitioned = *user;
      if (!output.hasOneUse())
        return partitioned->emitOpError(
            "must be a unique user of TPU Cluster (tf_device.old_parallel_execute) output");
      if (failed(checkPartitioned(plan, sharding, partitioned->getNumResults(), "output", index)))
        return failure();
      if (sharding.kind == Kind::Replicated && followsMaximal && plan.cores() > 1)
        warnOfFault(partitioned)
            << "reads this replicated output from the wrong place, because a maximal one comes before it";
      if (sharding.kind == Kind::Tiled && sharding.copiesPerTile() > 1)
        warnOfFault(partitioned) << "crashes on this partly replicated output";
      replace(partitioned,
              llvm::map_to_vector(coresOfParts(plan, sharding), [&](int64_t core) { return onCore[core]; }));
    } else if (sharding.kind == Kind::Tiled) {
      SmallVector<Value> tiles;
      for (const auto [place, core] : llvm::enumerate(sharding.cores()))
        if (place % sharding.copiesPerTile() == 0)
          tiles.push_back(onCore[core]);
      warnOfWrongJoin(plan, sharding, output.getType(), index);
      Value(output).replaceAllUsesWith(
          joinTiles(builder, plan.cluster->getLoc(), tiles, sharding, output.getType()));
    } else {
      Value(output).replaceAllUsesWith(onCore[isOnEveryCore(sharding) ? 0 : sharding.devices.front()]);
    }
  }
  return success();
}

} // namespace bs::passes
