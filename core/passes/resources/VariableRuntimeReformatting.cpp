// In a training loop, XLA may keep variables in a layout of its own. Each step then starts by bringing
// them into that layout, which is free after the first, and they are brought back after the loop.

#include "core/ir/DeviceName.h"
#include "core/passes/Pass.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/Replicates.h"
#include "core/passes/common/Wrappers.h"

#include "core/proto/compile_metadata.pb.h"

namespace bs::passes {
namespace {

Value beforeIdentities(Value value) {
  while (Operation *identity = definingOp(value, "tf.Identity"))
    value = identity->getOperand(0);
  return value;
}

bool isOnlyUsedBy(Value handle, Operation *execute) {
  return llvm::all_of(handle.getUsers(), [&](Operation *user) {
    return user == execute || (isOp(user, "tf.Identity") && isOnlyUsedBy(user->getResult(0), execute));
  });
}

class Reformatting {
public:
  Reformatting(tf::WhileRegionOp loop, device::ReplicateOp replicate, Operation *execute, Operation *compile)
      : loop(loop), replicate(replicate), execute(execute), compile(compile) {}

  void apply(int &states) {
    const ArrayAttr devices = devicesOfAlias(replicate, coreAlias(0));
    if (!devices || replicate.getDevicesAttr().contains(coreAlias(1)) || !findVariables())
      return;
    OpBuilder builder(loop);
    const Location loc = execute->getLoc();
    const auto keyType = [&](int64_t size) {
      return RankedTensorType::get({size}, builder.getType<tf::StringType>());
    };
    const Type stateType =
        RankedTensorType::get({}, tf::ResourceType::get(builder.getContext(), TensorType(keyType(2))));
    SmallVector<Value> stateOfReplicas;
    for (const Attribute device : devices)
      stateOfReplicas.push_back(
          createOp(builder, loc, "tf.VarHandleOp", stateType, {},
                   {namedText(builder, "container", ""), builder.getNamedAttr(attr::device, device),
                    namedText(builder, "shared_name", "VariablesFormatState_" + Twine(states++))})
              ->getResult(0));

    SmallVector<Value> replicated;
    SmallVector<Value> packed;
    for (const BlockArgument argument : arguments)
      for (OpOperand &operand : replicate.getOperandsOf(argument))
        (replicate.isPacked(argument) ? packed : replicated).push_back(beforeIdentities(operand.get()));
    const size_t stateIndex = replicated.size() / replicate.getN();
    llvm::append_range(replicated, stateOfReplicas);

    builder.setInsertionPoint(execute->getParentOp());
    reshard(builder, variables, execute->getOperands().back(),
            addReplicatedArgument(replicate, stateOfReplicas, loc));

    replicate->setDiscardableAttrs(ArrayRef<NamedAttribute>());

    builder.setInsertionPointAfter(loop);
    const Value usualLayout =
        createConst(builder, loc, DenseStringElementsAttr::get(keyType(3), StringRef("")));
    device::ReplicateOp restore = createReplicate(builder, loc, replicate.getN(), replicated, packed, {});
    restore.setDevicesAttr(replicate.getDevicesAttr());
    SmallVector<Value> handles(restore.getBody()->getArguments());
    handles.erase(handles.begin() + static_cast<ptrdiff_t>(stateIndex));
    builder.setInsertionPoint(terminate(*restore.getBody(), loc, {}));
    reshard(builder, handles, usualLayout, restore.getBody()->getArgument(stateIndex));
  }

private:
  void reshard(OpBuilder &builder, ArrayRef<Value> handles, Value layout, Value state) {
    SmallVector<Value> operands(handles);
    operands.append({layout, state});
    wrapInLaunch(createOp(builder, execute->getLoc(), "tf.TPUReshardVariables", {}, operands),
                 cast<device::LaunchOp>(execute->getParentOp()).getDevice());
  }

  /// Whether the variables behind an argument come from outside the loop, and nothing else in it uses them.
  bool isUntouchedOtherwise(BlockArgument argument) {
    return isOnlyUsedBy(argument, execute) &&
           llvm::all_of(replicate.getOperandsOf(argument), [&](OpOperand &operand) {
             Value handle = beforeIdentities(operand.get());
             return !loop->isAncestor(handle.getParentBlock()->getParentOp()) &&
                    llvm::all_of(handle.getUsers(), [&](Operation *user) {
                      return !loop->isProperAncestor(user) || user == replicate ||
                             (isOp(user, "tf.Identity") && isOnlyUsedBy(user->getResult(0), replicate));
                    });
           });
  }

  /// Finds the mirrored variables that the step updates, and lets the compiler lay them out.
  bool findVariables() {
    proto::TPUCompileMetadataProto metadata;
    if (!metadata.ParseFromString(stringAttr(compile, attr::compileMetadata).str()))
      return false;
    DenseMap<int64_t, int64_t> outputOf;
    for (const auto [input, output] : llvm::zip(intsAttr(execute, "device_var_reads_indices"),
                                                intsAttr(execute, "device_var_updates_indices")))
      outputOf[input] = output;
    DenseMap<Value, int> operandOf;
    for (const auto [index, operand] : llvm::enumerate(execute->getOperands()))
      operandOf[beforeIdentities(operand)] = static_cast<int>(index);
    const SmallVector<int64_t> indices = intsAttr(replicate, attr::mirroredVariableIndices);
    const DenseSet<int64_t> mirrored(indices.begin(), indices.end());
    for (const Value operand : execute->getOperands()) {
      const auto argument = dyn_cast<BlockArgument>(beforeIdentities(operand));
      if (!argument || argument.getOwner() != replicate.getBody() ||
          !mirrored.contains(argument.getArgNumber()))
        continue;
      const auto found = operandOf.find(argument);
      const ArrayRef<TensorType> held = tf::subtypesOf(argument.getType());
      // The TPU's 64-bit types are pairs of words, which XLA does not lay out anew.
      if (found == operandOf.end() || found->second >= metadata.args_size() || held.empty() ||
          (held.front().getElementType().isIntOrFloat() && held.front().getElementTypeBitWidth() == 64) ||
          !isUntouchedOtherwise(argument))
        continue;
      metadata.mutable_args(found->second)
          ->set_enable_xla_sharding(proto::TPUCompileMetadataProto::Arg::ALLOWED);
      if (const int64_t output = outputOf.lookup_or(found->second, -1); output >= 0)
        metadata.mutable_args(found->second)->set_retval_index_for_sharding(static_cast<int>(output));
      arguments.push_back(argument);
      variables.push_back(execute->getOperand(found->second));
    }
    if (!arguments.empty())
      setText(compile, attr::compileMetadata, metadata.SerializeAsString());
    return !arguments.empty();
  }

  tf::WhileRegionOp loop;
  device::ReplicateOp replicate;
  Operation *execute;
  Operation *compile;
  SmallVector<BlockArgument> arguments;
  SmallVector<Value> variables;
};

LogicalResult run(ModuleOp module, const Options &) {
  int states = 0;
  for (tf::WhileRegionOp loop : allOf<tf::WhileRegionOp>(module)) {
    const SmallVector<device::ReplicateOp> replicates = allOf<device::ReplicateOp>(loop);
    if (replicates.size() != 1 || replicates[0]->getParentRegion() != &loop.getBodyRegion())
      continue;
    const SmallVector<Operation *> executes = allNamed(replicates[0], {"tf.TPUExecuteAndUpdateVariables"});
    if (executes.size() != 1 || !isa<device::LaunchOp>(executes[0]->getParentOp()))
      continue;
    auto launch = beforeIdentities(executes[0]->getOperands().back()).getDefiningOp<device::LaunchOp>();
    if (launch && isOp(launch.getWrappedOp(), "tf._TPUCompileMlir"))
      Reformatting(loop, replicates[0], executes[0], launch.getWrappedOp()).apply(states);
  }
  return success();
}

const RegisterPass registration({
    .name = "tf-tpu-variable-runtime-reformatting",
    .description = BS_TR("core",
                         "Lets XLA choose the layout of the mirrored variables that a training loop updates. "
                         "They are brought into that layout before the first step, and back after the loop."),
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
