#include "core/analysis/Constants.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/simplify/Rewrite.h"

namespace bs::passes {
namespace {

/// The branch that a constant predicate or index picks. An index out of range picks the last.
std::optional<size_t> constantBranch(Operation *op, size_t branches) {
  const auto number = analysis::intOf(analysis::constantOf(op->getOperand(0)));
  if (!number || branches == 0)
    return std::nullopt;
  if (isOp(op, {"tf.If", "tf.IfRegion"}))
    return *number != 0 ? 0 : 1;
  return std::min(static_cast<size_t>(*number), branches - 1);
}

bool knownCall(const Rewrite &r) {
  const SmallVector<Attribute> branches =
      isOp(r.op, "tf.If") ? SmallVector<Attribute>{r.op->getAttr("then_branch"), r.op->getAttr("else_branch")}
                          : llvm::to_vector(r.op->getAttrOfType<ArrayAttr>("branches"));
  const auto taken = constantBranch(r.op, branches.size());
  if (!taken || !isa<SymbolRefAttr>(branches[*taken]))
    return false;
  const bool isStateless = isOp(r.op, "tf.Case") || boolAttr(r.op, "is_stateless");
  return r.become(isStateless ? "tf.PartitionedCall" : "tf.StatefulPartitionedCall",
                  r.op->getOperands().drop_front(),
                  {r.rewriter.getNamedAttr("f", branches[*taken]), namedText(r.rewriter, "config", ""),
                   namedText(r.rewriter, "config_proto", ""), namedText(r.rewriter, "executor_type", "")});
}

bool knownRegion(const Rewrite &r) {
  const auto taken = constantBranch(r.op, r.op->getNumRegions());
  if (!taken)
    return false;
  Block &body = bodyOf(r.op, *taken);
  Operation *yield = &body.back();
  r.rewriter.inlineBlockBefore(&body, r.op);
  SmallVector<Value> results;
  for (const auto [value, type] : llvm::zip(yield->getOperands(), r.op->getResultTypes()))
    results.push_back(castTo(r.rewriter, r.op->getLoc(), value, type));
  r.rewriter.eraseOp(yield);
  return r.replaceBy(results);
}

/// Replaces the op by one without the results for which `replacements` has a value.
bool dropResults(const Rewrite &r, ArrayRef<Value> replacements, ValueRange operands) {
  SmallVector<Type> kept;
  for (const auto [replacement, type] : llvm::zip(replacements, r.op->getResultTypes()))
    if (!replacement)
      kept.push_back(type);
  Operation *twin = recreate(r.op, operands, kept);
  r.rewriter.modifyOpInPlace(twin, [] {});
  SmallVector<Value> results(replacements);
  unsigned next = 0;
  for (Value &result : results)
    result = result ? result : twin->getResult(next++);
  return r.replaceBy(results);
}

/// A result that every region takes from outside need not pass through the op.
bool resultsFromOutside(const Rewrite &r) {
  SmallVector<Value> replacements(r.op->getNumResults());
  BitVector passes(replacements.size());
  for (const OpResult result : r.op->getResults()) {
    const unsigned index = result.getResultNumber();
    Value value = bodyOf(r.op).back().getOperand(index);
    if (r.op->isAncestor(value.getParentBlock()->getParentOp()) ||
        llvm::any_of(r.op->getRegions(),
                     [&](Region &region) { return region.front().back().getOperand(index) != value; }))
      continue;
    // A cluster sheds only strings, which a TPU cannot return, and keeps those that update a variable.
    if (isa<device::ClusterOp>(r.op) &&
        (!isa<tf::StringType>(getElementTypeOrSelf(value)) ||
         llvm::any_of(result.getUsers(), [](Operation *user) { return isOp(user, "tf.AssignVariableOp"); })))
      continue;
    replacements[index] = value;
    passes.set(index);
  }
  if (passes.none())
    return false;
  for (Region &region : r.op->getRegions())
    region.front().back().eraseOperands(passes);
  return dropResults(r, replacements, r.op->getOperands());
}

bool castLoopInputs(const Rewrite &r) {
  bool changed = false;
  for (OpOperand &input : r.op->getOpOperands()) {
    const Type inside = bodyOf(r.op, 1).getArgument(input.getOperandNumber()).getType();
    if (inside == input.get().getType() ||
        inside != bodyOf(r.op, 0).getArgument(input.getOperandNumber()).getType())
      continue;
    r.rewriter.modifyOpInPlace(r.op,
                               [&] { input.set(castTo(r.rewriter, r.op->getLoc(), input.get(), inside)); });
    changed = true;
  }
  return changed;
}

/// A value that goes round a loop unchanged can be used from outside it.
bool loopInvariants(const Rewrite &r) {
  Block &test = bodyOf(r.op, 0);
  Block &body = bodyOf(r.op, 1);
  const bool forwards = test.back().getNumOperands() > 1;
  SmallVector<Value> replacements(r.op->getNumResults());
  SmallVector<Value> inputs;
  BitVector dropped(replacements.size());
  for (const auto [index, input] : llvm::enumerate(r.op->getOperands())) {
    Value yielded = body.back().getOperand(index);
    while (isOp(yielded.getDefiningOp(), {"tf.Identity", "tf.IdentityN"}))
      yielded = yielded.getDefiningOp()->getOperand(cast<OpResult>(yielded).getResultNumber());
    const std::array<Value, 3> stands = {body.getArgument(index), test.getArgument(index),
                                         r.op->getResult(index)};
    const bool isInvariant = (yielded == stands[0] || yielded == input) &&
                             (!forwards || test.back().getOperand(index + 1) == stands[1]);
    bool isReplaced = isInvariant;
    for (const Value value : stands) {
      if (isInvariant && value.getType() == input.getType())
        r.rewriter.replaceAllUsesWith(value, input);
      else
        isReplaced &= value.use_empty();
    }
    if (isReplaced) {
      replacements[index] = input;
      dropped.set(index);
    } else {
      inputs.push_back(input);
    }
  }
  if (dropped.none())
    return false;
  body.back().eraseOperands(dropped);
  for (int index = dropped.find_last(); forwards && index >= 0; index = dropped.find_prev(index))
    test.back().eraseOperand(index + 1);
  body.eraseArguments(dropped);
  test.eraseArguments(dropped);
  return dropResults(r, replacements, inputs);
}

} // namespace

void addControlFlowRules(RewritePatternSet &patterns) {
  addRule(patterns, "tf.If tf.Case", knownCall);
  addRule(patterns, "tf.IfRegion", knownRegion);
  addRule(patterns, "tf.IfRegion tf.CaseRegion tf_device.cluster", resultsFromOutside);
  addRule(patterns, "tf.WhileRegion",
          [](const Rewrite &r) { return castLoopInputs(r) || loopInvariants(r); });
  addRule(patterns, "tf.Assert", [](const Rewrite &r) {
    return analysis::intOf(analysis::constantOf(r.input(0))).value_or(0) != 0 && r.erase();
  });
  addRule(patterns, "tf.If tf.While", [](const Rewrite &r) {
    if (!r.op->hasAttr("output_shapes"))
      return false;
    r.rewriter.modifyOpInPlace(r.op, [&] { r.op->removeAttr("output_shapes"); });
    return true;
  });
}

} // namespace bs::passes
