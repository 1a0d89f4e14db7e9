#include "core/passes/clustering/Replication.h"

#include "core/ir/AttrNames.h"
#include "core/passes/common/Replicates.h"
#include "core/passes/common/Wrappers.h"
#include "core/support/Limits.h"

namespace bs::passes {
namespace {

constexpr StringLiteral replicatedInput = "tf.TPUReplicatedInput";
constexpr StringLiteral replicatedOutput = "tf.TPUReplicatedOutput";

struct Inputs {
  SetVector<Operation *> replicated;
  SetVector<Operation *> partitioned; ///< Those that take replicated inputs.
};

LogicalResult collectInputs(Operation *cluster, int64_t cores, Inputs &inputs) {
  for (const Value value : capturedBy(cluster)) {
    if (Operation *input = definingOp(value, replicatedInput))
      inputs.replicated.insert(input);
    Operation *partitioned = definingOp(value, "tf.TPUPartitionedInputV2");
    if (partitioned == nullptr)
      continue;
    if (partitioned->getNumOperands() != cores && !boolAttr(partitioned, "is_packed"))
      return partitioned->emitOpError()
             << "requires " << cores << " operands but found " << partitioned->getNumOperands();
    for (const Value operand : partitioned->getOperands())
      if (Operation *input = definingOp(operand, replicatedInput)) {
        inputs.replicated.insert(input);
        inputs.partitioned.insert(partitioned);
      }
  }
  return success();
}

/// In the early form, `index` gives an input's place, and inputs without one come last.
LogicalResult sortByIndex(SmallVector<Operation *> &inputs) {
  const auto count = std::ssize(inputs);
  const auto indexOf = [](Operation *input) { return intAttr(input, "index", -1); };
  for (Operation *input : inputs)
    if (indexOf(input) < -1 || indexOf(input) >= count)
      return input->emitError() << "'" << replicatedInput << "' index is not in range [-1, " << count
                                << "), got " << indexOf(input);
  llvm::stable_sort(inputs, [&](Operation *a, Operation *b) {
    return static_cast<uint64_t>(indexOf(a)) < static_cast<uint64_t>(indexOf(b));
  });
  for (const auto [place, input] : llvm::enumerate(inputs))
    if (indexOf(input) != -1 && std::cmp_not_equal(indexOf(input), place))
      return input->emitError() << "failed to sort '" << replicatedInput << "' ops, gap(s) found in indices";
  return success();
}

/// The TPUPartitionedOutputV2 behind each replica of a result, or none. Identities on the way are removed.
FailureOr<SmallVector<Operation *>> partitionedOutputsOf(Value result, int64_t replicas) {
  SmallVector<Operation *> found;
  for (Operation *output : result.getUsers()) {
    if (!isOp(output, replicatedOutput))
      continue;
    for (const Value replica : output->getResults()) {
      SmallVector<Operation *> identities;
      Value last = replica;
      for (; last.hasOneUse() && isOp(*last.user_begin(), "tf.Identity");
           last = identities.back()->getResult(0))
        identities.push_back(*last.user_begin());
      if (!last.hasOneUse() || !isOp(*last.user_begin(), "tf.TPUPartitionedOutputV2"))
        continue;
      found.push_back(*last.user_begin());
      for (Operation *identity : identities)
        replace(identity, replica);
    }
  }
  if (!found.empty() && std::ssize(found) != replicas)
    return found.front()->emitOpError() << "expected zero or " << replicas
                                        << " 'TPUPartitionedOutput' op(s), instead got " << found.size();
  return found;
}

LogicalResult checkOutputs(Operation *cluster, int64_t replicas) {
  for (Operation *user : cluster->getUsers()) {
    if (isOp(user, replicatedOutput) && user->getNumResults() != replicas)
      return user->emitOpError() << "requires " << replicas << " results";
    if (!isOp(user, replicatedOutput) && isa<device::LaunchOp>(cluster))
      return cluster->emitError() << "requires output of " << cluster->getName() << " to lead to a '"
                                  << replicatedOutput << "' op";
  }
  return success();
}

/// Hands the replicate's results to the users of the cluster's, and returns what the body must return.
SmallVector<Value> connectOutputs(Operation *cluster, device::ReplicateOp replicate,
                                  ArrayRef<SmallVector<Operation *>> partitioned) {
  const unsigned replicas = replicate.getN();
  OpBuilder builder = OpBuilder::atBlockEnd(replicate.getBody());
  SmallVector<Value> returned;
  for (auto [result, outputs] : llvm::zip(cluster->getResults(), partitioned)) {
    const ValueRange ours = replicate.getResults().drop_front(returned.size() * replicas);
    for (OpOperand &use : llvm::make_early_inc_range(result.getUses())) {
      if (!isOp(use.getOwner(), replicatedOutput))
        use.set(ours.front());
      else if (outputs.empty())
        use.getOwner()->replaceAllUsesWith(ours.take_front(replicas));
    }
    if (outputs.empty()) {
      returned.push_back(result);
      continue;
    }
    Operation *inside = builder.clone(*outputs.front());
    inside->setOperand(0, result);
    llvm::append_range(returned, inside->getResults());
    for (const auto [replica, output] : llvm::enumerate(outputs)) {
      for (OpResult part : output->getResults())
        part.replaceAllUsesWith(ours[part.getResultNumber() * replicas + replica]);
      output->erase();
    }
  }
  return returned;
}

device::ReplicateOp createAround(Operation *cluster, int64_t replicas, ArrayRef<Operation *> inputs,
                                 ArrayRef<SmallVector<Operation *>> partitioned) {
  SmallVector<Value> replicated;
  SmallVector<Value> packed;
  SmallVector<int64_t> mirrored;
  SmallVector<Type> results;
  for (const auto [index, input] : llvm::enumerate(inputs)) {
    llvm::append_range(boolAttr(input, "is_packed") ? packed : replicated, input->getOperands());
    if (boolAttr(input, "is_mirrored_variable"))
      mirrored.push_back(static_cast<int64_t>(index));
  }
  for (const auto [result, outputs] : llvm::zip(cluster->getResults(), partitioned)) {
    if (outputs.empty())
      results.push_back(result.getType());
    else
      llvm::append_range(results, outputs.front()->getResultTypes());
  }
  OpBuilder builder(cluster);
  device::ReplicateOp replicate =
      createReplicate(builder, cluster->getLoc(), replicas, replicated, packed, results);
  if (!mirrored.empty())
    replicate->setAttr(attr::mirroredVariableIndices, builder.getI64ArrayAttr(mirrored));
  return replicate;
}

} // namespace

LogicalResult replicateCluster(Operation *cluster, Operation *metadata) {
  const int64_t replicas = intAttr(metadata, attr::numReplicas);
  if (replicas < 1)
    return cluster->emitError() << "requires '" << attr::numReplicas << "' int attribute to be at least 1";
  if (replicas > limits::replicas)
    return metadata->emitOpError() << "asks for more than the limit of " << limits::replicas << " replicas";
  SmallVector<SmallVector<Operation *>> partitioned;
  for (const Value result : cluster->getResults()) {
    auto outputs = partitionedOutputsOf(result, replicas);
    if (failed(outputs))
      return failure();
    partitioned.push_back(std::move(*outputs));
  }
  if (replicas == 1)
    return success();

  Inputs inputs;
  if (failed(collectInputs(cluster, intAttr(metadata, attr::numCoresPerReplica, 1), inputs)))
    return failure();
  SmallVector<Operation *> ordered(inputs.replicated.getArrayRef());
  if (isa<device::LaunchOp>(cluster) && failed(sortByIndex(ordered)))
    return failure();
  std::ranges::stable_partition(ordered, [](Operation *input) { return !boolAttr(input, "is_packed"); });
  for (Operation *input : ordered)
    if (const int64_t wanted = boolAttr(input, "is_packed") ? 1 : replicas;
        input->getNumOperands() != wanted) {
      InFlightDiagnostic error = input->emitOpError() << "requires " << wanted << " operands";
      error.attachNote(metadata->getLoc()) << "this op sets " << attr::numReplicas << " to " << replicas;
      return error;
    }
  if (failed(checkOutputs(cluster, replicas)))
    return failure();

  device::ReplicateOp replicate = createAround(cluster, replicas, ordered, partitioned);
  Block &body = *replicate.getBody();
  for (Operation *op : inputs.partitioned)
    op->moveBefore(&body, body.end());
  cluster->moveBefore(&body, body.end());
  for (auto [input, argument] : llvm::zip(ordered, body.getArguments())) {
    argument.setLoc(input->getLoc());
    replaceAllUsesInRegionWith(input->getResult(0), argument, replicate.getBodyRegion());
  }
  terminate(body, cluster->getLoc(), connectOutputs(cluster, replicate, partitioned));
  return success();
}

LogicalResult removeReplicationOps(FuncOp function) {
  for (Operation *op : allNamed(function, {replicatedInput, replicatedOutput})) {
    if (op->getNumOperands() == 1 && op->getNumResults() == 1)
      op->replaceAllUsesWith(op->getOperands());
    if (!op->use_empty()) {
      InFlightDiagnostic error = op->emitOpError() << "is expected to have no uses, but it is operand#"
                                                   << op->use_begin()->getOperandNumber() << " of "
                                                   << op->user_begin()->getName();
      error.attachNote(op->user_begin()->getLoc()) << "the user is in no replicated cluster";
      return error;
    }
    op->erase();
  }
  return success();
}

} // namespace bs::passes
