#include "core/graph/StepGraph.h"

#include "core/graph/Phases.h"
#include "core/trace/StepIndex.h"
#include <llvm/Support/xxhash.h>

namespace bs::graph {
namespace {

constexpr Key notAnOp = Key{1} << 63U;

/// Puts the nodes in order, and gives groups their sizes, and ops what their groups know.
void summarise(StepGraph &graph, NodeId id) {
  Node &group = graph.nodes[id];
  graph.placeInOrder[id] = graph.order.size();
  graph.order.push_back(id);
  group.opCount = group.kind == Kind::Op ? 1 : 0;
  for (const NodeId child : group.children) {
    Node &node = graph.nodes[child];
    node.cluster = node.cluster != none ? node.cluster : group.cluster;
    node.replica = node.replica != none ? node.replica : group.replica;
    node.core = node.core != none ? node.core : group.core;
    summarise(graph, child);
    group.opCount += node.opCount;
    group.size += node.size;
  }
}

} // namespace

Key keyOf(std::string_view text) {
  return llvm::xxh3_64bits(StringRef(text));
}

Key mixKeys(Key a, Key b) {
  // Keys are saved with a file's view, so they must be the same in every process.
  const Key mixed = (a ^ (a >> 29U)) * 0x9E3779B97F4A7C15ULL + b;
  return ((mixed ^ (mixed >> 31U)) * 0xBF58476D1CE4E5B9ULL) | notAnOp;
}

/// Without `notAnOp`, since DenseMap keeps the highest keys for itself.
struct StepGraph::KeyTable : DenseMap<Key, NodeId> {};

void StepGraph::reserve(size_t count, size_t keyed) {
  nodes.reserve(count);
  nodeByKey = std::make_shared<KeyTable>();
  nodeByKey->reserve(keyed);
}

NodeId StepGraph::find(Key key) const {
  if ((key & notAnOp) == 0)
    return key < nodeByOp.size() ? nodeByOp[key] : noNode;
  return nodeByKey->lookup_or(key & ~notAnOp, noNode);
}

bool StepGraph::contains(NodeId group, NodeId node) const {
  while (node != noNode && node != group)
    node = nodes[node].parent;
  return node != noNode;
}

NodeId StepGraph::add(Node node) {
  const auto id = static_cast<NodeId>(nodes.size());
  for (Key salt = 1; !nodeByKey->try_emplace(node.key & ~notAnOp, id).second; salt = id)
    node.key = mixKeys(node.key, salt);
  nodes.push_back(node);
  return id;
}

std::shared_ptr<const StepGraph> buildStepGraph(const trace::Run &run, size_t step) {
  auto graph = std::make_shared<StepGraph>();
  graph->owner = run.upTo(step);
  graph->index = std::make_shared<trace::StepIndex>(*run.step(step).snapshot);
  graph->nodeByOp.resize(run.step(step).snapshot->idLimit(), noNode);
  addNodesAndEdges(*graph);
  traceCoreRoutes(*graph);
  groupSiblings(*graph);
  graph->order.reserve(graph->nodes.size());
  graph->placeInOrder.resize(graph->nodes.size());
  summarise(*graph, StepGraph::root);
  findTwins(*graph);
  return graph;
}

} // namespace bs::graph
