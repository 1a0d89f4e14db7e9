#include "core/graph/Phases.h"
#include "core/trace/StepIndex.h"

namespace bs::graph {
namespace {

/// Equal for replicas whose ops have the same names and types in the same groups.
llvm::hash_code shapeOf(const StepGraph &graph, std::span<const NodeId> nodes) {
  llvm::hash_code hash = 0;
  for (const NodeId id : nodes) {
    const Node &node = graph.nodes[id];
    hash = llvm::hash_combine(hash, node.kind, node.children.size());
    if (node.op != 0)
      hash = llvm::hash_combine(hash, node.record->name, llvm::hash_combine_range(node.record->resultTypes));
  }
  return hash;
}

} // namespace

void findTwins(StepGraph &graph) {
  graph.twinOf.assign(graph.nodes.size(), noNode);
  std::vector<NodeId> replicas;
  for (NodeId id = 0; id < graph.nodes.size(); ++id)
    if (graph.nodes[id].kind == Kind::Replica)
      replicas.push_back(id);
  std::ranges::sort(replicas, {}, [&](NodeId id) { return graph.placeInOrder[id]; });
  std::map<std::tuple<NodeId, std::string_view, size_t>, std::span<const NodeId>> firstOfShape;
  for (const NodeId id : replicas) {
    const std::span<const NodeId> nodes = graph.subtreeOf(id);
    const auto [first, isNew] = firstOfShape.try_emplace(
        {graph.nodes[id].parent, graph.nodes[id].name, shapeOf(graph, nodes)}, nodes);
    if (isNew || first->second.size() != nodes.size())
      continue;
    for (const auto [node, twin] : llvm::zip_equal(nodes, first->second))
      graph.twinOf[node] = twin;
    ++graph.nodes[first->second.front()].number;
  }
}

} // namespace bs::graph
