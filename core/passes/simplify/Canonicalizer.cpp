#include "core/passes/simplify/Canonicalizer.h"

#include "core/analysis/Folding.h"
#include "core/passes/Pass.h"
#include "core/passes/simplify/Rewrite.h"
#include "core/passes/simplify/Worklist.h"

#include <mlir/Interfaces/FoldInterfaces.h>
#include <mlir/Transforms/FoldUtils.h>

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

/// Only branches and graphs can hold dead code that does not end in an unused op.
bool mayHoldDeadCycles(Operation *op) {
  return isa<executor::GraphOp>(op) || llvm::any_of(op->getRegions(), [](Region &region) {
           return !region.empty() && !region.hasOneBlock();
         });
}

} // namespace

Canonicalizer::Canonicalizer(MLIRContext *context, int64_t maxIterations)
    : patterns(allRules(context)), maxIterations(maxIterations) {
  rules.applyDefaultCostModel();
}

void Canonicalizer::simplify(Operation *root) {
  // Like TensorFlow, stop without complaint if the rules have not settled.
  constexpr int64_t noLimit = -1;
  for (int64_t round = 0; maxIterations == noLimit || round < maxIterations; ++round)
    if (!runRound(root))
      break;
}

bool Canonicalizer::runRound(Operation *root) {
  Worklist worklist(root);
  PatternRewriter rewriter(root->getContext());
  rewriter.setListener(&worklist);
  OperationFolder constants(root->getContext(), &worklist);
  bool needsLiveness = false;
  root->walk<WalkOrder::PreOrder>([&](Operation *op) {
    Attribute value;
    if (matchPattern(op, m_Constant(&value)) && !constants.insertKnownConstant(op, value))
      return WalkResult::skip();
    needsLiveness |= mayHoldDeadCycles(op);
    if (op != root)
      worklist.list(op);
    return WalkResult::advance();
  });
  worklist.begin();

  bool changed = needsLiveness && succeeded(eraseUnreachableBlocks(rewriter, root->getRegions()));
  while (Operation *op = worklist.next())
    changed |= visit(op, rewriter);
  return (needsLiveness && succeeded(simplifyRegions(rewriter, root->getRegions(), /*mergeBlocks=*/false))) ||
         changed;
}

bool Canonicalizer::visit(Operation *op, PatternRewriter &rewriter) {
  if (isOpTriviallyDead(op)) {
    rewriter.eraseOp(op);
    return true;
  }
  rewriter.setInsertionPoint(op);
  SmallVector<Value> folded;
  if (failed(rewriter.tryFold(op, folded)))
    return succeeded(rules.matchAndRewrite(op, rewriter));
  if (folded.empty())
    rewriter.modifyOpInPlace(op, [] {});
  else
    rewriter.replaceOp(op, folded);
  return true;
}

} // namespace bs::passes
