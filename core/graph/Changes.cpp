#include "core/graph/Changes.h"

#include <numeric>

namespace bs::graph {

Changes::Changes(const StepGraph &graph, const trace::Diff &diff)
    : graph(graph), upTo(diff.entries.empty() ? 0 : graph.nodes.size() + 1) {
  for (const trace::Diff::Entry &entry : diff.entries)
    if (const NodeId node = graph.find(entry.op); node != noNode) {
      ChangeCounts &count = upTo[graph.placeInOrder[node] + 1];
      ++(entry.aspects == trace::Created   ? count.added
         : entry.aspects == trace::Removed ? count.removed
                                           : count.changed);
    }
  std::partial_sum(upTo.begin(), upTo.end(), upTo.begin(), [](ChangeCounts a, ChangeCounts b) {
    return ChangeCounts{a.added + b.added, a.removed + b.removed, a.changed + b.changed};
  });
}

void Changes::join(Changes &before, Changes &after) {
  before.later = &after;
  after.earlier = &before;
}

ChangeCounts Changes::ownIn(NodeId id) const {
  if (upTo.empty())
    return {};
  const ChangeCounts &start = upTo[graph.placeInOrder[id]];
  const ChangeCounts &end = upTo[graph.placeInOrder[id] + graph.nodes[id].size];
  return {end.added - start.added, end.removed - start.removed, end.changed - start.changed};
}

ChangeCounts Changes::operator[](NodeId id) const {
  ChangeCounts counts = ownIn(id);
  const Changes *other = earlier != nullptr ? earlier : later;
  const NodeId same = other != nullptr ? other->graph.find(graph.nodes[id].key) : noNode;
  if (same != noNode && other == earlier)
    counts.removed = other->ownIn(same).removed;
  else if (same != noNode && other->graph.nodes[same].isGroup())
    counts.added = other->ownIn(same).added;
  return counts;
}

} // namespace bs::graph
