#include "core/graph/StepGraph.h"

#include "core/graph/Phases.h"
#include "core/trace/StepIndex.h"

namespace bs::graph {
namespace {

constexpr Key notAnOp = Key{1} << 63U;

/// Gives groups their op counts, and ops what their groups know.
void summarise(StepGraph &graph) {
  const std::vector<NodeId> order = graph.subtreeOf(StepGraph::root);
  for (const NodeId id : llvm::drop_begin(order)) {
    Node &node = graph.nodes[id];
    const Node &parent = graph.nodes[node.parent];
    node.cluster = node.cluster != none ? node.cluster : parent.cluster;
    node.replica = node.replica != none ? node.replica : parent.replica;
    node.core = node.core != none ? node.core : parent.core;
  }
  for (const NodeId id : llvm::reverse(llvm::drop_begin(order))) {
    Node &node = graph.nodes[id];
    node.opCount += node.kind == Kind::Op ? 1 : 0;
    graph.nodes[node.parent].opCount += node.opCount;
  }
}

} // namespace

Key mixKeys(Key a, Key b) {
  // Keys are saved with a file's view, so they must be the same in every process.
  const Key mixed = (a ^ (a >> 29U)) * 0x9E3779B97F4A7C15ULL + b;
  return ((mixed ^ (mixed >> 31U)) * 0xBF58476D1CE4E5B9ULL) | notAnOp;
}

NodeId StepGraph::find(Key key) const {
  if ((key & notAnOp) == 0)
    return key < nodeByOp.size() ? nodeByOp[key] : noNode;
  const auto found = nodeByKey.find(key);
  return found == nodeByKey.end() ? noNode : found->second;
}

bool StepGraph::contains(NodeId group, NodeId node) const {
  while (node != noNode && node != group)
    node = nodes[node].parent;
  return node != noNode;
}

NodeId StepGraph::add(Node node) {
  const auto id = static_cast<NodeId>(nodes.size());
  for (Key salt = 1; !nodeByKey.try_emplace(node.key, id).second; salt = id)
    node.key = mixKeys(node.key, salt);
  if (node.parent != noNode)
    nodes[node.parent].children.push_back(id);
  nodes.push_back(std::move(node));
  return id;
}

std::vector<NodeId> StepGraph::subtreeOf(NodeId node) const {
  std::vector<NodeId> order = {node};
  for (size_t next = 0; next < order.size(); ++next)
    llvm::append_range(order, nodes[order[next]].children);
  return order;
}

std::shared_ptr<const StepGraph> buildStepGraph(const trace::Run &run, size_t step) {
  auto graph = std::make_shared<StepGraph>();
  graph->owner = run.upTo(step);
  graph->index = std::make_shared<trace::StepIndex>(*run.step(step).snapshot);
  graph->nodeByOp.resize(run.step(step).snapshot->idLimit(), noNode);
  addNodesAndEdges(*graph);
  traceCoreRoutes(*graph);
  groupSiblings(*graph);
  summarise(*graph);
  findTwins(*graph);
  return graph;
}

} // namespace bs::graph
