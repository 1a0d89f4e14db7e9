#pragma once

#include "core/graph/StepGraph.h"
#include "core/trace/Diff.h"

namespace bs::graph {

struct ChangeCounts {
  uint32_t added = 0;
  uint32_t removed = 0;
  uint32_t changed = 0;

  bool any() const { return added + removed + changed != 0; }
};

/// How many changed ops each node of a graph is or holds.
class Changes {
public:
  Changes(const StepGraph &graph, const trace::Diff &diff);

  /// A group shows what it lost as well as what it gained, on both sides.
  static void join(Changes &before, Changes &after);

  ChangeCounts operator[](NodeId id) const;

private:
  ChangeCounts ownIn(NodeId id) const;

  const StepGraph &graph;
  std::vector<ChangeCounts> upTo; ///< By place in the graph's order.
  const Changes *earlier = nullptr;
  const Changes *later = nullptr;
};

} // namespace bs::graph
