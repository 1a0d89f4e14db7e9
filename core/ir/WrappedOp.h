#pragma once

#include "core/ir/Mlir.h"

namespace bs {

/// The block's only op besides the terminator, if the terminator returns exactly its results.
inline Operation *wrappedOpOf(Block &block) {
  if (!llvm::hasNItems(block, 2))
    return nullptr;
  return llvm::equal(block.front().getResults(), block.back().getOperands()) ? &block.front() : nullptr;
}

} // namespace bs
