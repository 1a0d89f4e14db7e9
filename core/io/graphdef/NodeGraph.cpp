#include "core/io/graphdef/NodeGraph.h"

#include "core/support/Limits.h"

#include <mlir/AsmParser/AsmParser.h>

namespace bs::io {
namespace {

using Node = NodeGraph::Node;
constexpr int refOffset = proto::DT_FLOAT_REF - proto::DT_FLOAT;

Failure failureAt(const Node &node, const Twine &problem) {
  return {("node '" + node.def->name() + "' " + problem).str()};
}

StringRef defaultOf(const Node &node, StringRef attr) {
  const tf::AttrInfo *info = node.signature->findAttr(attr);
  return info != nullptr ? info->defaultValue : StringRef();
}

class Resolver {
public:
  Resolver(const Library &library, MLIRContext &context, NodeGraph &graph, bool inFunction)
      : library(library), context(context), graph(graph), inFunction(inFunction) {}

  Result<> add(const proto::NodeDef &def) {
    Node &node = graph.nodes.emplace_back(Node{&def, library.findSignature(def.op())});
    if (def.op().empty())
      return failureAt(node, "has no op");
    if (!byName.try_emplace(def.name(), graph.nodes.size() - 1).second && !(inFunction && node.is("_Retval")))
      return failureAt(node, "is defined twice");
    return node.signature != nullptr ? addOutputs(node) : Result<>();
  }

  Result<> connect() {
    for (Node &node : graph.nodes)
      for (const StringRef input : node.def->input())
        if (Result<> connected = connectInput(node, input); !connected)
          return connected;
    return {};
  }

  std::optional<uint32_t> find(StringRef name) const {
    const auto found = byName.find(name);
    return found == byName.end() ? std::nullopt : std::optional(found->second);
  }

private:
  int typeOf(const tf::ArgInfo &output, const Node &node) const {
    if (output.typeAttr.empty())
      return output.dataType;
    if (const proto::AttrValue *value = findAttr(node.def->attr(), output.typeAttr))
      return value->type();
    const StringRef fallback = defaultOf(node, output.typeAttr);
    return fallback.empty() ? 0 : tf::dataTypeOf(parseType(fallback, &context));
  }

  Result<> addOutputs(Node &node) {
    for (const tf::ArgInfo &output : node.signature->outputs) {
      const int64_t length = lengthOf(output, node);
      outputCount += length;
      if (length < 0 || length > limits::resultsPerOp || outputCount > 4 * limits::ops)
        return failureAt(node, "has a number of outputs beyond the limit of " + Twine(limits::resultsPerOp));
      node.outputSegments.push_back(static_cast<int32_t>(length));
      if (output.typeListAttr.empty())
        node.outputTypes.append(length, typeOf(output, node) + (output.isRef ? refOffset : 0));
      else if (length != 0)
        llvm::append_range(node.outputTypes, findAttr(node.def->attr(), output.typeListAttr)->list().type());
      if (length != 0 && node.outputTypes.back() % refOffset == 0)
        return failureAt(node,
                         "lacks the attribute '" + output.typeAttr + "', which " + node.def->op() + " needs");
    }
    return {};
  }

  /// The outputs that follow the node's name in an input: `2` in a graph; `name` or `name:2` in a function.
  std::optional<std::pair<uint32_t, uint32_t>> outputRange(const Node &source, StringRef port) const {
    uint32_t first = 0;
    uint32_t index = 0;
    if (port.empty() || llvm::to_integer(port, first, 10))
      return std::pair(first, first + 1);
    const auto [name, position] = port.split(':');
    if (!position.empty() && !llvm::to_integer(position, index, 10))
      return std::nullopt;
    if (source.signature == nullptr)
      return std::pair(index, index + 1);
    for (const auto [output, length] : llvm::zip_equal(source.signature->outputs, source.outputSegments)) {
      if (output.name == name)
        return position.empty() ? std::pair(first, first + length)
                                : std::pair(first + index, first + index + 1);
      first += length;
    }
    return std::nullopt;
  }

  Result<> connectInput(Node &node, StringRef input) {
    StringRef text = input;
    const bool isControl = text.consume_front("^");
    const auto [name, port] = text.split(':');
    const std::optional<uint32_t> from = find(name);
    if (!from)
      return failureAt(node, "has the input '" + input + "', but there is no such node");
    if (isControl) {
      node.controlInputs.push_back(*from);
      return {};
    }
    Node &source = graph.nodes[*from];
    const auto range = outputRange(source, port);
    if (range && source.signature == nullptr && range->first < limits::resultsPerOp)
      guessOutputs(source, range->second, node);
    if (!range || range->first > range->second || range->second > source.outputTypes.size())
      return failureAt(node, "has the input '" + input + "', but that node has no such output");
    for (uint32_t index = range->first; index < range->second; ++index)
      node.inputs.push_back({*from, index});
    return {};
  }

  /// An op that nothing describes has the outputs that are used, with the types that their users expect.
  void guessOutputs(Node &source, uint32_t count, const Node &user) const {
    int type = 0;
    int64_t position = std::ssize(user.inputs);
    for (const tf::ArgInfo &input :
         user.signature != nullptr ? user.signature->inputs : ArrayRef<tf::ArgInfo>()) {
      const int64_t length = lengthOf(input, user);
      if (position >= 0 && position < length)
        type = input.typeListAttr.empty()
                   ? typeOf(input, user)
                   : findAttr(user.def->attr(), input.typeListAttr)->list().type(static_cast<int>(position));
      position -= std::clamp<int64_t>(length, 0, limits::resultsPerOp);
    }
    if (source.outputTypes.size() < count)
      source.outputTypes.resize(count, proto::DT_VARIANT);
    if (type != 0)
      source.outputTypes[count - 1] = type;
  }

  const Library &library;
  MLIRContext &context;
  NodeGraph &graph;
  const bool inFunction;
  DenseMap<StringRef, uint32_t> byName;
  int64_t outputCount = 0;
};

proto::NodeDef &makeUp(NodeGraph &graph, const std::string &name, const char *op, int type, int index) {
  proto::NodeDef &def = graph.madeUp.emplace_back();
  def.set_name(name);
  def.set_op(op);
  addAttr(*def.mutable_attr(), "T")
      .set_type(static_cast<proto::DataType>(type == 0 ? proto::DT_VARIANT : type));
  addAttr(*def.mutable_attr(), "index").set_i(index);
  return def;
}

void makeUpArguments(const proto::FunctionDef &function, NodeGraph &graph) {
  for (const auto [index, argument] : llvm::enumerate(function.signature().input_arg()))
    makeUp(graph, argument.name(), "_Arg", argument.type(), static_cast<int>(index));
  for (const auto &entry : function.arg_attr())
    if (entry.key() < graph.madeUp.size())
      graph.madeUp[entry.key()].mutable_attr()->MergeFrom(entry.value().attr());
  for (const auto &entry : function.resource_arg_unique_id())
    if (entry.key() < graph.madeUp.size())
      addAttr(*graph.madeUp[entry.key()].mutable_attr(), "_resource_arg_unique_id").set_i(entry.value());
}

Result<> makeUpResults(const proto::FunctionDef &function, NodeGraph &graph) {
  DenseMap<StringRef, StringRef> returned;
  for (const proto::StringEntry &entry : function.ret())
    returned[entry.key()] = entry.value();
  for (const auto [index, result] : llvm::enumerate(function.signature().output_arg())) {
    if (!returned.contains(result.name()))
      return Failure{"nothing is returned as '" + result.name() + "'"};
    makeUp(graph, StringRef(result.name()).lower() + "_RetVal", "_Retval", result.type(),
           static_cast<int>(index))
        .add_input(returned[result.name()].str());
  }
  return {};
}

template <typename Range>
Result<> addAll(Resolver &resolver, Range &&nodes) {
  for (const proto::NodeDef &def : nodes)
    if (Result<> added = resolver.add(def); !added)
      return added;
  return {};
}

} // namespace

int64_t lengthOf(const tf::ArgInfo &argument, const Node &node) {
  if (!argument.isList())
    return 1;
  const bool isCounted = !argument.countAttr.empty();
  if (const auto *value = findAttr(node.def->attr(), isCounted ? argument.countAttr : argument.typeListAttr))
    return isCounted ? value->i() : value->list().type_size();
  int64_t length = 0;
  return llvm::to_integer(defaultOf(node, argument.countAttr), length) ? length : 0;
}

Result<> resolveGraph(const Nodes &nodes, const Library &library, MLIRContext &context, NodeGraph &graph) {
  Resolver resolver(library, context, graph, false);
  graph.nodes.reserve(nodes.size());
  const Result<> added = addAll(resolver, nodes);
  return added ? resolver.connect() : added;
}

Result<> resolveFunction(const proto::FunctionDef &function, const Library &library, MLIRContext &context,
                         NodeGraph &graph) {
  Resolver resolver(library, context, graph, true);
  makeUpArguments(function, graph);
  const size_t argumentCount = graph.madeUp.size();
  Result<> result = addAll(resolver, graph.madeUp);
  result = result ? addAll(resolver, function.node_def()) : result;
  result = result ? makeUpResults(function, graph) : result;
  result = result ? addAll(resolver, llvm::drop_begin(graph.madeUp, argumentCount)) : result;
  if (!result)
    return result;
  for (const proto::StringEntry &entry : function.control_ret()) {
    const std::optional<uint32_t> node = resolver.find(entry.value());
    if (!node)
      return Failure{"the control output '" + entry.value() + "' is not a node"};
    graph.controlResults.push_back(*node);
  }
  return resolver.connect();
}

} // namespace bs::io
