#include "core/passes/simplify/Refinement.h"

#include "core/analysis/Constants.h"
#include "core/passes/common/Wrappers.h"

namespace bs::passes {
namespace {

bool isHandle(Type element) {
  return isa<tf::ResourceType, tf::VariantType>(element);
}

Type refinedElement(Type known, Type other) {
  const ArrayRef<TensorType> ours = tf::subtypesOf(known);
  const ArrayRef<TensorType> theirs = tf::subtypesOf(other);
  if (!isHandle(known) || known.getTypeID() != other.getTypeID() || theirs.empty())
    return known;
  if (ours.empty())
    return other;
  SmallVector<TensorType> held(ours);
  for (auto [type, addition] : llvm::zip(held, theirs))
    type = cast<TensorType>(refinedBy(type, addition));
  if (isa<tf::ResourceType>(known))
    return tf::ResourceType::get(known.getContext(), held);
  return tf::VariantType::get(known.getContext(), held);
}

RankedTensorType withoutFirstDimension(Type type) {
  const auto tensor = dyn_cast<RankedTensorType>(type);
  return tensor && tensor.getRank() > 0 ? tensor.clone(tensor.getShape().drop_front()) : RankedTensorType();
}

/// Adds the values that are the same list as the one in `use`. False for a use that could write anything.
bool followList(OpOperand &use, SetVector<Value> &lists, SmallVectorImpl<Type> &items) {
  Operation *user = use.getOwner();
  const unsigned index = use.getOperandNumber();
  if (isOp(user, {"tf.TensorListPushBack", "tf.TensorListSetItem"}))
    items.push_back(user->getOperands().back().getType());
  else if (isOp(user, "tf.TensorListScatterIntoExistingList"))
    items.push_back(withoutFirstDimension(user->getOperand(1).getType()));

  if (isOp(user, {"tf.TensorListPushBack", "tf.TensorListSetItem", "tf.TensorListScatterIntoExistingList",
                  "tf.TensorListPopBack", "tf.TensorListResize"})) {
    lists.insert(user->getResult(0));
  } else if (isOp(user, {"tf.Identity", "tf.IdentityN", "tf.StopGradient"})) {
    lists.insert(user->getResult(index));
  } else if (isa<tf::WhileRegionOp>(user)) {
    for (Region &region : user->getRegions())
      lists.insert(region.getArgument(index));
  } else if (isa<tf::YieldOp>(user) && index < user->getParentOp()->getNumResults()) {
    lists.insert(user->getParentOp()->getResult(index));
  } else {
    return isa<func::ReturnOp>(user) ||
           isOp(user, {"tf.TensorListStack", "tf.TensorListGather", "tf.TensorListConcatV2",
                       "tf.TensorListLength", "tf.TensorListGetItem", "tf.TensorListElementShape"});
  }
  return true;
}

} // namespace

bool canBeRefined(Type type) {
  const auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped)
    return false;
  if (!shaped.hasStaticShape())
    return true;
  return isHandle(shaped.getElementType()) &&
         (tf::subtypesOf(type).empty() || llvm::any_of(tf::subtypesOf(type), canBeRefined));
}

Type refinedBy(Type known, Type other) {
  const auto ours = dyn_cast<TensorType>(known);
  const auto theirs = dyn_cast<TensorType>(other);
  if (known == other || !ours || !theirs)
    return known;
  const Type element = refinedElement(ours.getElementType(), theirs.getElementType());
  if (!ours.hasRank())
    return element == theirs.getElementType() ? theirs : theirs.cloneWith(std::nullopt, element);
  SmallVector<int64_t> shape(ours.getShape());
  if (theirs.hasRank() && theirs.getRank() == ours.getRank())
    for (auto [size, addition] : llvm::zip(shape, theirs.getShape()))
      size = ShapedType::isDynamic(size) ? addition : size;
  return RankedTensorType::get(shape, element);
}

bool acceptsRefinedOperand(Operation *user) {
  if (isa<device::ReturnOp>(user))
    return !isa<device::ReplicateOp, device::ParallelExecuteOp>(user->getParentOp());
  return isa_and_present<tf::TfDialect, executor::ExecutorDialect>(user->getDialect()) ||
         isa<func::ReturnOp>(user) || isOp(user, "tensor.cast");
}

bool setRefinedType(Value value, Type type) {
  const Type before = value.getType();
  if (type == before)
    return false;
  // A cast that only serves users who need its present type must keep it, or casts would follow without end.
  if (definingOp(value, "tf.Cast") != nullptr && !value.use_empty() &&
      llvm::none_of(value.getUsers(), acceptsRefinedOperand))
    return false;
  value.setType(type);
  Value castBack;
  for (OpOperand &use : llvm::make_early_inc_range(value.getUses())) {
    if (acceptsRefinedOperand(use.getOwner()))
      continue;
    if (!castBack) {
      OpBuilder builder(value.getContext());
      builder.setInsertionPointAfterValue(value);
      castBack = castTo(builder, value.getLoc(), value, before);
    }
    use.set(castBack);
  }
  return true;
}

RankedTensorType itemTypeOfList(Operation *creator) {
  SmallVector<Type> items;
  const bool isFromTensor = isOp(creator, "tf.TensorListFromTensor");
  if (isFromTensor)
    items.push_back(withoutFirstDimension(creator->getOperand(0).getType()));
  SetVector<Value> lists;
  lists.insert(creator->getResult(0));
  SmallVector<Operation *> shapeQueries;
  for (size_t next = 0; next < lists.size(); ++next)
    for (OpOperand &use : lists[next].getUses()) {
      if (!followList(use, lists, items))
        return {};
      if (isOp(use.getOwner(), "tf.TensorListElementShape"))
        shapeQueries.push_back(use.getOwner());
    }
  if (items.empty() || !llvm::all_equal(items) || !items.front() || !analysis::staticTensor(items.front()))
    return {};
  // These must go on giving the shape that the list was made with.
  const Value shape = creator->getOperand(isFromTensor ? 1 : 0);
  for (Operation *query : shapeQueries) {
    OpBuilder builder(query);
    if (!query->use_empty())
      query->getResult(0).replaceAllUsesWith(
          castTo(builder, query->getLoc(), shape,
                 cast<TensorType>(shape.getType())
                     .cloneWith(std::nullopt, getElementTypeOrSelf(query->getResult(0)))));
  }
  return cast<RankedTensorType>(items.front());
}

} // namespace bs::passes
