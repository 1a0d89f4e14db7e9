#include "core/passes/simplify/OpShapes.h"

#include "core/analysis/Folding.h"
#include "core/passes/simplify/Refinement.h"

namespace bs::passes {
namespace {

bool refine(Value value, Type other) {
  return setRefinedType(value, refinedBy(value.getType(), other));
}

bool tryToFold(Operation *op, KnownValues &values) {
  if (op->getNumResults() == 0 || values.of(op->getResult(0)))
    return false;
  const auto operands =
      llvm::map_to_vector<4>(op->getOperands(), [&](Value operand) { return values.of(operand); });
  SmallVector<OpFoldResult, 2> folded;
  if (failed(analysis::fold(op, operands, folded)))
    return false;
  bool changed = false;
  for (const auto [result, outcome] : llvm::zip(op->getResults(), folded)) {
    const auto same = dyn_cast<Value>(outcome);
    const auto constant = dyn_cast_or_null<TypedAttr>(same ? values.of(same) : cast<Attribute>(outcome));
    values.record(result, constant);
    changed |= refine(result, constant ? constant.getType() : same.getType());
  }
  return changed;
}

bool inferCast(Operation *op) {
  return !op->use_empty() && refine(op->getResult(0), op->getOperand(0).getType());
}

/// A variable that is only read and assigned holds what it is given.
bool inferVariable(Operation *op) {
  const auto isAccess = [](Operation *user) {
    return isOp(user, {"tf.AssignVariableOp", "tf.ReadVariableOp"});
  };
  if (op->use_empty() || !llvm::all_of(op->getUsers(), isAccess))
    return false;
  Operation *user = *op->user_begin();
  const auto held =
      cast<TensorType>((user->getNumResults() == 0 ? user->getOperand(1) : user->getResult(0)).getType());
  return refine(op->getResult(0), UnrankedTensorType::get(tf::ResourceType::get(op->getContext(), held)));
}

/// A restored tensor has the type of the variable that it is assigned to.
bool inferRestored(Operation *op) {
  bool changed = false;
  for (const Value result : op->getResults()) {
    SmallVector<Operation *> users(result.getUsers());
    while (!users.empty()) {
      Operation *user = users.pop_back_val();
      if (isOp(user, {"tf.Identity", "tf.Cast"}))
        llvm::append_range(users, user->getUsers());
      else if (isOp(user, "tf.AssignVariableOp") && !tf::subtypesOf(user->getOperand(0).getType()).empty())
        changed |= refine(result, tf::subtypesOf(user->getOperand(0).getType()).front());
    }
  }
  return changed;
}

bool createsList(Operation *op) {
  return isOp(op, {"tf.EmptyTensorList", "tf.TensorListReserve", "tf.TensorListFromTensor"});
}

bool inferByRule(Operation *op, const KnownValues &values) {
  if (!analysis::hasShapeRule(op)) {
    if (tf::hasFlag(op, tf::OpFlag::InRegistry))
      emitRemark(op->getLoc()) << "there is no shape rule for " << op->getName()
                               << ", so later steps may have less precise types than TensorFlow's";
    return false;
  }
  SmallVector<analysis::InferredResult, 2> inferred;
  if (failed(analysis::inferShapes(op, values, inferred)))
    return false;
  bool changed = false;
  for (const auto [result, found] : llvm::zip(op->getResults(), inferred)) {
    Type element = getElementTypeOrSelf(result);
    if (found.held && isa<tf::ResourceType>(element))
      element = tf::ResourceType::get(op->getContext(), found.held);
    else if (found.held && isa<tf::VariantType>(element))
      element = tf::VariantType::get(op->getContext(), found.held);
    changed |= refine(result, found.shape.tensorOf(element));
  }
  return changed;
}

} // namespace

bool looksAhead(Operation *op) {
  return createsList(op) || (isOp(op, "tf.VarHandleOp") && canBeRefined(op->getResult(0).getType()));
}

bool inferFromOperands(Operation *op, KnownValues &values) {
  if (isOp(op, "tf.Const"))
    return refine(op->getResult(0), op->getAttrOfType<TypedAttr>("value").getType());
  // These ops give their results the operand's type, even if that says less.
  bool changed = isOp(op, "tf.ZerosLike") && setRefinedType(op->getResult(0), op->getOperand(0).getType());
  changed |= tryToFold(op, values);
  if (llvm::none_of(op->getResultTypes(), canBeRefined))
    return changed;
  if (isOp(op, {"tf.Identity", "tf.IdentityN", "tf.StopGradient", "tf.ZerosLike", "tf.XlaSharding"})) {
    for (const auto [result, operand] : llvm::zip(op->getResults(), op->getOperands()))
      changed |= refine(result, operand.getType());
    return changed;
  }
  if (isOp(op, "tf.Cast"))
    return inferCast(op) || changed;
  if (isOp(op, "tf.VarHandleOp"))
    return inferVariable(op);
  if (isOp(op, {"tf.Restore", "tf.RestoreV2"}) && op->getNumResults() == 1)
    return inferRestored(op);
  if (const RankedTensorType item = createsList(op) ? itemTypeOfList(op) : nullptr)
    if (refine(op->getResult(0),
               RankedTensorType::get({}, tf::VariantType::get(op->getContext(), TensorType(item)))))
      return true;
  return inferByRule(op, values) || changed;
}

} // namespace bs::passes
