// For each cluster: compile, check that it compiled, split the inputs, execute on all cores beside
// whatever the host runs, and join the outputs.

#include "core/passes/Pass.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/Functions.h"
#include "core/passes/common/Replicates.h"
#include "core/passes/common/TpuDevices.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/lowering/CoreValues.h"
#include <map>

namespace bs::passes {
namespace {

class Rewriter {
public:
  Rewriter(ClusterPlan plan, bool mayPad)
      : plan(std::move(plan)), mayPad(mayPad), builder(this->plan.cluster), loc(this->plan.cluster.getLoc()) {
  }

  LogicalResult rewrite(const std::string &compilationDevice, ArrayRef<Operation *> statusOps,
                        SymbolTableCollection &symbols) {
    Operation *outer = plan.cluster->getParentOp();
    if (!isa<device::ParallelExecuteOp>(outer))
      outer = plan.cluster;
    builder.setInsertionPoint(outer);
    Operation *compile = createCompileOp(builder, plan, symbols);
    if (compile == nullptr)
      return failure();
    compiled = wrapInLaunch(compile, compilationDevice);
    checkCompilation(statusOps);
    nameDevices();
    for (Operation *placeholder : allNamed(outer, {"tf._XlaCompileMlirPlaceholderProgramKey"}))
      replace(placeholder, compiled.getResult(1));
    return execute(outer);
  }

private:
  void checkCompilation(ArrayRef<Operation *> statusOps) {
    Value status = compiled.getResult(0);
    // An identity keeps the name of each op that asked for the status.
    for (Operation *op : statusOps) {
      const StringRef device = stringAttr(op, attr::device);
      status = createOp(builder, op->getLoc(), "tf.Identity", status.getType(), status,
                        namedText(builder, attr::device, device.empty() ? compiled.getDevice() : device))
                   ->getResult(0);
      op->getResult(0).replaceAllUsesWith(compiled.getResult(0));
    }
    wrapInLaunch(createOp(builder, loc, "tf.TPUCompileSucceededAssert", {}, status), compiled.getDevice());
  }

  void nameDevices() {
    auto replicate = plan.cluster->getParentOfType<device::ReplicateOp>();
    if (!replicate)
      return;
    NamedAttrList aliases;
    for (int core = 0; core < plan.cores(); ++core)
      for (const auto &[alias, member] : {std::pair(coreAlias(core), &CorePlacement::device),
                                          std::pair(hostAlias(core), &CorePlacement::host)})
        aliases.append(alias,
                       builder.getStrArrayAttr(llvm::map_to_vector(
                           plan.devices, [&](const auto &cores) { return StringRef(cores[core].*member); })));
    replicate.setDevicesAttr(aliases.getDictionary(builder.getContext()));
  }

  std::string deviceOf(int core) {
    if (plan.cluster->getParentOfType<device::ReplicateOp>())
      return coreAlias(core);
    const StringRef requested = stringAttr(plan.cluster, attr::device);
    return plan.cores() == 1 && hasDeviceType(requested, "TPU") ? requested.str()
                                                                : plan.devices.front()[core].device;
  }

  void fillCore(Block &block, int core, SmallVector<Value> inputs, TypeRange results) {
    OpBuilder inside = OpBuilder::atBlockEnd(&block);
    inputs.push_back(compiled.getResult(1 + core));
    Operation *execute = createOp(inside, loc, "tf.TPUExecute", results, inputs);
    if (const Attribute producer = plan.cluster->getAttr("_producer_name"))
      execute->setAttr("_producer_name", producer);
    terminate(block, loc, wrapInLaunch(execute, deviceOf(core)).getResults());
    trace::explain(
        execute, trace::Decision::Core,
        {BS_TR("core", "It runs the program of logical core %1, which the device assignment puts on %2."),
         {std::to_string(core), plan.devices.front()[core].device}});
  }

  /// Replaces `outer`, the cluster or the parallel_execute around it, by one with a region for each core.
  LogicalResult execute(Operation *outer) {
    const auto types = outputTypesOfCores(plan);
    if (failed(types))
      return failure();
    auto inputs = inputsOfCores(builder, plan, mayPad);
    if (failed(inputs))
      return failure();
    auto beside = dyn_cast<device::ParallelExecuteOp>(outer);
    const unsigned first = beside ? plan.cluster->getParentRegion()->getRegionNumber() : 0;
    const unsigned others = beside ? beside.getNumRegions() - 1 : 0;
    const auto movedTo = [&](unsigned region) { return region < first ? region : region + plan.cores() - 1; };

    SmallVector<Type> results;
    for (unsigned region = 0; region <= others; ++region) {
      if (region == first)
        llvm::for_each(*types, [&](ArrayRef<Type> ofCore) { llvm::append_range(results, ofCore); });
      else
        llvm::append_range(results, beside.getRegionResults(region).getTypes());
    }
    auto parallel = createParallelExecute(builder, loc, others + plan.cores(), results);
    for (int core = 0; core < plan.cores(); ++core)
      fillCore(bodyOf(parallel, first + core), core, std::move((*inputs)[core]), (*types)[core]);

    SmallVector<Value> outputs(plan.cluster.getResults());
    SmallVector<ResultRange> before;
    for (unsigned region = 0; beside && region <= others; ++region)
      before.push_back(beside.getRegionResults(region));
    if (beside && failed(findOutputs(before[first], outputs)))
      return failure();
    SmallVector<ValueRange> ofCores;
    ValueRange rest = parallel.getResults();
    for (unsigned region = 0; region <= others; ++region) {
      for (int core = 0; region == first && core < plan.cores(); ++core) {
        ofCores.push_back(rest.take_front((*types)[core].size()));
        rest = rest.drop_front(ofCores.back().size());
      }
      if (region == first)
        continue;
      parallel.getRegion(movedTo(region)).takeBody(beside.getRegion(region));
      before[region].replaceAllUsesWith(rest.take_front(before[region].size()));
      rest = rest.drop_front(before[region].size());
    }
    if (failed(connectOutputs(builder, plan, outputs, ofCores)))
      return failure();
    outer->erase();
    if (parallel.getNumRegions() == 1)
      dissolve(parallel);
    return success();
  }

  /// Finds the parallel_execute's result for each of the cluster's.
  LogicalResult findOutputs(ResultRange ofRegion, SmallVector<Value> &outputs) {
    Block &block = *plan.cluster->getBlock();
    if (!llvm::hasNItems(block, 2))
      return plan.cluster.emitOpError("must be the only op in its region of the parallel_execute");
    llvm::fill(outputs, Value());
    for (auto [inner, outer] : llvm::zip(block.back().getOperands(), ofRegion)) {
      Value *output =
          inner.getDefiningOp() == plan.cluster ? &outputs[cast<OpResult>(inner).getResultNumber()] : nullptr;
      if (output != nullptr && !*output)
        *output = outer;
      else
        outer.replaceAllUsesWith(output != nullptr ? *output : inner);
    }
    return success();
  }

  ClusterPlan plan;
  bool mayPad;
  OpBuilder builder;
  Location loc;
  device::LaunchOp compiled;
};

LogicalResult removeLeftovers(ModuleOp module) {
  for (Operation *op : allNamed(
           module, {"tf.TPUCompilationResult", "tf.TPUPartitionedInputV2", "tf.TPUPartitionedOutputV2"})) {
    if (op->use_empty())
      op->erase();
    else if (isOp(op, "tf.TPUCompilationResult"))
      return op->emitError("uses remain post rewrite");
    else if (isOp(op, "tf.TPUPartitionedOutputV2"))
      return op->emitError("Input of TPUPartitionedOutputV2 must be in tpu computation.");
  }
  return success();
}

LogicalResult run(ModuleOp module, const Options &options) {
  const FailureOr<TpuDevices> devices = TpuDevices::of(module);
  if (failed(devices))
    return failure();
  std::map<std::pair<Block *, StringRef>, SmallVector<Operation *>> statusOps;
  const auto keyOf = [](Operation *op, StringRef name) {
    return std::pair(&op->getParentOfType<FuncOp>().front(), stringAttr(op, name));
  };
  for (Operation *op : trace::opsAtStart(module, {"tf.TPUCompilationResult"}))
    statusOps[keyOf(op, attr::compilationStatus)].push_back(op);

  SymbolTableCollection symbols;
  for (const device::ClusterFuncOp cluster : trace::opsAtStart<device::ClusterFuncOp>(module)) {
    if (failed(checkClusterAttributes(cluster)))
      return failure();
    if (!cluster->hasAttr(attr::replicationInfo))
      continue;
    FailureOr<DeviceAssignment> assignment = devices->assign(cluster);
    if (failed(assignment))
      return failure();
    ClusterPlan plan{cluster, functionNamedBy(cluster, "func", symbols), std::move(*assignment), {}, {}};
    const ArrayRef<Operation *> asking = statusOps[keyOf(cluster, attr::replicationInfo)];
    if (failed(readShardings(plan)) || failed(Rewriter(std::move(plan), options.flag("pad-uneven"))
                                                  .rewrite(devices->compilationDevice(), asking, symbols)))
      return failure();
  }
  return removeLeftovers(module);
}

const RegisterPass registration({
    .name = "tf-tpu-rewrite",
    .description = BS_TR("core", "Replaces each cluster by an op that compiles it and an execute op for each "
                                 "core, on the devices that the topology assigns. Trees of splits and "
                                 "concats cut the sharded inputs into tiles and join the outputs."),
    .options = {{"pad-uneven", OptionDefinition::Kind::Flag, "true",
                 BS_TR("core",
                       "Pads a static shape that does not divide into its tiles. If false, it is refused.")}},
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
