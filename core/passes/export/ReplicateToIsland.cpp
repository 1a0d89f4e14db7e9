#include "core/analysis/Constants.h"
#include "core/ir/DeviceName.h"
#include "core/passes/Pass.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/Replicates.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/export/Islands.h"
#include "core/support/Limits.h"

namespace bs::passes {
namespace {

/// Makes one copy of a replicate's body specific to its replica.
class Specialisation {
public:
  Specialisation(device::ReplicateOp replicate, unsigned replica) : replicate(replicate), replica(replica) {}

  LogicalResult apply(Operation *op) {
    if (auto launch = dyn_cast<device::LaunchOp>(op)) {
      if (const ArrayAttr devices = devicesOfAlias(replicate, launch.getDevice()))
        launch.setDeviceAttr(cast<StringAttr>(devices[replica]));
    } else if (op->getName().getStringRef().starts_with("tf.EnqueueTPUEmbedding")) {
      op->setAttr(attr::replicaId, Builder(op).getI64IntegerAttr(replica));
    } else if (isOp(op, "tf._TPUDeviceOrdinalPlaceholder")) {
      return fillInOrdinal(op);
    }
    return success();
  }

private:
  LogicalResult fillInOrdinal(Operation *placeholder) {
    if (!replicate.getDevicesAttr())
      return placeholder->emitOpError("devices attribute is not present in 'tf.device.replicate' op");
    const std::string alias = coreAlias(static_cast<int>(intAttr(placeholder, "logical_core")));
    const ArrayAttr devices = devicesOfAlias(replicate, alias);
    const auto name =
        devices ? DeviceName::parse(cast<StringAttr>(devices[replica]).getValue()) : std::nullopt;
    if (!name || !name->id)
      return placeholder->emitOpError("requires device ordinal from device ")
             << alias << " to be present in 'tf.device.replicate' op";
    OpBuilder builder(placeholder);
    replace(placeholder, createConst(builder, placeholder->getLoc(),
                                     analysis::intScalar(builder.getI64Type(), *name->id)));
    return success();
  }

  device::ReplicateOp replicate;
  unsigned replica;
};

LogicalResult expand(device::ReplicateOp replicate, int group, bool isLegacy) {
  auto island = cast<executor::IslandOp>(replicate->getParentOp());
  const unsigned replicas = replicate.getN();
  int64_t size = 0;
  replicate.walk([&](Operation *) { ++size; });
  if (size * replicas > limits::ops)
    return replicate.emitOpError("would grow past the limit of ") << limits::ops << " ops";

  OpBuilder builder(island);
  Block &body = *replicate.getBody();
  SmallVector<executor::IslandOp> copies;
  SmallVector<Value> outputs(island.getOutputs().size());
  for (unsigned replica = 0; replica < replicas; ++replica) {
    executor::IslandOp copy =
        createIsland(builder, island.getLoc(), body.back().getOperandTypes(), island.getControlInputs());
    IRMapping values;
    for (const BlockArgument argument : body.getArguments())
      values.map(argument, replicate.getReplicaOperand(argument, replica));
    OpBuilder inside = OpBuilder::atBlockEnd(copy.getBody());
    for (Operation &op : body.without_terminator())
      inside.clone(op, values);
    terminate(*copy.getBody(), island.getLoc(),
              llvm::map_to_vector(body.back().getOperands(),
                                  [&](Value value) { return values.lookupOrDefault(value); }));
    Specialisation specialisation(replicate, replica);
    if (copy.getBody()
            ->walk([&](Operation *op) { return WalkResult(specialisation.apply(op)); })
            .wasInterrupted())
      return failure();

    for (const auto [index, output] : llvm::enumerate(copy.getOutputs()))
      outputs[index * replicas + replica] = output;
    copies.push_back(copy);
  }
  const StringRef outer = stringAttr(replicate, attr::parallelExecutionIds);
  replaceIsland(island, copies, outputs, isLegacy);
  for (unsigned replica = 0; replica < replicas && !isLegacy; ++replica)
    markAndSplit(copies[replica], withBranch(outer, 'r', group, replica));
  return success();
}

LogicalResult run(FuncOp function, const Options &options) {
  int groups = 0;
  for (const device::ReplicateOp replicate : wrappedInIslands<device::ReplicateOp>(function))
    if (failed(expand(replicate, groups++, options.flag("legacy-graph-export"))))
      return failure();
  return success();
}

const RegisterPass registration({
    .name = "tf-replicate-to-island",
    .description = BS_TR("core", "Writes out a replicate as one copy of its body for each replica. Device "
                                 "aliases and ordinals become those of the replica."),
    .options = {{"legacy-graph-export", OptionDefinition::Kind::Flag, "true", legacyExportOption}},
    .runOnFunction = run,
});

} // namespace
} // namespace bs::passes
