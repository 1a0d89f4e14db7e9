#include "core/passes/simplify/Canonicalizer.h"

#include "core/analysis/Folding.h"
#include "core/passes/Pass.h"
#include "core/passes/simplify/Rewrite.h"

#include <mlir/Interfaces/FoldInterfaces.h>
#include <mlir/Transforms/GreedyPatternRewriteDriver.h>

namespace bs::passes {
namespace {

struct TfFolds final : DialectFoldInterface {
  using DialectFoldInterface::DialectFoldInterface;
  LogicalResult fold(Operation *op, ArrayRef<Attribute> operands,
                     SmallVectorImpl<OpFoldResult> &results) const override {
    if (failed(analysis::fold(op, operands, results)))
      return failure();
    // MLIR puts a value in a result's place only if they have one type.
    const bool fits = llvm::all_of(llvm::zip(results, op->getResultTypes()), [](auto pair) {
      const auto value = dyn_cast<Value>(std::get<0>(pair));
      return !value || value.getType() == std::get<1>(pair);
    });
    if (!fits)
      results.clear();
    return success(fits);
  }
};

/// A constant cannot stand in a graph outside an island.
struct ExecutorFolds final : DialectFoldInterface {
  using DialectFoldInterface::DialectFoldInterface;
  bool shouldMaterializeInto(Region *region) const override {
    return isa<executor::IslandOp>(region->getParentOp());
  }
};

const RegisterContextHook folding([](MLIRContext &context) {
  context.getLoadedDialect<tf::TfDialect>()->addInterfaces<TfFolds>();
  context.getLoadedDialect<executor::ExecutorDialect>()->addInterfaces<ExecutorFolds>();
});

RewritePatternSet allRules(MLIRContext *context) {
  RewritePatternSet patterns(context);
  for (const auto add :
       {addArithmeticRules, addArrayRules, addUpgradeRules, addControlFlowRules, addStructureRules})
    add(patterns);
  for (const RegisteredOperationName name : context->getRegisteredOperations())
    name.getCanonicalizationPatterns(patterns, context);
  return patterns;
}

} // namespace

Canonicalizer::Canonicalizer(MLIRContext *context, int64_t maxIterations)
    : patterns(allRules(context)), maxIterations(maxIterations) {}

void Canonicalizer::simplify(Operation *root) const {
  GreedyRewriteConfig config;
  config.setUseTopDownTraversal()
      .setMaxIterations(maxIterations)
      .setRegionSimplificationLevel(GreedySimplifyRegionLevel::Normal);
  // Like TensorFlow, stop without complaint if the rules have not settled.
  (void)applyPatternsGreedily(root, patterns, config);
}

} // namespace bs::passes
