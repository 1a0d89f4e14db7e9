#include "core/io/graphdef/ExportFunction.h"

#include "core/io/graphdef/ExportNode.h"
#include "core/io/graphdef/Tensors.h"
#include "core/ir/AttrNames.h"
#include "core/ir/Ops.h"

namespace bs::io {
namespace {

/// The op that a node of the graph stands for; null for an island that is not one op.
Operation *opOfNode(Operation &node) {
  auto island = dyn_cast<executor::IslandOp>(node);
  return island ? island.getWrappedOp() : &node;
}

class FunctionExporter {
public:
  FunctionExporter(FuncOp function, const Original &original, bool isLibrary,
                   const llvm::StringMap<proto::OpDef> &signatures)
      : function(function), original(original), isLibrary(isLibrary), signatures(signatures) {}

  static Result<executor::GraphOp> graphOf(FuncOp function) {
    auto graph = function.isExternal() ? nullptr : dyn_cast<executor::GraphOp>(function.front().front());
    if (!graph || !llvm::hasNItems(function.front(), 2) || !isa<func::ReturnOp>(function.front().back()) ||
        !llvm::all_of(*graph.getBody(), [](Operation &node) {
          Operation *op = opOfNode(node);
          return op != nullptr && op->getNumRegions() == 0 &&
                 isa_and_nonnull<tf::TfDialect, executor::ExecutorDialect>(op->getDialect());
        }))
      return Failure{
          "a GraphDef holds one node for each op and has no regions, which is true of the input and of "
          "the last step, but not of the function '" +
          function.getName().str() + "' at this step; write this step as MLIR"};
    return graph;
  }

  /// Writes the nodes, arguments and results as `_Arg` and `_Retval` among them.
  Result<> write(executor::GraphOp graph, Nodes &nodes) {
    for (const BlockArgument argument : function.getArguments())
      argumentNames.push_back(unique(endName("inputs", argument.getArgNumber())));
    for (Operation &node : graph.getBody()->without_terminator())
      if (!isa<executor::NextIterationSourceOp>(node))
        names[&node] = unique(nodeNameOf(node.getLoc()), opOfNode(node)->getName().stripDialect());
    for (const BlockArgument argument : function.getArguments())
      writeArgument(argument, *nodes.Add());
    for (Operation &node : graph.getBody()->without_terminator())
      if (!isa<executor::NextIterationSourceOp>(node))
        if (Result<> written = writeNode(node, *nodes.Add()); !written)
          return written;
    for (OpOperand &returned : function.front().back().getOpOperands()) {
      const auto result = dyn_cast<OpResult>(returned.get());
      writeResult(returned.getOperandNumber(),
                  result ? graph.getFetch().getOperand(result.getResultNumber()) : returned.get(),
                  *nodes.Add());
    }
    for (const Value control : llvm::make_filter_range(graph.getFetch().getOperands(), isControl))
      controlResults.push_back(inputName(control).substr(1));
    return {};
  }

  std::vector<std::string> controlResults;

private:
  std::string endName(StringRef which, unsigned index) {
    const bool isInput = which == "inputs";
    if (isLibrary) {
      const proto::OpDef &signature = signatures.at(function.getName());
      return (isInput ? signature.input_arg(index) : signature.output_arg(index)).name() +
             (isInput ? "" : "_RetVal");
    }
    SmallVector<StringRef> &listed = endNames[isInput ? 0 : 1];
    if (const auto entry = function->getAttrOfType<DictionaryAttr>(attr::entryFunction);
        entry && listed.empty())
      if (const auto text = entry.getAs<StringAttr>(which))
        text.strref().split(listed, ',', -1, false);
    return index < listed.size() ? listed[index].split(':').first.str() : (which + "_" + Twine(index)).str();
  }

  /// A name that TensorFlow accepts and that no other node has.
  std::string unique(StringRef wanted, StringRef otherwise = "node") {
    std::string base = (wanted.empty() ? otherwise : wanted).str();
    for (char &c : base)
      c = llvm::isAlnum(c) || StringRef("_./->").contains(c) ? c : '_';
    if (!llvm::isAlnum(base.front()) && base.front() != '.' && !original.nodes.contains(base))
      base.insert(0, "n");
    std::string name = base;
    while (!taken.insert(name).second)
      name = base + "_" + std::to_string(++lastSuffix[base]);
    return name;
  }

  std::string inputName(Value value) {
    if (const auto argument = dyn_cast<BlockArgument>(value))
      return argumentNames[argument.getArgNumber()];
    Operation *node = value.getDefiningOp();
    if (auto source = dyn_cast<executor::NextIterationSourceOp>(node))
      node = source.getSink();
    const unsigned index = cast<OpResult>(value).getResultNumber();
    if (isControl(value))
      return "^" + names[node];
    if (!isLibrary)
      return index == 0 ? names[node] : names[node] + ":" + std::to_string(index);
    Operation *op = opOfNode(*node);
    if (isOp(op, "tf.LegacyCall"))
      if (const auto callee = signatures.find(op->getAttrOfType<SymbolRefAttr>("f").getLeafReference());
          callee != signatures.end() && std::cmp_less(index, callee->second.output_arg_size()))
        return names[node] + ":" + callee->second.output_arg(static_cast<int>(index)).name() + ":0";
    return names[node] + ":" + portInFunction(op, index);
  }

  Result<> writeNode(Operation &node, proto::NodeDef &def) {
    Operation *op = opOfNode(node);
    def.set_name(names[&node]);
    for (const Value operand : op->getOperands())
      if (!isa<executor::TokenType>(operand.getType()))
        def.add_input(inputName(operand));
    if (op != &node)
      for (const Value control : node.getOperands())
        def.add_input(inputName(control));
    Result<> described = describeNode(op, def);
    original.restore(op, def);
    return described;
  }

  static void describeEnd(const char *op, unsigned index, Type type, DictionaryAttr attrs,
                          proto::NodeDef &def) {
    def.set_op(op);
    addAttr(*def.mutable_attr(), "T")
        .set_type(static_cast<proto::DataType>(tf::dataTypeOf(tf::dropRef(type))));
    addAttr(*def.mutable_attr(), "index").set_i(index);
    for (const NamedAttribute attr : attrs ? attrs.getValue() : ArrayRef<NamedAttribute>()) {
      if (attr.getName() == attr::argDevice && isa<StringAttr>(attr.getValue()))
        def.set_device(cast<StringAttr>(attr.getValue()).str());
      else if (attr.getName().strref().starts_with("tf._"))
        exportAttr(attr.getValue(), addAttr(*def.mutable_attr(), attr.getName().strref().drop_front(3)));
    }
  }

  void writeArgument(BlockArgument argument, proto::NodeDef &def) {
    const unsigned index = argument.getArgNumber();
    def.set_name(argumentNames[index]);
    describeEnd("_Arg", index, argument.getType(), function.getArgAttrDict(index), def);
    const auto list = [&](StringRef key) { return addAttr(*def.mutable_attr(), key).mutable_list(); };
    if (const auto type = dyn_cast<RankedTensorType>(argument.getType()))
      exportShape(tf::shapeOf(type), *list(attr::outputShapes)->add_shape());
    for (const TensorType held :
         tf::isResource(argument) ? tf::subtypesOf(argument.getType()) : ArrayRef<TensorType>()) {
      list("_handle_dtypes")->add_type(static_cast<proto::DataType>(tf::dataTypeOf(held)));
      exportShape(tf::shapeOf(held), *list("_handle_shapes")->add_shape());
    }
    restoreEnd(def);
  }

  void writeResult(unsigned index, Value value, proto::NodeDef &def) {
    def.set_name(unique(endName("outputs", index)));
    def.add_input(inputName(value));
    describeEnd("_Retval", index, value.getType(), function.getResultAttrDict(index), def);
    restoreEnd(def);
  }

  /// The IR has no place for the shape of a resource argument, nor for control edges into a result.
  void restoreEnd(proto::NodeDef &def) const {
    const proto::NodeDef *before = original.nodes.lookup(def.name());
    if (before == nullptr || before->op() != def.op())
      return;
    const proto::AttrValue *shapes = findAttr(before->attr(), attr::outputShapes);
    if (shapes != nullptr && findAttr(def.attr(), attr::outputShapes) == nullptr)
      addAttr(*def.mutable_attr(), attr::outputShapes) = *shapes;
    for (const StringRef input : before->input())
      if (input.starts_with("^") && taken.contains(input.drop_front()))
        def.add_input(input.str());
  }

  FuncOp function;
  const Original &original;
  const bool isLibrary;
  const llvm::StringMap<proto::OpDef> &signatures;
  std::array<SmallVector<StringRef>, 2> endNames;
  std::vector<std::string> argumentNames;
  DenseMap<Operation *, std::string> names;
  llvm::StringSet<> taken;
  StringMap<unsigned> lastSuffix;
};

/// Moves the `_Arg` and `_Retval` nodes into the signature and its maps.
void completeFunction(FuncOp function, Nodes &nodes, ArrayRef<std::string> controlResults,
                      proto::FunctionDef &def) {
  for (proto::NodeDef &node : nodes) {
    const bool isEnd = node.op() == "_Arg" || node.op() == "_Retval";
    const int index = isEnd ? static_cast<int>(findAttr(node.attr(), "index")->i()) : 0;
    if (!isEnd) {
      *def.add_node_def() = std::move(node);
    } else if (node.op() == "_Retval") {
      proto::StringEntry &returned = *def.add_ret();
      returned.set_key(def.signature().output_arg(index).name());
      returned.set_value(node.input(0));
    } else {
      def.mutable_signature()->mutable_input_arg(index)->set_name(node.name());
      proto::FunctionDef::ArgAttrEntry &entry = *def.add_arg_attr();
      entry.set_key(index);
      for (const proto::AttrEntry &attr : node.attr())
        if (attr.key().starts_with('_'))
          *entry.mutable_value()->add_attr() = attr;
    }
  }
  for (const StringRef name : llvm::SetVector<StringRef>(controlResults.begin(), controlResults.end())) {
    def.mutable_signature()->add_control_output(name.str());
    proto::StringEntry &entry = *def.add_control_ret();
    entry.set_key(name.str());
    entry.set_value(name.str());
  }
  for (const NamedAttribute attr : function->getDiscardableAttrs())
    if (attr.getName().strref().starts_with("tf.") && attr.getName() != attr::statefulSignature &&
        attr.getName() != attr::entryFunction)
      exportAttr(attr.getValue(), addAttr(*def.mutable_attr(), attr.getName().strref().drop_front(3)));
}

} // namespace

Original::Original(const Nodes &defs, FuncOp function, const proto::FunctionDef *definition)
    : definition(definition) {
  for (const proto::NodeDef &node : defs)
    nodes[node.name()] = &node;
  function.walk([&](Operation *op) {
    if (op->getNumRegions() == 0 && !op->hasTrait<OpTrait::IsTerminator>())
      ops[nodeNameOf(op->getLoc())] = op;
  });
}

void Original::restore(Operation *op, proto::NodeDef &node) const {
  Operation *before = ops.lookup(node.name());
  if (before != nullptr && nodes.contains(node.name()))
    restoreDropped(*nodes.at(node.name()),
                   before->getAttrDictionary() == op->getAttrDictionary() &&
                       before->getResultTypes() == op->getResultTypes() &&
                       before->getOperandTypes() == op->getOperandTypes(),
                   node);
}

proto::OpDef signatureOf(FuncOp function, const proto::FunctionDef *original) {
  proto::OpDef signature = original != nullptr ? original->signature() : proto::OpDef();
  signature.set_name(function.getName().str());
  signature.set_is_stateful(function->hasAttr(attr::statefulSignature));
  signature.clear_control_output();
  const auto describe = [](TypeRange types, const std::string &prefix, auto &arguments) {
    if (std::cmp_not_equal(arguments.size(), types.size()))
      arguments.Clear();
    for (const auto [index, type] : llvm::enumerate(types)) {
      if (std::cmp_equal(arguments.size(), index))
        arguments.Add()->set_name(prefix + std::to_string(index));
      arguments[static_cast<int>(index)].set_type(
          static_cast<proto::DataType>(tf::dataTypeOf(tf::dropRef(type))));
    }
  };
  describe(function.getArgumentTypes(), "input_", *signature.mutable_input_arg());
  describe(function.getResultTypes(), "output_", *signature.mutable_output_arg());
  return signature;
}

Result<> exportFunction(FuncOp function, const Original &original, bool isLibrary,
                        const StringMap<proto::OpDef> &signatures, proto::GraphDef &graph) {
  const Result<executor::GraphOp> body = FunctionExporter::graphOf(function);
  if (!body)
    return body.failure();
  FunctionExporter exporter(function, original, isLibrary, signatures);
  Nodes nodes;
  Result<> written = exporter.write(*body, isLibrary ? nodes : *graph.mutable_node());
  if (written && isLibrary) {
    proto::FunctionDef &def = *graph.mutable_library()->add_function();
    *def.mutable_signature() = signatures.at(function.getName());
    completeFunction(function, nodes, exporter.controlResults, def);
  }
  return written;
}

} // namespace bs::io
