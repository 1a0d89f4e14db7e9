#include "core/io/graphdef/Import.h"

#include "core/io/graphdef/NodeTypes.h"
#include "core/ir/AttrNames.h"
#include "core/ir/Ops.h"

#include <mlir/AsmParser/AsmParser.h>

namespace bs::io {
namespace {

using Node = NodeGraph::Node;

/// The `tf_executor` op for a node of TF1 control flow, else empty.
StringRef executorOpFor(StringRef op) {
  op.consume_front("Ref");
  if (op == "_XlaMerge")
    return "Merge";
  return llvm::is_contained({"Switch", "_SwitchN", "Merge", "Enter", "Exit", "LoopCond", "ControlTrigger"},
                            op)
             ? op
             : "";
}

int64_t indexOf(const Node &node) {
  const proto::AttrValue *index = findAttr(node.def->attr(), "index");
  return index != nullptr ? index->i() : -1;
}

/// Builds one function.
class FunctionImporter {
public:
  FunctionImporter(const NodeGraph &graph, const Library &library, StringRef libraryName,
                   MLIRContext &context)
      : graph(graph), library(library), libraryName(libraryName), builder(&context),
        outputs(graph.nodes.size()), controls(graph.nodes.size()) {}

  Result<> build(FuncOp function, bool isEntry) {
    const Result<std::vector<uint32_t>> order = importOrder(graph);
    if (!order)
      return order.failure();
    if (Result<> found = findEnds(); !found)
      return found;
    Block *body = function.addEntryBlock();
    for (const uint32_t argument : arguments) {
      const Type type = outputTypesOf(graph.nodes[argument], builder.getContext()).front();
      if (!type)
        return failureAt(graph.nodes[argument], "has an unknown data type");
      body->addArgument(type, builder.getUnknownLoc());
    }
    for (const auto [index, argument] : llvm::enumerate(arguments))
      outputs[argument] = body->getArguments().slice(index, 1);

    Region nodes;
    builder.setInsertionPointToEnd(&nodes.emplaceBlock());
    for (const bool sourcesOnly : {true, false})
      for (const uint32_t node : *order)
        if (Result<> added = sourcesOnly ? addBackEdgeSource(node) : addNode(node); !added)
          return added;
    finish(function, nodes);
    return describeEnds(function, isEntry);
  }

private:
  static Failure failureAt(const Node &node, const Twine &problem) {
    return {("node '" + node.def->name() + "' " + problem).str()};
  }

  Result<> findEnds() {
    for (const auto [index, node] : llvm::enumerate(graph.nodes))
      if (node.is("_Arg") || node.is("_Retval"))
        (node.is("_Arg") ? arguments : results).push_back(index);
    for (std::vector<uint32_t> *ends : {&arguments, &results}) {
      llvm::stable_sort(
          *ends, [&](uint32_t a, uint32_t b) { return indexOf(graph.nodes[a]) < indexOf(graph.nodes[b]); });
      for (const auto [position, end] : llvm::enumerate(*ends)) {
        const Node &node = graph.nodes[end];
        if (std::cmp_not_equal(indexOf(node), position))
          return failureAt(node, "has the index " + Twine(indexOf(node)) + " where " + Twine(position) +
                                     " is next");
        if (node.inputs.size() != (node.is("_Retval") ? 1 : 0) ||
            node.outputTypes.size() + node.inputs.size() != 1)
          return failureAt(node, "has the wrong number of inputs");
      }
    }
    return {};
  }

  Location locationOf(const Node &node) {
    const std::string &name = node.def->name();
    const auto named = [&](const Twine &text) { return NameLoc::get(builder.getStringAttr(text)); };
    return FusedLoc::get(
        builder.getContext(),
        {named(node.def->op() + ":"), libraryName.empty() ? named(name) : named(name + "@" + libraryName)},
        Attribute());
  }

  Result<> addBackEdgeSource(uint32_t index) {
    const Node &node = graph.nodes[index];
    if (!node.isBackEdgeSource())
      return {};
    const SmallVector<Type> types = outputTypesOf(node, builder.getContext());
    if (node.inputs.size() != 1 || types.size() != 1 || !types.front())
      return failureAt(node, "has the wrong inputs or an unknown data type");
    Operation *source = createOp(builder, locationOf(node), "tf_executor.NextIteration.Source",
                                 {types.front(), builder.getType<executor::TokenType>(), controlType()}, {});
    outputs[index] = source->getResults().take_front();
    controls[index] = source->getResult(2);
    return {};
  }

  Type controlType() { return builder.getType<executor::ControlType>(); }

  Result<> addAttributes(const Node &node, const tf::OpInfo *row, NamedAttrList &attrs) {
    // TensorFlow's import keeps the derived attributes of these.
    if (StringRef name = node.def->op();
        name.consume_front("Stateless") && llvm::is_contained({"If", "While", "Case"}, name))
      row = nullptr;
    const auto isDerived = [&](StringRef name) {
      const tf::AttrInfo *attr = row != nullptr ? row->findAttr(name) : nullptr;
      return attr != nullptr && attr->derived;
    };
    for (const proto::AttrEntry &entry : node.def->attr())
      if (entry.key() != attr::outputShapes && !isDerived(entry.key()) &&
          !importAttr(entry.key(), entry.value(), builder.getContext(), attrs))
        return failureAt(node, "has a malformed value in the attribute '" + entry.key() + "'");
    for (const tf::AttrInfo &attr :
         node.signature != nullptr ? node.signature->attrs : ArrayRef<tf::AttrInfo>())
      if (!attr.defaultValue.empty() && !attrs.get(attr.name) && !isDerived(attr.name)) {
        Attribute &value = defaults[attr.defaultValue];
        value = value ? value : parseAttribute(attr.defaultValue, builder.getContext());
        attrs.set(attr.name, value);
      }
    // The dialect's class reads its template from another attribute, which import leaves at its default.
    if (node.def->op() == "StringFormat")
      attrs.set("strtemplate", builder.getStringAttr("%s"));
    attrs.set(attr::device, builder.getStringAttr(node.def->device()));
    return {};
  }

  /// The name in the `tf` dialect, where some ops share a name and differ in attributes.
  StringRef dialectName(const Node &node, NamedAttrList &attrs) {
    StringRef op = node.def->op();
    if (library.findFunction(op) != nullptr) {
      attrs.set("f", SymbolRefAttr::get(builder.getContext(), op));
      attrs.set("_disable_call_shape_inference", builder.getBoolAttr(false));
      return "LegacyCall";
    }
    const bool isStateless = op.consume_front("Stateless");
    if (op != "If" && op != "While" && op != "Case")
      return node.def->op();
    attrs.set(attr::isStateless, builder.getBoolAttr(isStateless));
    const proto::AttrValue *shapes = findAttr(node.def->attr(), "output_shapes");
    if (op == "While" && shapes != nullptr && shapes->list().shape_size() != 0)
      attrs.set(attr::shapeInvariant, builder.getUnitAttr());
    return op;
  }

  Result<> addSegmentSizes(const Node &node, const tf::OpInfo *row, NamedAttrList &attrs) {
    SmallVector<int32_t> sizes;
    int64_t expected = 0;
    for (const tf::ArgInfo &input :
         node.signature != nullptr ? node.signature->inputs : ArrayRef<tf::ArgInfo>())
      expected += sizes.emplace_back(lengthOf(input, node));
    if (node.signature != nullptr && std::cmp_not_equal(expected, node.inputs.size()))
      return failureAt(node, "has " + Twine(node.inputs.size()) + " inputs, but " + node.def->op() +
                                 " takes " + Twine(expected));
    if (row != nullptr && row->has(tf::OpFlag::OperandSegments))
      attrs.set("operandSegmentSizes", builder.getDenseI32ArrayAttr(sizes));
    if (row != nullptr && row->has(tf::OpFlag::ResultSegments))
      attrs.set("resultSegmentSizes", builder.getDenseI32ArrayAttr(node.outputSegments));
    return {};
  }

  Result<> addNode(uint32_t index) {
    const Node &node = graph.nodes[index];
    if (node.is("_Arg") || node.is("_Retval"))
      return {};
    NamedAttrList attrs;
    const StringRef name = dialectName(node, attrs);
    const tf::OpInfo *row = tf::findOp(name);
    Result<> result = addAttributes(node, row, attrs);
    result = result ? addSegmentSizes(node, row, attrs) : result;
    SmallVector<Type> types = outputTypesOf(node, builder.getContext());
    if (!result || llvm::is_contained(types, Type()))
      return result ? failureAt(node, "has an unknown data type") : result;

    SmallVector<Value> operands;
    for (const NodeGraph::Output input : node.inputs)
      operands.push_back(outputs[input.node][input.index]);
    llvm::SmallSetVector<Value, 4> waitsFor;
    for (const uint32_t control : node.controlInputs)
      if (controls[control])
        waitsFor.insert(controls[control]);

    const Location loc = locationOf(node);
    if (node.isBackEdgeSource()) {
      Operation *source = controls[index].getDefiningOp();
      source->getResult(0).setType(operands.front().getType());
      source->setAttrs(attrs);
      operands.insert(operands.begin(), source->getResult(1));
      llvm::append_range(operands, waitsFor);
      createOp(builder, loc, "tf_executor.NextIteration.Sink", {}, operands, attrs);
      return {};
    }
    Operation *op = nullptr;
    if (const StringRef executorOp = executorOpFor(name); !executorOp.empty()) {
      llvm::append_range(operands, waitsFor);
      types.push_back(controlType());
      op = createOp(builder, loc, ("tf_executor." + executorOp).str(), types, operands, attrs);
    } else {
      op = executor::IslandOp::create(builder, loc, types, controlType(), waitsFor.getArrayRef());
      OpBuilder inside = OpBuilder::atBlockEnd(&op->getRegion(0).emplaceBlock());
      OperationState state(loc, nameOf(name));
      state.addOperands(operands);
      state.addTypes(types);
      state.attributes = std::move(attrs);
      executor::YieldOp::create(inside, loc, inside.create(state)->getResults());
    }
    outputs[index] = op->getResults().drop_back();
    controls[index] = op->getResults().back();
    return {};
  }

  OperationName nameOf(StringRef op) {
    auto found = names.find(op);
    if (found == names.end())
      found = names.try_emplace(op, ("tf." + op).str(), builder.getContext()).first;
    return found->second;
  }

  void finish(FuncOp function, Region &nodes) {
    SmallVector<Value> fetched;
    for (const uint32_t result : results)
      fetched.push_back(outputs[graph.nodes[result].inputs[0].node][graph.nodes[result].inputs[0].index]);
    const SmallVector<Type> types(ValueRange(fetched).getTypes());
    for (const uint32_t node : graph.controlResults)
      if (controls[node])
        fetched.push_back(controls[node]);
    const Location nowhere = builder.getUnknownLoc();
    executor::FetchOp::create(builder, nowhere, fetched);
    builder.setInsertionPointToEnd(&function.front());
    auto graphOp = executor::GraphOp::create(builder, nowhere, types);
    graphOp.getBodyRegion().takeBody(nodes);
    func::ReturnOp::create(builder, nowhere, graphOp.getResults());
    function.setType(builder.getFunctionType(function.front().getArgumentTypes(), types));
  }

  Result<> describeEnds(FuncOp function, bool isEntry) {
    NamedAttrList entry;
    for (const std::vector<uint32_t> *ends : {&arguments, &results}) {
      SmallVector<DictionaryAttr> all;
      SmallVector<StringRef> nodeNames;
      for (const uint32_t end : *ends) {
        const Node &node = graph.nodes[end];
        NamedAttrList attrs;
        for (const proto::AttrEntry &attr : node.def->attr())
          if (attr.key().starts_with('_') &&
              !llvm::is_contained({"_output_shapes", "_handle_dtypes", "_handle_shapes"}, attr.key()) &&
              !importAttr("tf." + attr.key(), attr.value(), builder.getContext(), attrs))
            return failureAt(node, "has a malformed value in the attribute '" + attr.key() + "'");
        if (!node.def->device().empty())
          attrs.set(attr::argDevice, builder.getStringAttr(node.def->device()));
        all.push_back(attrs.getDictionary(builder.getContext()));
        nodeNames.push_back(node.def->name());
      }
      ends == &arguments ? function.setAllArgAttrs(all) : function.setAllResultAttrs(all);
      entry.set(ends == &arguments ? "inputs" : "outputs", builder.getStringAttr(llvm::join(nodeNames, ",")));
    }
    const auto nameOfNode = [&](uint32_t node) { return graph.nodes[node].def->name(); };
    entry.set("control_outputs",
              builder.getStringAttr(llvm::join(llvm::map_range(graph.controlResults, nameOfNode), ",")));
    // A graph without arguments and results is a session's: anything in it may be fetched.
    if (isEntry && (!libraryName.empty() || !arguments.empty() || !results.empty())) {
      function->setAttr(attr::entryFunction, entry.getDictionary(builder.getContext()));
      function->setAttr(attr::allowSoftPlacement, builder.getBoolAttr(false));
    }
    return {};
  }

  const NodeGraph &graph;
  const Library &library;
  const StringRef libraryName; ///< Empty for the graph itself.
  OpBuilder builder;
  std::vector<uint32_t> arguments;
  std::vector<uint32_t> results;
  std::vector<ValueRange> outputs;
  std::vector<Value> controls;
  DenseMap<StringRef, Attribute> defaults;
  DenseMap<StringRef, OperationName> names;
};

Result<> addFunctionAttributes(const proto::FunctionDef &definition, FuncOp function) {
  NamedAttrList attrs;
  for (const proto::AttrEntry &entry : definition.attr()) {
    const Attribute value = importAttr(entry.value(), function.getContext());
    if (!value)
      return Failure{"the attribute '" + entry.key() + "' has a malformed value"};
    attrs.set("tf." + entry.key(), value);
  }
  if (definition.signature().is_stateful())
    attrs.set(attr::statefulSignature, UnitAttr::get(function.getContext()));
  function->setDiscardableAttrs(attrs);
  function.setPrivate();
  return {};
}

/// When TensorFlow runs a function, it tells the bridge what each variable holds. A signature keeps that.
void describeVariables(const proto::OpDef &signature, NodeGraph &graph) {
  for (const auto [argument, node] : llvm::zip(signature.input_arg(), graph.madeUp))
    if (argument.handle_data_size() != 0 && findAttr(node.attr(), "_handle_dtypes") == nullptr) {
      addAttr(*node.mutable_attr(), "_handle_dtypes")
          .mutable_list()
          ->add_type(argument.handle_data(0).dtype());
      *addAttr(*node.mutable_attr(), "_handle_shapes").mutable_list()->add_shape() =
          argument.handle_data(0).shape();
    }
}

DictionaryAttr versionsOf(const proto::VersionDef &versions, Builder &builder) {
  const SmallVector<int32_t> bad(versions.bad_consumers().begin(), versions.bad_consumers().end());
  return builder.getDictionaryAttr({{"bad_consumers", builder.getI32ArrayAttr(bad)},
                                    {"min_consumer", builder.getI32IntegerAttr(versions.min_consumer())},
                                    {"producer", builder.getI32IntegerAttr(versions.producer())}});
}

} // namespace

Result<OwningOpRef<ModuleOp>> importGraph(const proto::MetaGraphDef &file, const Library &library,
                                          StringRef entry, MLIRContext &context) {
  OpBuilder builder(&context);
  OwningOpRef<ModuleOp> module = ModuleOp::create(builder.getUnknownLoc());
  (*module)->setAttr(attr::versions, versionsOf(file.graph_def().versions(), builder));
  builder.setInsertionPointToEnd(module->getBody());

  std::vector<StringRef> pending = {entry};
  DenseSet<StringRef> known;
  for (size_t next = 0; next < pending.size(); ++next) {
    const StringRef name = pending[next];
    const bool isEntry = next == 0;
    const proto::FunctionDef *definition = library.findFunction(name);
    if (!name.empty() && definition == nullptr)
      return Failure{"the graph uses the function '" + name.str() + "', which is not in its library"};
    auto function = FuncOp::create(builder, builder.getUnknownLoc(), isEntry ? "main" : name,
                                   builder.getFunctionType({}, {}));
    NodeGraph graph;
    Result<> result = name.empty() ? resolveGraph(file.graph_def().node(), library, context, graph)
                                   : resolveFunction(*definition, library, context, graph);
    if (isEntry && definition != nullptr)
      describeVariables(definition->signature(), graph);
    result = result && !isEntry ? addFunctionAttributes(*definition, function) : result;
    result = result ? FunctionImporter(graph, library, name, context).build(function, isEntry) : result;
    if (!result)
      return Failure{(name.empty() ? "" : "in the function '" + name.str() + "': ") +
                     result.failure().message};
    for (const Node &node : graph.nodes)
      for (const StringRef used : library.functionsUsedBy(*node.def))
        if (known.insert(used).second)
          pending.push_back(used);
  }
  return module;
}

} // namespace bs::io
