// The edits that any graph has: adding, connecting and deleting ops, and changing their details.

#include "core/analysis/Constants.h"
#include "core/edit/Editor.h"
#include "core/io/MlirReader.h"
#include "core/ir/TextLimits.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/simplify/OpShapes.h"
#include "core/trace/Matching.h"
#include "core/trace/Snapshot.h"

#include <mlir/AsmParser/AsmParser.h>

namespace bs::edit {
namespace {

Attribute sampleValue(Builder &builder, const tf::AttrInfo &attr) {
  if (attr.kind.starts_with("list"))
    return builder.getArrayAttr({});
  return llvm::StringSwitch<Attribute>(attr.kind)
      .Case("int", builder.getI64IntegerAttr(1))
      .Case("float", builder.getF32FloatAttr(0))
      .Case("bool", builder.getBoolAttr(false))
      .Case("type", TypeAttr::get(builder.getF32Type()))
      .Case("shape", tf::shapeOf(UnrankedTensorType::get(builder.getF32Type())))
      .Case("tensor", analysis::splatOf(RankedTensorType::get({}, builder.getF32Type()), 0))
      .Default(builder.getStringAttr(""));
}

/// The element type of an input or output, given those that its type attribute has been bound to.
Type elementFor(Builder &builder, const tf::ArgInfo &arg, StringMap<Type> &bound) {
  if (arg.dataType != 0)
    return tf::typeFromDataType(builder.getContext(), arg.dataType);
  const bool isIndex =
      arg.typeAttr.contains_insensitive("idx") || arg.typeAttr.contains_insensitive("ind") ||
      llvm::is_contained({"Tshape", "Tperm", "Tpaddings", "Tmultiples", "Taxis", "Tdim", "out_type"},
                         arg.typeAttr);
  return bound.try_emplace(arg.typeAttr, isIndex ? Type(builder.getI32Type()) : builder.getF32Type())
      .first->second;
}

void inferResults(Operation *op) {
  passes::KnownValues values;
  passes::inferFromOperands(op, values);
  for (auto [inner, outer] : llvm::zip(op->getResults(), nodeOf(op)->getResults()))
    outer.setType(inner.getType());
}

bool hasControlResult(Operation *node) {
  return node->getNumResults() > 0 && isControl(node->getResults().back());
}

/// What takes the place of a deleted op's result.
Value standIn(Editor &editor, Operation *op, Value result, bool bypass) {
  if (!bypass)
    return editor.addArgument(op->getBlock(), result.getType());
  for (const Value operand : op->getOperands())
    if (tf::areCastCompatible(operand.getType(), result.getType()))
      return operand;
  op->emitOpError("cannot be bypassed: none of its inputs has the type ") << result.getType();
  return {};
}

} // namespace

std::vector<std::string> opNames() {
  std::vector<std::string> names;
  for (const tf::OpInfo &info : tf::allOps())
    if (info.has(tf::OpFlag::InRegistry) && !info.name.starts_with("_") &&
        llvm::none_of(info.attrs, [](const tf::AttrInfo &attr) { return attr.kind.contains("func"); }))
      names.push_back(info.name.str());
  return names;
}

LogicalResult perform(Editor &editor, const AddOp &edit) {
  const tf::OpInfo *info = tf::findOp(edit.name);
  Block *block = editor.mainBlock();
  if (info == nullptr)
    return editor.module.emitError("there is no op '") << edit.name << "'";
  if (block == nullptr)
    return failure();
  StringMap<Type> bound;
  SmallVector<Value> operands;
  for (const tf::ArgInfo &arg : info->inputs)
    for (int left = arg.isList() ? 2 : 1; left > 0; --left) {
      const bool isGiven = operands.size() < edit.inputs.size();
      const Type element = isGiven ? nullptr : elementFor(editor.builder, arg, bound);
      operands.push_back(isGiven
                             ? editor.find(edit.inputs[operands.size()])
                             : editor.addArgument(block, isa<FloatType>(element)
                                                             ? Type(RankedTensorType::get({8, 8}, element))
                                                             : UnrankedTensorType::get(element)));
      if (!operands.back())
        return failure();
      bound.try_emplace(arg.typeAttr, getElementTypeOrSelf(operands.back()));
    }
  SmallVector<NamedAttribute> attrs;
  for (const tf::AttrInfo &attr : info->attrs)
    if (!attr.derived && (attr.inherent || !info->has(tf::OpFlag::Modelled)) &&
        !(attr.optional && attr.defaultValue.empty()))
      attrs.push_back(editor.builder.getNamedAttr(
          attr.name, attr.defaultValue.empty()
                         ? sampleValue(editor.builder, attr)
                         : parseAttribute(attr.defaultValue, editor.builder.getContext())));
  const auto results = llvm::map_to_vector(info->outputs, [&](const tf::ArgInfo &arg) -> Type {
    return UnrankedTensorType::get(elementFor(editor.builder, arg, bound));
  });
  Operation *op = editor.create(block, "tf." + edit.name, results, operands, attrs);
  if (failed(op->getName().verifyInvariants(op)))
    return failure();
  inferResults(op);
  for (const Value result : op->getResults())
    Editor::addResult(outerValue(result));
  return success();
}

LogicalResult perform(Editor &editor, const Connect &edit) {
  const Value value = editor.find(edit.from);
  Operation *user = value ? editor.find(edit.to) : nullptr;
  if (user == nullptr)
    return failure();
  // A function's result leaves through its graph's fetch.
  if (isa<func::ReturnOp>(user) && edit.input < user->getNumOperands())
    if (auto graph = user->getOperand(edit.input).getDefiningOp<executor::GraphOp>())
      user = graph.getFetch();
  if (edit.input >= user->getNumOperands())
    return user->emitOpError("has no such input");
  if (producerOf(value) == user)
    return user->emitError("this would make a cycle: an op would need its own result");
  const Type before = user->getOperand(edit.input).getType();
  if (!tf::areCastCompatible(getElementTypeOrSelf(before), getElementTypeOrSelf(value)))
    return user->emitOpError("takes ")
           << getElementTypeOrSelf(before) << " there, not " << getElementTypeOrSelf(value);
  user->setOperand(edit.input, value);
  if (!analysis::hasShapeRule(user))
    return success();
  SmallVector<analysis::InferredResult> shapes;
  if (failed(analysis::inferShapes(user, passes::KnownValues(), shapes)))
    return user->emitOpError("cannot take ")
           << value.getType() << " there: the shapes of its inputs would not fit";
  for (auto [result, found] : llvm::zip(user->getResults(), shapes))
    if (const Type type = found.shape.tensorOf(getElementTypeOrSelf(result));
        !tf::areCastCompatible(type, result.getType()))
      result.setType(type);
  return success();
}

LogicalResult perform(Editor &editor, const AddControlEdge &edit) {
  Operation *from = editor.find(edit.from);
  Operation *to = from != nullptr ? editor.find(edit.to) : nullptr;
  if (to == nullptr)
    return failure();
  if (from == to || !hasControlResult(nodeOf(from)) || nodeOf(from)->getBlock() != nodeOf(to)->getBlock())
    return from->emitError(
        "a control edge joins two nodes of one graph; in other steps the order of the ops says it all");
  nodeOf(to)->insertOperands(nodeOf(to)->getNumOperands(), nodeOf(from)->getResults().back());
  return success();
}

LogicalResult perform(Editor &editor, const Delete &edit) {
  SmallVector<Operation *> ops = editor.findAll(edit.ops);
  const DenseSet<Operation *> doomed(ops.begin(), ops.end());
  const auto isDoomed = [&](Operation *op) {
    while (op != nullptr && !doomed.contains(op))
      op = op->getParentOp();
    return op != nullptr;
  };
  llvm::erase_if(ops, [&](Operation *op) { return isDoomed(op->getParentOp()); });
  for (Operation *op : ops) {
    if (isa<FuncOp, ModuleOp>(op) || op->hasTrait<OpTrait::IsTerminator>() ||
        isa<executor::NextIterationSourceOp, executor::NextIterationSinkOp>(op))
      return op->emitError("a function, its result or a loop's back edge can only be deleted in the text");
    for (const Value inner : op->getResults()) {
      Value result = outerValue(inner);
      if (isControl(result) || result.use_empty() ||
          (!edit.bypass && llvm::all_of(result.getUsers(), isDoomed)))
        continue;
      const Value other = standIn(editor, op, result, edit.bypass);
      if (!other)
        return failure();
      result.replaceAllUsesWith(other);
    }
  }
  for (Operation *op : ops)
    for (Value result : nodeOf(op)->getResults())
      if (!isControl(result))
        result.dropAllUses();
  for (Operation *op : ops)
    op->setOperands(
        llvm::filter_to_vector(op->getOperands(), [](Value value) { return value && isControl(value); }));
  llvm::for_each(ops, Editor::erase);
  return failure(ops.empty());
}

LogicalResult perform(Editor &editor, const Rename &edit) {
  Operation *op = editor.find(edit.op);
  if (op == nullptr)
    return failure();
  const auto isPlain = [](char c) { return llvm::isAlnum(c) || StringRef("_./-").contains(c); };
  if (edit.name.empty() || !llvm::all_of(edit.name, isPlain) || isa<FuncOp>(op))
    return op->emitError("a node's name has only letters, digits and the signs _ . / -");
  auto function = op->getParentOfType<FuncOp>();
  if (!function)
    return op->emitError("only a node in a function can be renamed");
  if (function
          .walk([&](Operation *other) {
            return WalkResult(failure(other->getNumRegions() == 0 &&
                                      !other->hasTrait<OpTrait::IsTerminator>() && other != op &&
                                      nodeNameOf(other->getLoc()) == edit.name));
          })
          .wasInterrupted())
    return op->emitError("another node is named '") << edit.name << "'";
  const Location loc = NameLoc::get(editor.builder.getStringAttr(edit.name));
  editor.recorder.relocate(op, loc);
  if (Operation *island = nodeOf(op); island != op) {
    editor.recorder.relocate(island, loc);
    editor.recorder.relocate(op->getNextNode(), loc);
  }
  return success();
}

LogicalResult perform(Editor &editor, const SetAttribute &edit) {
  Operation *op = editor.find(edit.op);
  if (op == nullptr)
    return failure();
  if (edit.name.empty())
    return op->emitError("an attribute needs a name");

  if (!edit.isString && failed(checkTextLimits(edit.value, edit.name, *op->getContext())))
    return failure();
  const Attribute value = edit.isString        ? editor.builder.getStringAttr(edit.value)
                          : edit.value.empty() ? nullptr
                                               : parseAttribute(edit.value, op->getContext());
  if (!value && !edit.value.empty())
    return failure();
  if (!value)
    op->removeAttr(edit.name);
  else
    op->setAttr(edit.name, value);
  if (const auto typed = dyn_cast_or_null<TypedAttr>(value);
      typed && isOp(op, "tf.Const") && edit.name == "value")
    op->getResult(0).setType(typed.getType());
  return success();
}

LogicalResult perform(Editor &editor, const SetType &edit) {
  const Value value = editor.find(edit.value);
  if (!value || failed(checkTextLimits(edit.type, "type", *value.getContext())))
    return failure();
  const Type type = parseType(edit.type, value.getContext());
  if (!type)
    return failure();
  if (!isa<TensorType>(type))
    return emitError(value.getLoc(), "a value's type is a tensor type, such as tensor<8x?xf32>");
  innerValue(value).setType(type);
  return success();
}

LogicalResult perform(Editor &editor, const ReplaceText &edit) {
  OwningOpRef<ModuleOp> module = io::readMlirText(edit.text, "text", *editor.builder.getContext());
  if (!module)
    return failure();
  editor.recorder.replaceModule(trace::rebuildAsSuccessor(editor.recorder.lastSnapshot(),
                                                          *trace::recordAlone(std::move(module))->snapshot));
  return success();
}

} // namespace bs::edit
