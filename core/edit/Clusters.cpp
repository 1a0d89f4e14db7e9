#include "core/edit/Clusters.h"

#include "core/analysis/Constants.h"
#include "core/io/Devices.h"
#include "core/ir/AttrNames.h"
#include "core/ir/Sharding.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/TpuDevices.h"
#include "core/passes/common/Wrappers.h"

namespace bs::edit {
namespace {

constexpr StringLiteral replicatedInput = "tf.TPUReplicatedInput";
constexpr StringLiteral replicatedOutput = "tf.TPUReplicatedOutput";

Operation *metadataNamed(Operation *root, StringRef name) {
  for (Operation *metadata : passes::allNamed(root, {"tf.TPUReplicateMetadata"}))
    if (name.empty() || clusterNameOf(metadata) == name)
      return metadata;
  return nullptr;
}

Operation *createMetadata(Editor &editor, Block *block) {
  Builder &b = editor.builder;
  using passes::named;
  using passes::namedText;
  return editor.create(
      block, "tf.TPUReplicateMetadata", {}, {},
      {namedText(b, attr::tpuReplicate, "cluster"), named(b, attr::numReplicas, int64_t{1}),
       named(b, attr::numCoresPerReplica, int64_t{1}), namedText(b, attr::topology, ""),
       b.getNamedAttr(attr::deviceAssignment, b.getArrayAttr({})), named(b, attr::allowSoftPlacement, false),
       namedText(b, attr::stepMarkerLocation, "STEP_MARK_AT_ENTRY"), named(b, attr::useSpmd, false)});
}

/// Lets the op take and give its values directly, without replicated inputs and outputs in between.
void bypassBoundary(Operation *op, SetVector<Operation *> &spare) {
  for (OpOperand &use : op->getOpOperands())
    if (Operation *boundary = producerOf(use.get()); isOp(boundary, {replicatedInput, replicatedOutput})) {
      use.set(boundary->getOperand(0));
      spare.insert(boundary);
    }
  for (const Value inner : op->getResults())
    for (Operation *boundary : llvm::to_vector(outerValue(inner).getUsers()))
      if (isOp(boundary, {replicatedInput, replicatedOutput}) && llvm::all_equal(boundary->getOperands())) {
        for (const Value result : boundary->getResults())
          outerValue(result).replaceAllUsesWith(outerValue(inner));
        spare.insert(boundary);
      }
}

/// Puts a replicated input or output on each edge of `value` that enters or leaves the cluster.
void addBoundary(Editor &editor, Value value, Operation *metadata) {
  Operation *source = producerOf(value);
  const StringRef cluster = clusterNameOf(metadata);
  const bool isInside = source != nullptr && clusterNameOf(source) == cluster;
  if (isControl(value) || isOp(source, replicatedInput) ||
      (!isInside && (tf::isResource(value) || analysis::constantOf(source))))
    return;
  const auto crossing =
      llvm::filter_to_vector(llvm::make_pointer_range(value.getUses()), [&](OpOperand *use) {
        return (clusterNameOf(use->getOwner()) == cluster) != isInside &&
               !isOp(use->getOwner(), replicatedOutput);
      });
  if (crossing.empty())
    return;
  const int64_t replicas = std::max<int64_t>(passes::replicasAskedBy(metadata), 1);
  Block *block = nodeOf(metadata)->getBlock();
  Operation *boundary =
      isInside ? editor.create(block, replicatedOutput, SmallVector<Type>(replicas, value.getType()), value)
               : editor.create(block, replicatedInput, value.getType(), SmallVector<Value>(replicas, value));
  for (OpOperand *use : crossing)
    use->set(outerValue(boundary->getResult(0)));
}

} // namespace

StringRef clusterNameOf(Operation *op) {
  return stringAttr(op, op->hasAttr(attr::replicationInfo) ? attr::replicationInfo : attr::tpuReplicate);
}

void joinClusterOf(Operation *member, Operation *op) {
  for (const StringRef name : {attr::tpuReplicate, attr::replicationInfo, attr::compileDeviceType}) {
    op->removeAttr(name);
    if (const Attribute value = member != nullptr ? member->getAttr(name) : nullptr)
      op->setAttr(name, value);
  }
}

SmallVector<Operation *> findMetadata(Editor &editor, OpId member) {
  Operation *op = member != 0 ? editor.recorder.opWithId(member) : nullptr;
  SmallVector<Operation *> all = passes::allNamed(editor.module, {"tf.TPUReplicateMetadata"});
  if (op != nullptr && !clusterNameOf(op).empty())
    llvm::erase_if(all, [&](Operation *metadata) { return clusterNameOf(metadata) != clusterNameOf(op); });
  if (all.empty())
    editor.module.emitError("there is no TPUReplicateMetadata here: put ops in a cluster first, in a step "
                            "before cluster formation");
  return all;
}

LogicalResult perform(Editor &editor, const SetClustered &edit) {
  SmallVector<Operation *> ops = editor.findAll(edit.ops);
  llvm::erase_if(ops, [](Operation *op) {
    return !passes::isTfOp(op) || op->getName().getStringRef().starts_with("tf.TPU");
  });
  if (ops.empty())
    return failure();
  Block *block = nodeOf(ops.front())->getBlock();
  if (llvm::any_of(ops, [&](Operation *op) { return nodeOf(op)->getBlock() != block; }) ||
      ops.front()->getParentOfType<device::ClusterOp>())
    return ops.front()->emitError("the ops must be in one graph, in a step before cluster formation");
  Operation *metadata = metadataNamed(block->getParentOp(), edit.isInside ? "" : clusterNameOf(ops.front()));
  if (metadata == nullptr && !edit.isInside)
    return ops.front()->emitError("this op is in no cluster");
  metadata = metadata != nullptr ? metadata : createMetadata(editor, block);

  SetVector<Operation *> spare;
  llvm::erase_if(
      ops, [&](Operation *op) { return (clusterNameOf(op) == clusterNameOf(metadata)) == edit.isInside; });
  for (Operation *op : ops) {
    bypassBoundary(op, spare);
    joinClusterOf(edit.isInside ? metadata : nullptr, op);
    op->removeAttr(attr::outsideCompilation);
  }
  for (Operation *boundary : spare)
    if (llvm::all_of(boundary->getResults(), [](Value result) { return outerValue(result).use_empty(); }))
      Editor::erase(boundary);
  for (Operation *op : ops) {
    for (const Value operand : llvm::to_vector(op->getOperands()))
      addBoundary(editor, operand, metadata);
    for (const Value result : op->getResults())
      addBoundary(editor, outerValue(result), metadata);
  }
  std::vector<Message> notices;
  return success(static_cast<bool>(io::provideDevices(editor.module, "", true, notices)));
}

LogicalResult perform(Editor &editor, const DeclareOutputs &edit) {
  const SmallVector<Operation *> metadata = findMetadata(editor, edit.op);
  Operation *op = metadata.empty() ? nullptr : editor.find(edit.op);
  if (op == nullptr)
    return failure();
  for (const Value result : op->getResults())
    addBoundary(editor, outerValue(result), metadata.front());
  return success();
}

LogicalResult perform(Editor &editor, const MoveToHost &edit) {
  const SmallVector<Operation *> ops = editor.findAll(edit.ops);
  for (Operation *op : ops)
    if (passes::isTfOp(op))
      passes::setText(op, attr::outsideCompilation, "host");
  return failure(ops.empty());
}

LogicalResult perform(Editor &editor, const SetSharding &edit) {
  Operation *op = editor.find(edit.op);
  if (op == nullptr)
    return failure();
  const Result<Sharding> sharding = Sharding::parse(edit.sharding);
  if (!sharding)
    return op->emitError(sharding.failure().message);
  if (edit.operand ? *edit.operand >= op->getNumOperands() : op->getNumResults() == 0)
    return op->emitOpError("has no such value to shard");
  Value value = edit.operand ? op->getOperand(*edit.operand) : outerValue(op->getResult(0));
  Operation *annotation = isOp(op, "tf.XlaSharding") ? op : producerOf(value);
  if (!isOp(annotation, "tf.XlaSharding")) {
    annotation = editor.create(nodeOf(op)->getBlock(), "tf.XlaSharding", value.getType(), value);
    joinClusterOf(op, annotation);
    if (edit.operand)
      op->setOperand(*edit.operand, outerValue(annotation->getResult(0)));
    else
      value.replaceAllUsesExcept(outerValue(annotation->getResult(0)), annotation);
  }
  for (const StringRef name : {attr::xlaSharding, attr::Name("sharding")})
    passes::setText(annotation, name, sharding->toBytes());
  return success();
}

} // namespace bs::edit
