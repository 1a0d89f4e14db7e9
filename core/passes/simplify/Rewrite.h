#pragma once

#include "core/ir/Ops.h"

namespace bs::passes {

/// One attempt to simplify an op. The ops that it builds inherit the op's location and placement.
class Rewrite {
public:
  Rewrite(Operation *op, PatternRewriter &rewriter) : op(op), rewriter(rewriter) {}

  Operation *const op;
  PatternRewriter &rewriter;

  Value input(unsigned index) const { return op->getOperand(index); }
  Type type() const { return op->getResult(0).getType(); }
  /// The op behind an operand if it has this name, else null.
  Operation *producer(unsigned index, StringRef name) const { return definingOp(input(index), name); }
  /// Those of the op's attributes that it has.
  SmallVector<NamedAttribute> attrs(std::initializer_list<StringRef> names) const;

  Operation *build(StringRef name, TypeRange results, ValueRange operands,
                   ArrayRef<NamedAttribute> attrs = {}) const;
  Value value(StringRef name, Type result, ValueRange operands, ArrayRef<NamedAttribute> attrs = {}) const {
    return build(name, result, operands, attrs)->getResult(0);
  }
  Value constant(TypedAttr value) const { return createConst(rewriter, op->getLoc(), value); }
  Value int32(int64_t number) const;

  /// These return true, for a rule to return.
  bool replaceBy(ValueRange values) const;
  bool become(StringRef name, ValueRange operands, ArrayRef<NamedAttribute> attrs = {}) const {
    return replaceBy(build(name, op->getResultTypes(), operands, attrs)->getResults());
  }
  bool erase() const;
};

/// Returns whether it changed anything.
using Rule = std::function<bool(const Rewrite &)>;

/// `names` holds full op names, separated by spaces.
void addRule(RewritePatternSet &patterns, StringRef names, const Rule &rule);

void addArithmeticRules(RewritePatternSet &patterns);
void addArrayRules(RewritePatternSet &patterns);
void addUpgradeRules(RewritePatternSet &patterns);
void addControlFlowRules(RewritePatternSet &patterns);
void addStructureRules(RewritePatternSet &patterns);

} // namespace bs::passes
