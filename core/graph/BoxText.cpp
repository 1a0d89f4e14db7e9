#include "core/graph/BoxText.h"

#include "core/ir/AttrNames.h"
#include "core/ir/Ops.h"
#include "core/ir/Sharding.h"
#include "core/trace/Labels.h"

namespace bs::graph {
namespace {

using trace::OpRecord;
using trace::printable;
using trace::shortTextOf;

constexpr size_t mostPorts = 8;

std::string text(size_t number) {
  return std::to_string(number);
}

DictionaryAttr attrsAt(const OpRecord &function, StringRef list, uint32_t number) {
  const auto all = function.attrs.getAs<ArrayAttr>(list);
  return all && number < all.size() ? dyn_cast<DictionaryAttr>(all[number]) : nullptr;
}

DictionaryAttr attrsOfEnd(const StepGraph &graph, const Node &node) {
  return node.kind == Kind::Argument
             ? attrsAt(*node.record, "arg_attrs", node.number)
             : attrsAt(*graph.index->parentOf(*node.record), "res_attrs", node.number);
}

/// "2×2 tiles", "core 1", or nothing for a replicated tensor.
std::string shortShardingOf(StringAttr attribute) {
  const Result<Sharding> sharding = attribute ? Sharding::parse(attribute.getValue()) : Failure{};
  if (!sharding || sharding->kind == Sharding::Kind::Replicated)
    return {};
  if (sharding->kind == Sharding::Kind::Maximal && !sharding->devices.empty())
    return "core " + std::to_string(sharding->devices.front());
  if (sharding->kind != Sharding::Kind::Tiled)
    return StringRef(sharding->kindName()).lower();
  const auto tiles =
      llvm::map_range(sharding->tilesPerDimension(), [](int64_t count) { return std::to_string(count); });
  return "▦ " + llvm::join(tiles, "×");
}

NodeId edgeMemberOf(const StepGraph &graph, NodeId id, bool last) {
  while (graph.nodes[id].kind == Kind::Section || graph.nodes[id].kind == Kind::Series)
    id = last ? graph.nodes[id].children.back() : graph.nodes[id].children.front();
  return id;
}

size_t memberCountOf(const StepGraph &graph, const Node &group) {
  size_t count = 0;
  for (const NodeId child : group.children)
    count += graph.nodes[child].kind == Kind::Section ? memberCountOf(graph, graph.nodes[child]) : 1;
  return count;
}

std::string shortNameOfNode(const StepGraph &graph, NodeId id) {
  const Node &node = graph.nodes[id];
  const auto lastPart = [](StringRef path) { return path.substr(path.rfind('/') + 1); };
  if (node.kind == Kind::Op && !lastPart(node.name).empty())
    return printable(lastPart(node.name));
  const std::string title = titleOf(graph, id).inEnglish();
  return node.isGroup() ? title : lastPart(title).str();
}

/// The paths of variables mostly end alike, so arguments and results go by the first part that differs.
std::string rangeOf(const StepGraph &graph, NodeId first, NodeId last) {
  if (graph.nodes[first].op != 0 || graph.nodes[first].isGroup() ||
      graph.nodes[last].kind != graph.nodes[first].kind)
    return shortNameOfNode(graph, first) + " … " + shortNameOfNode(graph, last);
  const std::string firstPath = titleOf(graph, first).inEnglish();
  const std::string lastPath = titleOf(graph, last).inEnglish();
  auto from = StringRef(firstPath).split('/');
  auto to = StringRef(lastPath).split('/');
  while (from.first == to.first && !from.second.empty() && !to.second.empty()) {
    from = from.second.split('/');
    to = to.second.split('/');
  }
  return (from.first + " … " + to.first).str();
}

Message seriesTitleOf(const StepGraph &graph, NodeId id) {
  const NodeId first = edgeMemberOf(graph, id, false);
  switch (graph.nodes[first].kind) {
  case Kind::Argument:
    return {BS_TR("core", "Arguments")};
  case Kind::Result:
    return {BS_TR("core", "Results")};
  case Kind::Function:
    return {BS_TR("core", "Functions")};
  case Kind::Scope:
    return Message::verbatim(rangeOf(graph, first, edgeMemberOf(graph, id, true)));
  default:
    return titleOf(graph, first);
  }
}

Message laneTitleOf(const Node &node) {
  if (!node.name.empty())
    return Message::verbatim(printable(node.name));
  if (!node.record->is<device::ParallelExecuteOp>())
    return {BS_TR("core", "Region %1"), {text(node.number)}};
  return node.core != none ? Message{BS_TR("core", "Core %1"), {text(node.core)}}
                           : Message{BS_TR("core", "Lane %1"), {text(node.number)}};
}

std::string givenNameOf(const StepGraph &graph, const Node &node) {
  const DictionaryAttr attrs = attrsOfEnd(graph, node);
  const auto given = attrs ? attrs.getAs<StringAttr>(attr::argUserName) : nullptr;
  StringRef path = node.name;
  // TensorFlow names what a function captures after the last part of its node: hundreds are "inputs_0".
  if (given && !path.ends_with(("/" + given.getValue()).str()))
    return printable(given);
  path.consume_back("/handle/inputs_0");
  return printable(path);
}

Message endTitleOf(const StepGraph &graph, const Node &node) {
  if (std::string name = givenNameOf(graph, node); !name.empty())
    return Message::verbatim(std::move(name));
  if (node.kind == Kind::Result)
    return {BS_TR("core", "Result %1"), {text(node.number)}};
  uint32_t number = node.number;
  for (const trace::BlockRecord &block : node.record->blocks)
    if (number >= block.argumentTypes.size())
      number -= block.argumentTypes.size();
    else
      break;
  return {node.record->is<device::ReplicateOp>() ? BS_TR("core", "Replica input %1")
                                                 : BS_TR("core", "Argument %1"),
          {text(number)}};
}

void describeOp(const StepGraph &graph, NodeId id, const trace::Diff &diff, Box &box) {
  const Node &node = graph.nodes[id];
  const OpRecord &op = *node.record;
  const trace::StepIndex &index = *graph.index;
  const auto portAt = [&](bool isOutput, uint32_t number) {
    const auto slice = graph.slices.find({id, isOutput, number});
    return BoxPort{number, slice != graph.slices.end() ? slice->second : Slice()};
  };
  for (uint32_t number = 0; number < op.operands.size(); ++number) {
    const OpRecord *source = index.producerOf(op.operands[number]);
    if (source != nullptr && constantValueOf(*source) &&
        graph.nodes[graph.nodeByOp[source->id]].op != source->id)
      box.chips.push_back({shortTextOfConstant(*source), source->id, number, diff.changeOf(source->id)});
    else if (!index.isControl(op.operands[number]))
      box.inputs.push_back(portAt(false, number));
  }
  for (uint32_t number = 0; number < op.resultTypes.size(); ++number)
    if (!isa<executor::ControlType>(op.resultTypes[number]))
      box.outputs.push_back(portAt(true, number));

  // Ops that the bridge made carry the name of what they serve, which would only mislead here.
  const StringRef name = StringRef(node.name).substr(node.name.rfind('/') + 1);
  const bool showsName = name != shortNameOf(op) && node.role != Role::Split && node.role != Role::Concat &&
                         node.role != Role::Execute && node.role != Role::Compile;
  std::string type = box.outputs.empty() ? "" : shortTextOf(op.resultTypes.front());
  if (box.outputs.size() > 1)
    type += llvm::all_equal(op.resultTypes) ? " ×" + text(box.outputs.size())
                                            : " +" + text(box.outputs.size() - 1);
  if (node.role == Role::Constant && constantValueOf(op) && shortTextOfConstant(op) != type)
    type += " = " + shortTextOfConstant(op);
  box.subtitle = showsName && !name.empty() && !type.empty()
                     ? Message{"%1 · %2", {printable(name), type}}
                     : Message::verbatim(type.empty() && showsName ? printable(name) : type);
  for (std::vector<BoxPort> *ports : {&box.inputs, &box.outputs})
    if (ports->size() > mostPorts)
      ports->clear();
  box.sharding = shortShardingOf(op.attrs.getAs<StringAttr>(attr::xlaSharding));
}

void describeEnd(const StepGraph &graph, const Node &node, Box &box) {
  const bool isArgument = node.kind == Kind::Argument;
  const trace::ValueRef value =
      isArgument ? trace::ValueRef{node.record->id, node.number, 1} : node.record->operands[node.number];
  box.subtitle = Message::verbatim(shortTextOf(graph.index->typeOf(value)));
  box.outputs.resize(isArgument ? 1 : 0);
  box.inputs.resize(isArgument ? 0 : 1);
  if (const DictionaryAttr attrs = attrsOfEnd(graph, node)) {
    box.sharding = shortShardingOf(attrs.getAs<StringAttr>(attr::argSharding));
    if (const auto device = attrs.getAs<StringAttr>(attr::argDevice))
      box.device = trace::shortDeviceOf(device);
  }
}

void describeGroup(const StepGraph &graph, const Node &node, Box &box) {
  const Message ops{node.opCount == 1 ? BS_TR("core", "1 op") : BS_TR("core", "%1 ops"),
                    {text(node.opCount)}};
  if (node.kind == Kind::Replicate)
    box.copies = node.record->intAttr("n", 1);
  else if (node.kind == Kind::Series)
    box.copies = memberCountOf(graph, node);
  if (node.kind == Kind::Section) {
    const std::string range = rangeOf(graph, edgeMemberOf(graph, node.children.front(), false),
                                      edgeMemberOf(graph, node.children.back(), true));
    box.subtitle = node.opCount > 1 ? Message{BS_TR("core", "%1 ops: %2"), {text(node.opCount), range}}
                                    : Message::verbatim(range);
  } else if (node.isUnused)
    box.subtitle = {BS_TR("core", "not called")};
  else if (node.kind == Kind::Cluster || node.kind == Kind::MarkedCluster)
    box.subtitle = Message::verbatim(printable(clusterNameOf(*node.record)));
  else if (node.kind == Kind::Program && box.isOpen)
    box.subtitle = {BS_TR("core", "the module inside")};
  if (!box.isOpen && node.opCount != 0 &&
      (box.subtitle.empty() || node.kind == Kind::Cluster || node.kind == Kind::MarkedCluster) &&
      (node.kind != Kind::Series || node.opCount != box.copies))
    box.subtitle = ops;
}

} // namespace

Message titleOf(const StepGraph &graph, NodeId id) {
  const Node &node = graph.nodes[id];
  switch (node.kind) {
  case Kind::Root:
    return {BS_TR("core", "Module")};
  case Kind::Argument:
  case Kind::Result:
    return endTitleOf(graph, node);
  case Kind::Function:
    return Message::verbatim("@" + printable(node.record->stringAttr("sym_name")));
  case Kind::Cluster:
    return {node.record->blocks.empty() ? BS_TR("core", "TPU cluster function")
                                        : BS_TR("core", "TPU cluster")};
  case Kind::MarkedCluster:
    return {BS_TR("core", "Marked for the TPU")};
  case Kind::Replica:
    return {BS_TR("core", "Replica %1"), {text(node.replica)}};
  case Kind::Lane:
    return laneTitleOf(node);
  case Kind::Scope:
    return Message::verbatim(printable(StringRef(node.name).substr(node.number)));
  case Kind::Tree:
    return {node.role == Role::Split ? BS_TR("core", "Split tree") : BS_TR("core", "Concat tree")};
  case Kind::Series:
    return seriesTitleOf(graph, id);
  case Kind::Section:
    return {BS_TR("core", "Part %1"), {text(node.number + 1)}};
  default:
    return Message::verbatim(printable(shortNameOf(*node.record)));
  }
}

void describeBox(const StepGraph &graph, NodeId id, const trace::Diff &diff, Box &box) {
  const Node &node = graph.nodes[id];
  box.title = titleOf(graph, id);
  if (node.kind == Kind::Op)
    describeOp(graph, id, diff, box);
  else if (node.isGroup())
    describeGroup(graph, node, box);
  else
    describeEnd(graph, node, box);
  if (node.op != 0)
    box.device = trace::shortDeviceOf(graph.index->deviceOf(*node.record));

  const bool isInCoreLane = node.parent != noNode && graph.nodes[node.parent].core != none;
  if (box.copies > 1)
    box.badge = Message::verbatim("×" + text(box.copies));
  else if (!box.sharding.empty())
    box.badge = Message::verbatim(box.sharding);
  else if (node.op != 0 && node.record->attrs.contains(attr::outsideCompilation))
    box.badge = {BS_TR("core", "host")};
  else if (node.role == Role::Execute && node.core != none && !isInCoreLane)
    box.badge = {BS_TR("core", "core %1"), {text(node.core)}};
  else if (node.op != 0 &&
           (node.kind == Kind::Launch || wrappedOpOf(*graph.index->parentOf(*node.record)) != nullptr) &&
           (node.kind == Kind::Launch || graph.index->parentOf(*node.record)->is<device::LaunchOp>()) &&
           !(isInCoreLane && StringRef(box.device).starts_with("core")))
    box.badge = Message::verbatim(box.device);
}

} // namespace bs::graph
