#pragma once

#include "core/ir/Ops.h"

#include <mlir/Rewrite/PatternApplicator.h>

namespace bs::passes {

/// Folds, applies the simplifying rules and removes dead ops, until nothing changes.
class Canonicalizer {
public:
  explicit Canonicalizer(MLIRContext *context, int64_t maxIterations = 10);
  void simplify(Operation *root);

private:
  /// These return whether they changed anything.
  bool runRound(Operation *root);
  bool visit(Operation *op, PatternRewriter &rewriter);

  FrozenRewritePatternSet patterns;
  PatternApplicator rules{patterns};
  int64_t maxIterations;
};

} // namespace bs::passes
