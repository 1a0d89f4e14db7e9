#include "core/io/graphdef/NodeTypes.h"

#include "core/io/graphdef/Tensors.h"

namespace bs::io {
namespace {

using Node = NodeGraph::Node;

/// The shape that an attribute, a single one or a list, gives for an output.
const proto::TensorShapeProto *shapeIn(const Node &node, StringRef attr, int index) {
  const proto::AttrValue *value = findAttr(node.def->attr(), attr);
  if (value != nullptr && value->has_shape())
    return &value->shape();
  return value != nullptr && index < value->list().shape_size() ? &value->list().shape(index) : nullptr;
}

TensorType tensorOf(const proto::TensorShapeProto *shape, Type element) {
  if (shape == nullptr)
    return UnrankedTensorType::get(element);
  return tf::tensorOf(importShape(*shape, element.getContext()), element);
}

/// The tensor type that a pair of attributes describes, as a list of at most one.
SmallVector<TensorType, 1> heldTypes(const Node &node, StringRef typeAttr, StringRef shapeAttr,
                                     MLIRContext *context) {
  const proto::AttrValue *types = findAttr(node.def->attr(), typeAttr);
  if (types == nullptr)
    return {};
  const Type element =
      tf::typeFromDataType(context, types->list().type_size() != 0 ? types->list().type(0) : types->type());
  if (!element)
    return {};
  return {tensorOf(shapeIn(node, shapeAttr, 0), element)};
}

const proto::TensorShapeProto *declaredShape(const Node &node, int index) {
  const StringRef op = node.def->op();
  if (llvm::is_contained({"While", "StatelessWhile", "IteratorGetNext", "IteratorGetNextSync",
                          "MultiDeviceIteratorGetNextFromShard"},
                         op))
    return shapeIn(node, "output_shapes", index);
  if (!node.inputs.empty())
    return nullptr;
  if (op == "_Arg")
    return shapeIn(node, "_output_shapes", index);
  if (op == "Const" || op == "HostConst") {
    const proto::AttrValue *value = findAttr(node.def->attr(), "value");
    return value != nullptr ? &value->tensor().tensor_shape() : nullptr;
  }
  if (node.signature != nullptr && node.signature->has(tf::OpFlag::GivesScalars))
    return &proto::TensorShapeProto::default_instance();
  const proto::TensorShapeProto *shape =
      shapeIn(node, op == "InfeedDequeueTuple" ? "shapes" : "shape", index);
  // The first Variable op could not tell a scalar from an unknown shape.
  return op == "Variable" && shape != nullptr && shape->dim_size() == 0 ? nullptr : shape;
}

} // namespace

SmallVector<Type> outputTypesOf(const Node &node, MLIRContext *context) {
  const auto scalarOf = [](Type element) { return SmallVector<Type>{RankedTensorType::get({}, element)}; };
  if (node.is("VarHandleOp"))
    return scalarOf(tf::ResourceType::get(context, heldTypes(node, "dtype", "shape", context)));
  if (node.is("TensorListReserve") || node.is("EmptyTensorList"))
    return scalarOf(tf::VariantType::get(context, heldTypes(node, "element_dtype", "", context)));
  if (node.is("_Arg") && node.outputTypes.front() == proto::DT_RESOURCE)
    return {UnrankedTensorType::get(
        tf::ResourceType::get(context, heldTypes(node, "_handle_dtypes", "_handle_shapes", context)))};

  SmallVector<Type> types;
  for (const auto [index, dataType] : llvm::enumerate(node.outputTypes)) {
    const Type element = tf::typeFromDataType(context, dataType);
    types.push_back(element ? tensorOf(declaredShape(node, static_cast<int>(index)), element) : Type());
  }
  return types;
}

} // namespace bs::io
