#pragma once

// Walking a large module takes longer than most passes need for their work. These spare a walk.

#include "core/ir/Mlir.h"

namespace bs::trace {

/// The ops of these names that `root` held when the step began, inner ones first. `root` is the module or a
/// function, and the pass has not yet added, moved or erased such an op in it.
SmallVector<Operation *> opsAtStart(Operation *root, std::initializer_list<StringRef> names);

template <typename OpClass>
SmallVector<OpClass> opsAtStart(Operation *root) {
  return llvm::map_to_vector(opsAtStart(root, {OpClass::getOperationName()}),
                             [](Operation *op) { return cast<OpClass>(op); });
}

/// False only if the module had neither an op nor an attribute of this name when the step began.
bool mayHold(StringRef name);

/// Promises that this step has not changed `root`, the module or a function, and will not.
void leaveUnchanged(Operation *root);

} // namespace bs::trace
