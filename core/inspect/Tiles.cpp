#include "core/inspect/Tiles.h"

#include "core/ir/AttrNames.h"
#include "core/ir/Ops.h"
#include "core/trace/Labels.h"
#include "core/trace/StepIndex.h"

namespace bs::inspect {
namespace {

using graph::Role;
using trace::OpRecord;

struct Sharded {
  Type type = {};
  Result<Sharding> sharding = Failure{};
};

Sharded fromAttribute(Type type, Attribute attribute) {
  const auto text = dyn_cast_or_null<StringAttr>(attribute);
  return text ? Sharded{type, Sharding::parse(text.getValue())} : Sharded{};
}

/// Reads a sharding off a tree of splits or concats, from its root to its leaves.
Sharded fromTree(const graph::StepGraph &graph, graph::NodeId id) {
  const trace::StepIndex &index = *graph.index;
  const Role role = graph.nodes[id].role;
  const bool isSplit = role == Role::Split;
  std::map<std::pair<graph::NodeId, uint32_t>, graph::NodeId> branches;
  DenseMap<graph::NodeId, graph::NodeId> trunkOf;
  for (const graph::Edge &edge : graph.edges)
    if (graph.nodes[edge.from].role == role && graph.nodes[edge.to].role == role && !edge.isControl) {
      branches[isSplit ? std::pair(edge.from, edge.output) : std::pair(edge.to, edge.input)] =
          isSplit ? edge.to : edge.from;
      trunkOf[isSplit ? edge.to : edge.from] = isSplit ? edge.from : edge.to;
    }
  for (size_t left = trunkOf.size(); left > 0 && trunkOf.contains(id); --left)
    id = trunkOf[id];
  const OpRecord &root = *graph.nodes[id].record;
  const auto type = dyn_cast<RankedTensorType>(
      isSplit ? index.typeOf(root.operands[root.is("tf.Split") ? 1 : 0]) : root.resultTypes[0]);
  if (!type)
    return {};
  Sharding sharding{.kind = Sharding::Kind::Tiled, .grid = std::vector<int64_t>(type.getRank(), 1)};
  const std::function<void(graph::NodeId)> descend = [&](graph::NodeId node) {
    const OpRecord &op = *graph.nodes[node].record;
    const auto axis =
        op.is("tf.Split") || op.is("tf.Concat") ? trace::constantIntsOf(index, op.operands[0]) : std::nullopt;
    const uint32_t first = axis && !isSplit ? 1 : 0;
    const uint32_t count = !axis ? 1 : isSplit ? op.resultTypes.size() : op.operands.size() - 1;
    if (axis && axis->size() == 1 && axis->front() >= 0 && axis->front() < type.getRank())
      sharding.grid[axis->front()] = count;
    for (uint32_t port = first; port < first + count; ++port) {
      if (const auto next = branches.find({node, port}); next != branches.end())
        descend(next->second);
      else if (const auto slice = graph.slices.find({node, isSplit, port}); slice != graph.slices.end())
        sharding.devices.push_back(slice->second.core);
    }
  };
  descend(id);
  return std::ssize(sharding.devices) == sharding.tileCount() ? Sharded{type, sharding} : Sharded{};
}

Sharded shardedAt(const graph::StepGraph &graph, graph::NodeId id) {
  while (graph.nodes[id].kind == graph::Kind::Tree)
    id = graph.nodes[id].children.front();
  const graph::Node &node = graph.nodes[id];
  if (node.kind == graph::Kind::Argument) {
    const auto all = node.record->attrs.getAs<ArrayAttr>("arg_attrs");
    return all && node.number < all.size()
               ? fromAttribute(graph.index->typeOf({node.record->id, node.number, 1}),
                               cast<DictionaryAttr>(all[node.number]).get(attr::argSharding))
               : Sharded{};
  }
  if (node.kind != graph::Kind::Op || node.record->resultTypes.empty())
    return {};
  if (node.role == Role::Split || node.role == Role::Concat)
    return fromTree(graph, id);
  const bool isOutput =
      node.record->name.getStringRef().contains("PartitionedOutput") && !node.record->operands.empty();
  return fromAttribute(isOutput ? graph.index->typeOf(node.record->operands[0]) : node.record->resultTypes[0],
                       node.record->attrs.get(attr::xlaSharding));
}

} // namespace

int64_t coresPerReplica(const graph::StepGraph &graph) {
  for (const OpRecord *op : graph.index->ops()) {
    if (op->is("tf._TPUCompileMlir"))
      return std::ssize(op->resultTypes) - 1;
    if (op->attrs.contains(attr::numCoresPerReplica))
      return op->intAttr(attr::numCoresPerReplica, 1);
  }
  return 1;
}

std::optional<TileLayout> tilesOf(const graph::StepGraph &graph, graph::Key key) {
  const graph::NodeId id = graph.find(key);
  const Sharded found = id != graph::noNode ? shardedAt(graph, id) : Sharded{};
  const auto tensor = found.sharding ? dyn_cast<RankedTensorType>(trace::valueTypeOf(found.type)) : nullptr;
  if (!tensor)
    return std::nullopt;
  Result<std::vector<Tile>> tiles = found.sharding->tilesOf(tensor.getShape(), coresPerReplica(graph));
  if (!tiles || tiles->empty())
    return std::nullopt;
  const std::vector<int64_t> &shape = tiles->front().shape;
  const int64_t elements = tensor.hasStaticShape() ? tensor.getNumElements() : 0;
  const int64_t bytes =
      elements > 0 ? trace::bytesOf(tensor).value_or(0) / elements * ShapedType::getNumElements(shape) : 0;
  return TileLayout{trace::shortTextOf(tensor), found.sharding->toText(), tensor.getShape(), bytes,
                    std::move(*tiles)};
}

std::optional<std::vector<int64_t>> shapeOf(const graph::StepGraph &graph, trace::OpId op,
                                            std::optional<uint32_t> operand) {
  const OpRecord *record = graph.index->find(op);
  if (record == nullptr || (operand ? *operand >= record->operands.size() : record->resultTypes.empty()))
    return std::nullopt;
  const auto tensor = dyn_cast<RankedTensorType>(operand ? graph.index->typeOf(record->operands[*operand])
                                                         : record->resultTypes[0]);
  return tensor ? std::optional(tensor.getShape().vec()) : std::nullopt;
}

} // namespace bs::inspect
