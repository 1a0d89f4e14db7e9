#include "core/io/graphdef/ExportNode.h"

#include "core/io/graphdef/Tensors.h"
#include "core/ir/AttrNames.h"
#include "core/ir/Ops.h"

namespace bs::io {
namespace {

bool hasRefData(Operation *op) {
  return op->getNumResults() != 0 && isa<tf::RefType>(getElementTypeOrSelf(op->getResult(0)));
}

std::string graphOpName(Operation *op) {
  const StringRef name = op->getName().stripDialect();
  if (isa<executor::NextIterationSinkOp>(op))
    return isa<tf::RefType>(getElementTypeOrSelf(op->getOperand(1))) ? "RefNextIteration" : "NextIteration";
  if (isa<executor::SwitchOp, executor::MergeOp, executor::EnterOp, executor::ExitOp>(op) && hasRefData(op))
    return "Ref" + name.str();
  if (isOp(op, "tf.LegacyCall"))
    return op->getAttrOfType<SymbolRefAttr>("f").getLeafReference().str();
  if (isOp(op, {"tf.If", "tf.While", "tf.Case"}) && boolAttr(op, attr::isStateless))
    return "Stateless" + name.str();
  return name.str();
}

SmallVector<Type> dataTypesOf(ValueRange values) {
  SmallVector<Type> types;
  for (const Type type : values.getTypes())
    if (!isa<executor::ControlType, executor::TokenType>(type))
      types.push_back(type);
  return types;
}

/// How many of the op's `count` operands or results each named argument takes.
SmallVector<size_t> segmentsOf(Operation *op, ArrayRef<tf::ArgInfo> arguments, size_t count,
                               StringRef sizesAttr) {
  const auto sizes = op->getAttrOfType<DenseI32ArrayAttr>(sizesAttr);
  const size_t lists = llvm::count_if(arguments, std::mem_fn(&tf::ArgInfo::isList));
  const size_t inLists = count - std::min(count, arguments.size() - lists);
  SmallVector<size_t> segments;
  for (const auto [index, argument] : llvm::enumerate(arguments)) {
    size_t length = argument.isList() ? inLists / lists : 1;
    if (sizes && std::cmp_less(index, sizes.size()))
      length = sizes[index];
    else if (op->hasAttr(argument.countAttr))
      length = intAttr(op, argument.countAttr);
    else if (const auto types = op->getAttrOfType<ArrayAttr>(argument.typeListAttr))
      length = types.size();
    count -= segments.emplace_back(std::min(length, count));
  }
  return segments;
}

proto::DataType plainDataType(Type type) {
  return static_cast<proto::DataType>(tf::dataTypeOf(tf::dropRef(type)));
}

void deriveFromTypes(ArrayRef<tf::ArgInfo> arguments, ArrayRef<size_t> segments, ArrayRef<Type> types,
                     AttrEntries &attrs) {
  const auto isMissing = [&](StringRef name) { return !name.empty() && findAttr(attrs, name) == nullptr; };
  for (const auto [argument, length] : llvm::zip_equal(arguments, segments)) {
    if (isMissing(argument.countAttr))
      addAttr(attrs, argument.countAttr).set_i(static_cast<int64_t>(length));
    if (isMissing(argument.typeAttr) && length != 0)
      addAttr(attrs, argument.typeAttr).set_type(plainDataType(types.front()));
    if (isMissing(argument.typeListAttr)) {
      proto::AttrValue::ListValue &list = *addAttr(attrs, argument.typeListAttr).mutable_list();
      for (const Type type : types.take_front(length))
        list.add_type(plainDataType(type));
    }
    types = types.drop_front(length);
  }
}

/// The derived attributes that no argument mentions: shapes, and what a handle holds.
void deriveFromResults(const tf::OpInfo &info, ArrayRef<Type> results, AttrEntries &attrs) {
  for (const tf::AttrInfo &attr : info.attrs) {
    if (!attr.derived || findAttr(attrs, attr.name) != nullptr)
      continue;
    const ArrayRef<TensorType> held =
        results.empty() ? ArrayRef<TensorType>() : tf::subtypesOf(results.front());
    const Type first = !held.empty() ? held.front() : results.empty() ? Type() : results.front();
    if (attr.kind == "list(shape)") {
      proto::AttrValue::ListValue &list = *addAttr(attrs, attr.name).mutable_list();
      for (const Type type : results)
        exportShape(tf::shapeOf(cast<ShapedType>(type)), *list.add_shape());
    } else if (attr.kind == "shape" && first) {
      exportShape(tf::shapeOf(cast<ShapedType>(first)), *addAttr(attrs, attr.name).mutable_shape());
    } else if (attr.kind == "type" && !held.empty()) {
      addAttr(attrs, attr.name).set_type(plainDataType(first));
    }
  }
}

bool onlyExistsInMlir(Operation *op, StringRef name) {
  if (isOp(op, "tf.LegacyCall") && (name == "f" || name == "_disable_call_shape_inference"))
    return true;
  if (isOp(op, {"tf.If", "tf.While", "tf.Case"}) &&
      (name == attr::isStateless || name == attr::shapeInvariant))
    return true;
  return name == attr::device || name == "operandSegmentSizes" || name == "resultSegmentSizes";
}

} // namespace

Result<> describeNode(Operation *op, proto::NodeDef &node) {
  node.set_op(graphOpName(op));
  node.set_device(stringAttr(op, attr::device).str());
  AttrEntries &attrs = *node.mutable_attr();
  for (const NamedAttribute attr : op->getAttrs()) {
    if (onlyExistsInMlir(op, attr.getName()))
      continue;
    // Names are sorted, so `f` has been written before `f.name`.
    const auto [function, inner] = attr.getName().strref().split('.');
    const proto::AttrValue *holder = inner.empty() ? nullptr : findAttr(attrs, function);
    proto::AttrValue &value = holder != nullptr && holder->has_func()
                                  ? addAttr(*addAttr(attrs, function).mutable_func()->mutable_attr(), inner)
                                  : addAttr(attrs, attr.getName());
    if (!exportAttr(attr.getValue(), value))
      return Failure{"a GraphDef cannot hold the attribute '" + attr.getName().str() + "' of node '" +
                     node.name() + "'; an elided constant has no data"};
  }
  if (const tf::OpInfo *info = tf::findOp(node.op())) {
    const SmallVector<Type> inputs = dataTypesOf(op->getOperands());
    const SmallVector<Type> outputs = dataTypesOf(op->getResults());
    deriveFromTypes(info->inputs, segmentsOf(op, info->inputs, inputs.size(), "operandSegmentSizes"), inputs,
                    attrs);
    deriveFromTypes(info->outputs, segmentsOf(op, info->outputs, outputs.size(), "resultSegmentSizes"),
                    outputs, attrs);
    if (const tf::OpInfo *row = tf::infoOf(op))
      deriveFromResults(*row, outputs, attrs);
  }
  return {};
}

std::string portInFunction(Operation *op, unsigned result) {
  if (const tf::OpInfo *info = tf::findOp(graphOpName(op))) {
    const size_t count = isa<executor::NextIterationSinkOp>(op) ? 1 : dataTypesOf(op->getResults()).size();
    for (const auto [output, length] :
         llvm::zip_equal(info->outputs, segmentsOf(op, info->outputs, count, "resultSegmentSizes"))) {
      if (result < length)
        return output.name.str() + ":" + std::to_string(result);
      result -= length;
    }
  }
  return "output:" + std::to_string(result);
}

void restoreDropped(const proto::NodeDef &original, bool isUnchanged, proto::NodeDef &node) {
  if (original.op() != node.op())
    return;
  if (isUnchanged) {
    const auto inputs = node.input();
    node = original;
    *node.mutable_input() = inputs;
    return;
  }
  const tf::OpInfo *info = tf::findOp(node.op());
  for (const proto::AttrEntry &entry : original.attr()) {
    const tf::AttrInfo *attr = info != nullptr ? info->findAttr(entry.key()) : nullptr;
    if (attr != nullptr && attr->derived && findAttr(node.attr(), entry.key()) == nullptr)
      *node.add_attr() = entry;
  }
}

} // namespace bs::io
