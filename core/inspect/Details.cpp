#include "core/inspect/Details.h"

#include "core/graph/BoxText.h"
#include "core/inspect/AttributeText.h"
#include "core/ir/AttrNames.h"
#include "core/ir/Ops.h"
#include "core/trace/Diagnostics.h"
#include "core/trace/Labels.h"
#include "core/trace/StepIndex.h"

namespace bs::inspect {
namespace {

using graph::Kind;
using trace::OpRecord;

Details::Value valueOf(Type type, edit::Source source) {
  std::string full;
  llvm::raw_string_ostream(full) << type;
  return {.type = trace::shortTextOf(type), .fullType = full, .source = source};
}

Details::Grid gridOf(DenseElementsAttr constant) {
  constexpr int64_t most = 64;
  const int64_t width = constant.getType().getRank() > 0 ? constant.getType().getShape().back() : 1;
  Details::Grid grid{width > 0 ? std::min(constant.getNumElements() / width, most) : 0,
                     std::min(width, most)};
  for (int64_t row = 0; row < grid.rows; ++row)
    for (int64_t column = 0; column < grid.columns; ++column)
      grid.cells.push_back(trace::elementTextOf(constant, row * width + column));
  return grid;
}

void describeOp(const graph::StepGraph &graph, const OpRecord &op, Details &details) {
  const trace::StepIndex &index = *graph.index;
  details.op = op.id;
  details.title = Message::verbatim(
      trace::printable(op.is<FuncOp>() ? op.stringAttr("sym_name") : op.name.getStringRef()));
  details.node = trace::printable(nodeNameOf(op.location));
  details.device = trace::printable(index.deviceOf(op));
  details.place = trace::placeOf(op.location);
  for (const trace::ValueRef operand : op.operands) {
    const trace::ValueRef value = index.resolve(operand);
    Details::Value &input = details.inputs.emplace_back(
        valueOf(index.typeOf(operand), {value.owner, value.index, value.isArgument != 0}));
    input.neighbourKey =
        value.isArgument != 0 ? graph::mixKeys(value.owner, 2 * graph::Key{value.index}) : value.owner;
    if (const OpRecord *source = index.producerOf(operand))
      input.neighbour = Message::verbatim(trace::displayNameOf(*source));
    else if (const graph::NodeId node = graph.find(input.neighbourKey); node != graph::noNode)
      input.neighbour = graph::titleOf(graph, node);
  }
  for (const auto [number, type] : llvm::enumerate(op.resultTypes))
    details.outputs.push_back(valueOf(type, {op.id, static_cast<uint32_t>(number)}));
  for (const NamedAttribute attribute : op.attrs)
    details.attributes.push_back(describeAttribute(attribute));
  if (const auto constant = dyn_cast_or_null<DenseElementsAttr>(trace::constantValueOf(op)))
    details.constant = gridOf(constant);
}

Type typeOfEnd(const graph::StepGraph &graph, const graph::Node &node) {
  return graph.index->typeOf(node.kind == Kind::Argument ? trace::ValueRef{node.record->id, node.number, 1}
                                                         : node.record->operands[node.number]);
}

void countContents(const graph::StepGraph &graph, graph::NodeId group, Details &details) {
  MapVector<OperationName, std::pair<const OpRecord *, size_t>> ops;
  MapVector<Type, size_t> types;
  for (const graph::NodeId id : graph.subtreeOf(group))
    if (const graph::Node &node = graph.nodes[id]; node.kind == Kind::Op)
      ++ops.try_emplace(node.record->name, node.record, 0).first->second.second;
    else if (!node.isGroup() && graph.nodes[group].opCount == 0)
      ++types[typeOfEnd(graph, node)];
  for (const auto &[op, count] : llvm::make_second_range(ops))
    details.contents.emplace_back(trace::printable(trace::shortNameOf(*op)), count);
  for (const auto &[type, count] : types)
    details.endTypes.emplace_back(trace::shortTextOf(type), count);
  for (Details::Counts *counts : {&details.contents, &details.endTypes})
    std::ranges::stable_sort(*counts, std::greater(), [](const auto &entry) { return entry.second; });
}

} // namespace

Details detailsOf(const graph::StepGraph &graph, graph::Key key) {
  Details details;
  const graph::NodeId id = graph.find(key);
  if (id != graph::noNode && graph.nodes[id].isGroup() && graph.nodes[id].key == key)
    countContents(graph, id, details);
  // A constant that is drawn on its user has no node of its own.
  if (const OpRecord *op = key <= UINT32_MAX ? graph.index->find(static_cast<trace::OpId>(key)) : nullptr) {
    describeOp(graph, *op, details);
  } else if (id != graph::noNode) {
    const graph::Node &node = graph.nodes[id];
    details.title = graph::titleOf(graph, id);
    if (node.kind == Kind::Argument)
      details.outputs.push_back(valueOf(typeOfEnd(graph, node), {node.record->id, node.number, true}));
    else if (node.kind == Kind::Result)
      details.inputs.push_back(valueOf(typeOfEnd(graph, node), {}));
    const auto all = node.kind == Kind::Argument ? node.record->attrs.getAs<ArrayAttr>("arg_attrs") : nullptr;
    if (all && node.number < all.size())
      for (const NamedAttribute attribute : cast<DictionaryAttr>(all[node.number]))
        details.attributes.push_back(describeAttribute(attribute));
  }
  return details;
}

std::vector<trace::OpId> opsOf(const graph::StepGraph &graph, graph::Key key) {
  if (key <= UINT32_MAX)
    return {static_cast<trace::OpId>(key)};
  std::vector<trace::OpId> ops;
  if (const graph::NodeId id = graph.find(key); id != graph::noNode)
    for (const graph::NodeId inner : graph.subtreeOf(id))
      if (graph.nodes[inner].op != 0)
        ops.push_back(graph.nodes[inner].op);
  return ops;
}

std::optional<edit::Source> sourceOf(const graph::StepGraph &graph, graph::Key key, uint32_t output) {
  if (key <= UINT32_MAX)
    return edit::Source{static_cast<trace::OpId>(key), output};
  const graph::NodeId id = graph.find(key);
  if (id == graph::noNode || graph.nodes[id].kind != Kind::Argument)
    return std::nullopt;
  return edit::Source{graph.nodes[id].record->id, graph.nodes[id].number, true};
}

std::optional<edit::Connect> connectionTo(const graph::StepGraph &graph, graph::Key key, uint32_t input,
                                          edit::Source from) {
  if (key <= UINT32_MAX)
    return edit::Connect{from, static_cast<trace::OpId>(key), input};
  const graph::NodeId id = graph.find(key);
  if (id == graph::noNode || graph.nodes[id].kind != Kind::Result)
    return std::nullopt;
  return edit::Connect{from, graph.nodes[id].record->id, graph.nodes[id].number};
}

} // namespace bs::inspect
