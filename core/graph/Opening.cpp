#include "core/graph/Picture.h"
#include "core/trace/StepIndex.h"

#include <queue>

namespace bs::graph {
namespace {

/// Frames that say what runs where come first, then names, then the groups that only save room.
int urgencyOf(const Node &node) {
  switch (node.kind) {
  case Kind::Replicate:
  case Kind::Replica:
  case Kind::Parallel:
  case Kind::Lane:
  case Kind::Cluster:
  case Kind::MarkedCluster:
    return 3;
  case Kind::Launch:
  case Kind::Regions:
  case Kind::Tree:
  case Kind::Program:
    return 2;
  default:
    return 1;
  }
}

/// A wide row or a dead function adds little and makes the picture small.
bool opensOnlyOnRequest(const Node &node, const ViewState &view) {
  return (node.kind == Kind::Series || node.isUnused) && view.budget <= ViewState().budget;
}

} // namespace

void openWithinBudget(const StepGraph &graph, const Changes &changes, const ViewState &view, OpenGroups &open,
                      OpenGroups &closed) {
  const auto isShown = [&](NodeId id) { return !view.foldsReplicas || graph.twinOf[id] == noNode; };
  const auto costOf = [&](const Node &node) {
    return static_cast<size_t>(llvm::count_if(node.children, isShown));
  };
  std::priority_queue<std::tuple<bool, int, bool, int64_t, int64_t>> candidates;
  const auto offerChildren = [&](NodeId parent) {
    for (const NodeId id : graph.nodes[parent].children)
      if (const Node &node = graph.nodes[id]; node.isGroup() && isShown(id) && !closed.contains(node.key)) {
        // A group that is new as a whole has no part that is worth a closer look.
        const ChangeCounts count = changes[id];
        const bool isTelling = count.any() && (node.kind != Kind::Program || count.added < node.opCount);
        candidates.emplace(open.contains(node.key), urgencyOf(node) + (isTelling ? 1 : 0), isTelling,
                           node.opCount, -int64_t{id});
      }
  };
  const NodeId entered = graph.find(view.root);
  const NodeId root = entered != noNode ? entered : StepGraph::root;
  size_t boxes = costOf(graph.nodes[root]);
  for (offerChildren(root); !candidates.empty();) {
    const auto id = static_cast<NodeId>(-std::get<4>(candidates.top()));
    candidates.pop();
    const Node &node = graph.nodes[id];
    // Frames that hold the story may go over the budget; a scope's twenty ops may not.
    // One that the step changed opens even in a small window.
    const size_t limit = urgencyOf(node) < 3
                             ? view.budget
                             : std::max(view.budget * 3 / 2, changes[id].any() ? ViewState().budget : 0);
    if (!open.contains(node.key) && (boxes + costOf(node) > limit || opensOnlyOnRequest(node, view))) {
      closed.insert(node.key);
      continue;
    }
    open.insert(node.key);
    boxes += costOf(node);
    offerChildren(id);
  }
}

PicturePair makePictures(const std::shared_ptr<const StepGraph> &before,
                         const std::shared_ptr<const StepGraph> &after, const ViewState &view,
                         const trace::Diff *known) {
  const trace::Diff computed =
      before && known == nullptr ? trace::diff(*before->index, *after->index) : trace::Diff();
  const trace::Diff &diff = before && known != nullptr ? *known : computed;
  Changes changesAfter(*after, diff);
  std::optional<Changes> changesBefore;
  if (before)
    Changes::join(changesBefore.emplace(*before, diff), changesAfter);

  OpenGroups open;
  OpenGroups closed;
  openWithinBudget(*after, changesAfter, view, open, closed);
  if (changesBefore)
    openWithinBudget(*before, *changesBefore, view, open, closed);
  for (const StepGraph *graph : {before.get(), after.get()})
    for (const Key key : graph != nullptr ? ArrayRef(view.revealed) : ArrayRef<Key>()) {
      NodeId node = graph->find(key);
      if (node != noNode && view.foldsReplicas && graph->twinOf[node] != noNode)
        node = graph->twinOf[node];
      while (node != noNode && (node = graph->nodes[node].parent) != noNode)
        open.insert(graph->nodes[node].key);
    }
  for (const auto &[key, isOpen] : view.isOpen)
    if (isOpen)
      open.insert(key);
    else
      open.erase(key);
  return {changesBefore ? makePicture(before, diff, *changesBefore, view, open) : Picture(),
          makePicture(after, diff, changesAfter, view, open)};
}

} // namespace bs::graph
