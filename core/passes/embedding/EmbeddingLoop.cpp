#include "core/passes/embedding/EmbeddingLoop.h"

#include "core/ir/AttrNames.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/Functions.h"
#include "core/passes/common/TpuDevices.h"
#include "core/passes/common/Wrappers.h"
#include "core/support/Limits.h"

namespace bs::passes {
namespace {

bool isReplicated(Operation *op) {
  return op->hasAttr(attr::replicationInfo);
}

LogicalResult findLoop(EmbeddingLoop &found, ModuleOp module) {
  SmallVector<Operation *> users;
  module.walk([&](Operation *op) {
    forEachCalleeName(op, [&](StringAttr name) {
      if (name == found.body.getNameAttr())
        users.push_back(op);
    });
  });
  if (users.empty())
    return found.body.emitOpError("unable to find while body user.");
  if (users.size() > 1)
    return users[1]->emitOpError("multiple users of function.");
  if (!isOp(users[0], "tf.While"))
    return users[0]->emitOpError("non while use of function.");
  found.loop = users[0];
  return success();
}

LogicalResult findSettings(EmbeddingLoop &found) {
  const SmallVector<Operation *> metadata = allNamed(found.body, {"tf.TPUReplicateMetadata"});
  const SmallVector<Operation *> status = allNamed(found.body, {"tf.TPUCompilationResult"});
  if (metadata.size() != 1 || status.size() != 1)
    return found.body.emitOpError("number of tf.")
           << (metadata.size() != 1 ? "TPUReplicateMetadata" : "TPUCompilationResult")
           << " in loop body is not 1";
  found.metadata = metadata.front();
  found.status = status.front();
  if (replicasAskedBy(found.metadata) > limits::replicas)
    return found.metadata->emitOpError("asks for more than the limit of ") << limits::replicas << " replicas";
  const StringRef cluster = stringAttr(found.metadata, attr::replicationInfo);
  if (stringAttr(found.status, attr::compilationStatus) != cluster)
    return found.status->emitOpError("is not part of the replication region \"")
           << cluster << "\" vs \"" << stringAttr(found.status, attr::compilationStatus) << "\"";
  return success();
}

} // namespace

LogicalResult EmbeddingLoop::find(ModuleOp module) {
  const WalkResult walked = module.walk([&](Operation *op) -> WalkResult {
    if (!op->getRawDictionaryAttrs().contains(attr::embeddingPipelining))
      return WalkResult::advance();
    const StringRef part = stringAttr(op, attr::embeddingPipelining);
    if (part != "forward" && part != "backward")
      return op->emitOpError("embedding op has unknown _embedding_pipelining attribute value ")
             << part << ".";
    stages[part == "forward" ? Forward : Backward].insert(op);
    return WalkResult::advance();
  });
  if (walked.wasInterrupted())
    return failure();
  if (stages[Forward].empty())
    return stages[Backward].empty() ? success()
                                    : stages[Backward].front()->emitOpError(
                                          "embedding backwards pass op with no forwards pass ops.");
  body = dyn_cast<FuncOp>(stages[Forward].front()->getParentOp());
  for (Operation *op : llvm::concat<Operation *const>(stages[Forward], stages[Backward]))
    if (!body || op->getBlock() != &body.front())
      return op->emitOpError("embedding ops in two different regions, or not directly in a loop's body.");
  return success(succeeded(findLoop(*this, module)) && succeeded(findSettings(*this)));
}

void EmbeddingLoop::assignStages() {
  Block &block = body.front();
  DenseMap<Operation *, EmbeddingStage> stageOf = {
      {metadata, StageCount}, {status, StageCount}, {&block.back(), StageCount}};
  const auto take = [&](Operation *op, EmbeddingStage stage) {
    if (op != nullptr && stageOf.try_emplace(op, stage).second)
      stages[stage].insert(op);
  };
  for (const EmbeddingStage stage : {Forward, Backward})
    for (Operation *op : stages[stage]) {
      op->removeAttr(attr::embeddingPipelining);
      stageOf[op] = stage;
    }
  for (Operation &op : block)
    if (isReplicated(&op))
      take(&op, Core);
  for (const EmbeddingStage stage : {Forward, Backward, Core}) {
    for (Operation &op : block)
      if (stage == Core && isOp(&op, "tf.TPUReplicatedOutput"))
        take(&op, Core);
    for (size_t next = 0; next < stages[stage].size(); ++next) {
      Operation *op = stages[stage][next];
      for (const Value operand : op->getOperands())
        if (stage != Backward || definingOp(operand, "tf.TPUReplicatedInput") != nullptr)
          take(operand.getDefiningOp(), stage);
      for (Operation *user : op->getUsers())
        if (stage != Forward)
          take(block.findAncestorOpInBlock(*user), stage);
    }
  }
  for (Operation &op : block)
    take(&op, NonTpu);

  const int64_t replicas = replicasAskedBy(metadata);
  for (Operation *op : llvm::to_vector(llvm::make_pointer_range(block.without_terminator())))
    for (Value result : op->getResults()) {
      OpBuilder builder(op->getNextNode());
      Operation *output = nullptr;
      std::array<Operation *, StageCount> inputs = {};
      for (OpOperand &use : llvm::make_early_inc_range(result.getUses())) {
        const EmbeddingStage stage = stageOf.lookup(use.getOwner());
        if (stage == stageOf.lookup(op) || stage >= NonTpu || !isReplicated(use.getOwner()))
          continue;
        if (isOp(op, "tf.TPUReplicatedInput") && inputs[stage] == nullptr) {
          take(inputs[stage] = builder.clone(*op), stage);
        } else if (isReplicated(op) && inputs[stage] == nullptr) {
          if (output == nullptr)
            take(output = createOp(builder, op->getLoc(), "tf.TPUReplicatedOutput",
                                   SmallVector<Type>(replicas, result.getType()), result),
                 stageOf.lookup(op));
          take(inputs[stage] = createOp(builder, op->getLoc(), "tf.TPUReplicatedInput", result.getType(),
                                        output->getResults()),
               stage);
        }
        if (inputs[stage] != nullptr)
          use.set(inputs[stage]->getResult(0));
      }
    }
}

Operation *EmbeddingLoop::outlineStage(EmbeddingStage stage, SymbolTable &table, StringRef name) {
  SmallVector<Operation *> ops(stages[stage].getArrayRef());
  llvm::sort(ops, std::mem_fn(&Operation::isBeforeInBlock));
  const SmallVector<Value> results = resultsUsedOutside(ops);
  OpBuilder builder(&body.front().back());
  Operation *holder = createWithRegions(builder, loop->getLoc(), device::ClusterOp::getOperationName(),
                                        ValueRange(results).getTypes(), {}, 1);
  moveInto(holder, ops, results);
  const SetVector<Value> inputs = capturedBy(holder);
  Operation *call = createCall(
      builder, loop->getLoc(),
      outline(table, holder->getRegion(0), inputs.getArrayRef(), name, loop->getLoc()), inputs.getArrayRef());
  replace(holder, call->getResults());
  return call;
}

void EmbeddingLoop::makeCluster(FuncOp function, const Twine &name) const {
  if (llvm::hasSingleElement(function.front()))
    return;
  OpBuilder builder = OpBuilder::atBlockBegin(&function.front());
  builder.clone(*metadata);
  setText(builder.clone(*status), attr::compilationStatus, name);
  for (Operation &op : function.front())
    if (isReplicated(&op))
      setText(&op, attr::replicationInfo, name);
}

Operation *createCall(OpBuilder &builder, Location loc, FuncOp callee, ValueRange operands) {
  return createOp(builder, loc, "tf.StatefulPartitionedCall", callee.getResultTypes(), operands,
                  {builder.getNamedAttr("f", SymbolRefAttr::get(callee)), namedText(builder, "config", ""),
                   namedText(builder, "config_proto", ""), namedText(builder, "executor_type", "")});
}

} // namespace bs::passes
