#include "core/passes/simplify/Rewrite.h"

#include "core/analysis/Constants.h"
#include "core/passes/common/Attributes.h"

namespace bs::passes {
namespace {

class RulePattern final : public RewritePattern {
public:
  RulePattern(StringRef root, Rule rule, MLIRContext *context)
      : RewritePattern(root, 1, context), rule(std::move(rule)) {}

  LogicalResult matchAndRewrite(Operation *op, PatternRewriter &rewriter) const override {
    return success(rule(Rewrite(op, rewriter)));
  }

private:
  Rule rule;
};

} // namespace

SmallVector<NamedAttribute> Rewrite::attrs(std::initializer_list<StringRef> names) const {
  SmallVector<NamedAttribute> present;
  for (const StringRef name : names)
    if (const Attribute value = op->getAttr(name))
      present.push_back(rewriter.getNamedAttr(name, value));
  return present;
}

Operation *Rewrite::build(StringRef name, TypeRange results, ValueRange operands,
                          ArrayRef<NamedAttribute> attrs) const {
  Operation *built = createOp(rewriter, op->getLoc(), name, results, operands, attrs);
  copyPlacement(op, built);
  return built;
}

Value Rewrite::int32(int64_t number) const {
  return constant(analysis::intScalar(rewriter.getI32Type(), number));
}

bool Rewrite::replaceBy(ValueRange values) const {
  rewriter.replaceOp(op, values);
  return true;
}

bool Rewrite::erase() const {
  rewriter.eraseOp(op);
  return true;
}

void addRule(RewritePatternSet &patterns, StringRef names, const Rule &rule) {
  for (const StringRef name : llvm::split(names, ' '))
    patterns.add<RulePattern>(name, rule, patterns.getContext());
}

} // namespace bs::passes
