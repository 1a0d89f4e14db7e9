#pragma once

#include "core/io/graphdef/Library.h"
#include "core/support/Result.h"

namespace bs::io {

/// A function of the file that the run was read from, and the IR that it was read as.
struct Original {
  const proto::FunctionDef *definition = nullptr; ///< Null for the graph itself.
  DenseMap<StringRef, const proto::NodeDef *> nodes;
  DenseMap<StringRef, Operation *> ops;

  Original() = default;
  Original(const Nodes &defs, FuncOp function, const proto::FunctionDef *definition);

  /// Gives the node back what the IR has no place for.
  void restore(Operation *op, proto::NodeDef &node) const;
};

proto::OpDef signatureOf(FuncOp function, const proto::FunctionDef *original);

/// Adds the function to the graph's library, or else its nodes to the graph itself.
Result<> exportFunction(FuncOp function, const Original &original, bool isLibrary,
                        const StringMap<proto::OpDef> &signatures, proto::GraphDef &graph);

} // namespace bs::io
