#pragma once

#include "core/trace/Ledger.h"

namespace bs::trace {

/// How a module differs from its records.
struct Changes {
  std::vector<Operation *> strangers; ///< The ops without an id of their own, outer ones first.

  /// The ops directly in the module that differ.
  struct Function {
    Operation *op;
    std::vector<Operation *> doubtful; ///< The ops in it that may have become invalid, inner ones first.
    bool isOrdered;                    ///< Each value is surely defined where it is used.
  };
  std::vector<Function> functions;

  /// Verifies what differs, which is all that can have become invalid.
  LogicalResult verify() const;
};

/// Walks the module once, and notes in the ledger what it finds.
Changes searchForChanges(ModuleOp module, Ledger &ledger);

} // namespace bs::trace
