// Shape rules of the ops on variables and tensor lists, whose types say what they hold.

#include "core/analysis/shapes/ShapeQuery.h"

namespace bs::analysis {
namespace {

Shape heldShape(ShapeQuery &q, int64_t index) {
  return Shape::of(q.held(index));
}

void readVariable(ShapeQuery &q) {
  for (int64_t index = 0; index < q.outputCount(); ++index)
    q.set(index, heldShape(q, index));
}

/// The element shape that an operand spells out. A scalar stands for an unknown rank.
Shape elementShape(ShapeQuery &q, int64_t index) {
  return q.input(index).rank() == 1 ? q.spelled(index) : Shape();
}

/// The list in operand 0 with the element shape in operand `shapeOperand`.
Shape itemOfList(ShapeQuery &q, int64_t shapeOperand) {
  return q.merge(heldShape(q, 0), elementShape(q, shapeOperand));
}

void setList(ShapeQuery &q, TensorType item) {
  q.set(Shape::scalar());
  q.setHeld(0, item);
}

void newEmptyList(ShapeQuery &q) {
  const ArrayRef<TensorType> declared = tf::subtypesOf(q.op->getResult(0).getType());
  setList(q, declared.empty() ? TensorType() : elementShape(q, 0).tensorOf(declared[0].getElementType()));
}

void newListFromTensor(ShapeQuery &q, int64_t shapeOperand) {
  setList(q, elementShape(q, shapeOperand).tensorOf(q.elementOf(0)));
}

void writeToList(ShapeQuery &q, int64_t itemOperand) {
  setList(q, heldShape(q, 0).tensorOf(q.elementOf(itemOperand)));
}

void popFromList(ShapeQuery &q) {
  setList(q, q.held(0));
  q.set(1, heldShape(q, 0));
}

void concatList(ShapeQuery &q) {
  const Shape item = q.inputCount() > 1 ? elementShape(q, 1) : q.shapeAttr("element_shape");
  q.set(q.merge(heldShape(q, 0), item).with(0, unknownDim));
  q.set(1, Shape::of({unknownDim}));
}

} // namespace

void addHandleShapes(ShapeRuleTable &rules) {
  rules.add("ReadVariableOp _ReadVariablesOp", {readVariable});
  rules.add("VariableShape", {[](ShapeQuery &q) { q.set(Shape::of({heldShape(q, 0).rank()})); }});
  rules.add("EmptyTensorList TensorListReserve", {newEmptyList});
  rules.add("TensorListFromTensor TensorListSplit", {[](ShapeQuery &q) { newListFromTensor(q, 1); }});
  rules.add("TensorListScatter TensorListScatterV2", {[](ShapeQuery &q) { newListFromTensor(q, 2); }});
  rules.add("TensorListPushBack TensorListScatterIntoExistingList",
            {[](ShapeQuery &q) { writeToList(q, 1); }});
  rules.add("TensorListSetItem", {[](ShapeQuery &q) { writeToList(q, 2); }});
  rules.add("TensorListResize", {[](ShapeQuery &q) { setList(q, q.held(0)); }});
  rules.add("TensorListPopBack", {popFromList});
  rules.add("TensorListGetItem", {[](ShapeQuery &q) { q.set(itemOfList(q, 2)); }});
  rules.add("TensorListGather", {[](ShapeQuery &q) { q.set(q.input(1, 1) + itemOfList(q, 2)); }});
  rules.add("TensorListStack",
            {[](ShapeQuery &q) { q.set(Shape::fromSizes(q.intAttr("num_elements")) + itemOfList(q, 1)); }});
  rules.add("TensorListConcat TensorListConcatV2", {concatList});
  rules.add("TensorListElementShape", {[](ShapeQuery &q) {
              if (const Shape item = heldShape(q, 0); item.ranked)
                q.set(Shape::of({item.rank()}));
            }});
}

} // namespace bs::analysis
