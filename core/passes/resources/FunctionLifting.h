#pragma once

#include "core/ir/Ops.h"

namespace bs::passes {

/// Lifts the reads and writes of variables out of the functions of a While, If, Case or call.
class FunctionLifting {
public:
  FunctionLifting(ModuleOp module, SymbolTableCollection &symbols);

  /// The functions that `op` runs, if it is one of those ops; a loop's body comes first. They become its own
  /// copies.
  SmallVector<FuncOp> ownFunctionsOf(Operation *op);

  /// The functions hold only reads and writes of their resource arguments by now.
  static LogicalResult lift(Operation *op, ArrayRef<FuncOp> functions);

private:
  SymbolTableCollection &symbols;
  DenseMap<Operation *, unsigned> uses;
};

} // namespace bs::passes
