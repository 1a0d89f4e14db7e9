#pragma once

#include "core/ir/Ops.h"

#include <mlir/Rewrite/FrozenRewritePatternSet.h>

namespace bs::passes {

/// Folds, applies the simplifying rules and removes dead ops, until nothing changes.
class Canonicalizer {
public:
  explicit Canonicalizer(MLIRContext *context, int64_t maxIterations = 10);
  void simplify(Operation *root) const;

private:
  FrozenRewritePatternSet patterns;
  int64_t maxIterations;
};

} // namespace bs::passes
