// Edits of a cluster's replicas, cores and placement, and of the TPU that it runs on.

#include "core/edit/Clusters.h"
#include "core/io/Devices.h"
#include "core/ir/AttrNames.h"
#include "core/ir/Topology.h"
#include "core/ir/TpuSlice.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/TpuDevices.h"
#include "core/passes/common/Wrappers.h"
#include "core/support/Limits.h"

namespace bs::edit {
namespace {

/// A new replica of a function's argument is a new argument. Any other value is shared.
void resizeInput(Editor &editor, Operation *input, size_t replicas) {
  SmallVector<Value> operands(input->getOperands());
  const Value last = operands.back();
  auto function = input->getParentOfType<FuncOp>();
  while (operands.size() < replicas)
    operands.push_back(isa<BlockArgument>(last) && function && function.isPublic()
                           ? editor.addArgument(input->getBlock(), last.getType())
                           : last);
  operands.truncate(replicas);
  input->setOperands(operands);
  input->removeAttr("N");
}

void resizeOutput(Editor &editor, Operation *output, size_t replicas) {
  const size_t before = output->getNumResults();
  if (before == replicas)
    return;
  Operation *resized =
      editor.create(nodeOf(output)->getBlock(), output->getName().getStringRef(),
                    SmallVector<Type>(replicas, output->getResult(0).getType()), output->getOperands());
  for (size_t replica = 0; replica < std::max(before, replicas); ++replica) {
    const Value value = outerValue(resized->getResult(replica < replicas ? replica : 0));
    if (replica < before)
      outerValue(output->getResult(replica)).replaceAllUsesWith(value);
    else
      Editor::addResult(value);
  }
  Editor::erase(output);
}

LogicalResult resizeBoundary(Editor &editor, Operation *metadata, const SetReplication &edit) {
  const auto isMember = [&](Operation *op) {
    return op != nullptr && clusterNameOf(op) == clusterNameOf(metadata);
  };
  const bool changes =
      edit.replicas != intAttr(metadata, attr::numReplicas) || edit.cores != passes::coresOf(metadata);
  if (changes && !passes::allNamed(nodeOf(metadata)->getParentOp(),
                                   {"tf.TPUPartitionedInput", "tf.TPUPartitionedInputV2",
                                    "tf.TPUPartitionedOutput", "tf.TPUPartitionedOutputV2"})
                      .empty())
    return metadata->emitError(
        "this cluster has partitioned inputs or outputs, whose parts fix its replicas and cores");
  for (Operation *op : passes::allNamed(nodeOf(metadata)->getParentOp(),
                                        {"tf.TPUReplicatedInput", "tf.TPUReplicatedOutput"})) {
    if (op->getNumOperands() == 0 || op->getNumResults() == 0)
      continue;
    if (isOp(op, "tf.TPUReplicatedOutput") && isMember(producerOf(op->getOperand(0))))
      resizeOutput(editor, op, edit.replicas);
    else if (isOp(op, "tf.TPUReplicatedInput") && !boolAttr(op, "is_packed") &&
             llvm::any_of(outerValue(op->getResult(0)).getUsers(), isMember))
      resizeInput(editor, op, edit.replicas);
  }
  return success();
}

/// Gives the cluster the first cores of the module's TPU, in order.
void assignCores(Editor &editor, Operation *metadata, const passes::TpuDevices &devices) {
  const int64_t needed = passes::replicasAskedBy(metadata) * passes::coresOf(metadata);
  const Topology topology =
      Topology::regular(static_cast<int>(devices.hostCount()), static_cast<int>(devices.tpusPerHost()));
  SmallVector<int64_t> coordinates;
  for (const CoreCoordinates &place : ArrayRef(topology.coordinates).take_front(needed))
    llvm::append_range(coordinates, place);
  passes::setText(metadata, attr::topology, topology.toBytes());
  metadata->setAttr(attr::deviceAssignment, editor.builder.getI64ArrayAttr(coordinates));
}

LogicalResult useSlice(Editor &editor, const std::string &slice) {
  std::vector<Message> notices;
  const Result<> provided = io::provideDevices(editor.module, slice, false, notices);
  return provided ? success() : editor.module.emitError(provided.failure().message);
}

} // namespace

LogicalResult perform(Editor &editor, const SetReplication &edit) {
  if (edit.replicas < 1 || edit.cores < 1 || edit.cores > limits::devices / edit.replicas)
    return editor.module.emitError("replicas times cores must be between 1 and ") << limits::devices;
  const SmallVector<Operation *> all = findMetadata(editor, edit.member);
  FailureOr<passes::TpuDevices> devices = passes::TpuDevices::of(editor.module);
  if (all.empty() || failed(devices))
    return failure();
  const int64_t needed = edit.replicas * edit.cores;
  const bool grows = devices->hostCount() * devices->tpusPerHost() < needed;
  if (grows) {
    const int64_t perHost = std::min(needed, TpuSlice().coresPerHost);
    if (failed(useSlice(editor, llvm::formatv("{0}x{1}", llvm::divideCeil(needed, perHost), perHost))))
      return failure();
    devices = passes::TpuDevices::of(editor.module);
  }
  for (Operation *metadata : all) {
    if (failed(resizeBoundary(editor, metadata, edit)))
      return failure();
    if (edit.cores > passes::coresOf(metadata))
      metadata->setAttr(attr::useSpmd, editor.builder.getBoolAttr(true));
    metadata->setAttr(attr::numReplicas, editor.builder.getI64IntegerAttr(edit.replicas));
    metadata->setAttr(attr::numCoresPerReplica, editor.builder.getI64IntegerAttr(edit.cores));
  }
  for (Operation *metadata : grows ? findMetadata(editor, 0) : all)
    assignCores(editor, metadata, *devices);
  return success();
}

LogicalResult perform(Editor &editor, const SetDevices &edit) {
  if (failed(useSlice(editor, edit.slice)))
    return failure();
  const FailureOr<passes::TpuDevices> devices = passes::TpuDevices::of(editor.module);
  for (Operation *metadata : passes::allNamed(editor.module, {"tf.TPUReplicateMetadata"}))
    if (succeeded(devices) && !stringAttr(metadata, attr::topology).empty())
      assignCores(editor, metadata, *devices);
  return devices;
}

LogicalResult perform(Editor &editor, const SetSoftPlacement &edit) {
  SmallVector<Operation *> holders = passes::allNamed(editor.module, {"tf_device.cluster"});
  if (holders.empty())
    holders = findMetadata(editor, edit.member);
  for (Operation *holder : holders)
    holder->setAttr(attr::allowSoftPlacement, editor.builder.getBoolAttr(edit.isOn));
  return failure(holders.empty());
}

} // namespace bs::edit
