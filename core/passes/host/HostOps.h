#pragma once

#include "core/ir/AttrNames.h"
#include "core/ir/Ops.h"

namespace bs::passes {

inline bool isMarkedForHost(Operation *op) {
  return op->getRawDictionaryAttrs().contains(attr::outsideCompilation);
}

/// Whether `op`, or an op around it, is marked.
inline bool runsOnHost(Operation *op) {
  while (op != nullptr && !isMarkedForHost(op))
    op = op->getParentOp();
  return op != nullptr;
}

/// Whether, of the ops in its own block, `op` uses only the results of `allowed`.
inline bool needsOnly(Operation *op, const SetVector<Operation *> &allowed) {
  const auto isOther = [&](Value value) {
    return value.getParentBlock() == op->getBlock() && !allowed.contains(value.getDefiningOp());
  };
  return !op->walk([&](Operation *inner) {
              return llvm::any_of(inner->getOperands(), isOther) ? WalkResult::interrupt()
                                                                 : WalkResult::advance();
            }).wasInterrupted();
}

} // namespace bs::passes
