// A training loop whose body looks up embeddings, computes on the TensorCore, and applies gradients.

#pragma once

#include "core/ir/Ops.h"

namespace bs::passes {

/// The parts of a step, in the order in which they run.
enum EmbeddingStage : uint8_t { Forward, Core, Backward, NonTpu, StageCount };

struct EmbeddingLoop {
  Operation *loop = nullptr;
  FuncOp body;
  Operation *metadata = nullptr;
  Operation *status = nullptr;
  std::array<SetVector<Operation *>, StageCount> stages;

  /// Finds the loop around the ops that `_embedding_pipelining` marks. Without any, `loop` stays null.
  LogicalResult find(ModuleOp module);
  /// Shares the body's ops among the stages. Values pass from one to another as replicated outputs and
  /// inputs.
  void assignStages();
  /// Moves a stage into a new function, and returns its call, which is at the end of the body.
  Operation *outlineStage(EmbeddingStage stage, SymbolTable &table, StringRef name);
  /// Makes the ops in `function` a cluster of their own.
  void makeCluster(FuncOp function, const Twine &name) const;
};

Operation *createCall(OpBuilder &builder, Location loc, FuncOp callee, ValueRange operands);

} // namespace bs::passes
