#include "core/graph/Picture.h"

#include "core/graph/BoxText.h"
#include "core/trace/StepIndex.h"

namespace bs::graph {
namespace {

int portIndexOf(const std::vector<BoxPort> &ports, uint32_t number) {
  const auto found = llvm::find_if(ports, [&](const BoxPort &port) { return port.number == number; });
  return found == ports.end() ? none : static_cast<int>(found - ports.begin());
}

class PictureMaker {
public:
  PictureMaker(const std::shared_ptr<const StepGraph> &shared, const trace::Diff &diff,
               const Changes &changes, const ViewState &view, const OpenGroups &open)
      : graph(*shared), diff(diff), changes(changes), view(view), open(open) {
    picture.graph = shared;
    picture.boxOfNode.resize(graph.nodes.size(), noBox);
  }

  Picture make() {
    markFocus();
    const NodeId entered = graph.find(view.root);
    const NodeId root = entered != noNode && graph.nodes[entered].isGroup() ? entered : StepGraph::root;
    addBox(root, noBox);
    for (BoxId outer = 0; outer < picture.boxes.size(); ++outer)
      fill(outer);
    for (NodeId id = 0; id < graph.nodes.size(); ++id)
      if (isFolded(id) && picture.boxOfNode[id] == noBox)
        picture.boxOfNode[id] = picture.boxOfNode[graph.twinOf[id]];
    addLinks();
    return std::move(picture);
  }

private:
  bool isFolded(NodeId id) const { return view.foldsReplicas && graph.twinOf[id] != noNode; }
  NodeId shownFor(NodeId id) const { return isFolded(id) ? graph.twinOf[id] : id; }
  bool isFocused(NodeId id) const { return focused.empty() || focused[id]; }

  void fill(BoxId outer) {
    if (!picture.boxes[outer].isOpen) {
      for (const NodeId id : graph.subtreeOf(nodeOfBox[outer]))
        picture.boxOfNode[id] = outer;
      return;
    }
    for (const NodeId id : graph.nodes[nodeOfBox[outer]].children)
      if (!isFolded(id) && (isFocused(id) || !view.hidesUnfocused))
        addBox(id, outer);
  }

  void markFocus() {
    for (const Key key : view.focus) {
      const NodeId node = graph.find(key);
      if (node != noNode)
        focused.resize(graph.nodes.size());
      for (NodeId id = node != noNode ? shownFor(node) : noNode; id != noNode && !focused[id];
           id = graph.nodes[id].parent)
        focused[id] = true;
    }
  }

  void addBox(NodeId id, BoxId parent) {
    const Node &node = graph.nodes[id];
    // Lanes and a lone inner group have nothing to say while closed.
    const bool followsParent = parent != noBox && !view.isOpen.contains(node.key) &&
                               view.isOpen.contains(picture.boxes[parent].key) &&
                               (node.kind == Kind::Lane || graph.nodes[node.parent].children.size() == 1);
    Box box{.key = node.key,
            .op = node.op,
            .parent = parent,
            .kind = node.kind,
            .role = node.role,
            .isOpen =
                parent == noBox || (!node.children.empty() && (open.contains(node.key) || followsParent)),
            .isFaded = !isFocused(id),
            .change = diff.changeOf(node.op),
            .cluster = node.cluster,
            .replica = node.replica,
            .core = node.core};
    if (node.isGroup())
      box.inside = changes[id];
    if (node.isGroup() && box.change != Change::None)
      --(box.change == Change::Added     ? box.inside.added
         : box.change == Change::Removed ? box.inside.removed
                                         : box.inside.changed);
    if (const Change owners = node.op == 0 && node.record != nullptr && node.kind != Kind::MarkedCluster
                                  ? ownerChangeOf(node)
                                  : Change::None;
        owners == Change::Added || owners == Change::Removed)
      box.change = owners;
    if (node.kind == Kind::Replica && view.foldsReplicas)
      box.copies = node.number + 1;
    describeBox(graph, id, diff, box);
    picture.boxOfNode[id] = picture.boxes.size();
    picture.boxes.push_back(std::move(box));
    nodeOfBox.push_back(id);
  }

  Change ownerChangeOf(const Node &node) const {
    return diff.changeOf((node.kind == Kind::Result ? graph.index->parentOf(*node.record) : node.record)->id);
  }

  bool encloses(BoxId outer, BoxId box) const {
    while (box != noBox && box > outer)
      box = picture.boxes[box].parent;
    return box == outer;
  }

  void addLinks() {
    std::map<std::tuple<BoxId, BoxId, bool, int, int>, Link> links;
    for (const Edge &edge : graph.edges) {
      const BoxId from = picture.boxOfNode[edge.from];
      const BoxId to = picture.boxOfNode[edge.to];
      if (from == to || from == noBox || to == noBox || (edge.isControl && !view.showsControlEdges) ||
          encloses(std::min(from, to), std::max(from, to)))
        continue;
      Link link{from, to, none, none, edge.isControl, 0, edge.core};
      if (!edge.isControl && nodeOfBox[from] == shownFor(edge.from))
        link.output = portIndexOf(picture.boxes[from].outputs, edge.output);
      if (!edge.isControl && nodeOfBox[to] == shownFor(edge.to))
        link.input = portIndexOf(picture.boxes[to].inputs, edge.input);

      Link &merged =
          links.try_emplace({from, to, edge.isControl, link.output, link.input}, link).first->second;
      merged.core = merged.core == link.core ? link.core : none;
      ++merged.count;
    }
    for (const auto &[ends, link] : links) {
      // Data orders two boxes as well as a control edge does, and data links sort first.
      const bool isImplied = link.isControl && !picture.links.empty() &&
                             picture.links.back().from == link.from && picture.links.back().to == link.to;
      if (!isImplied)
        picture.links.push_back(link);
    }
  }

  const StepGraph &graph;
  const trace::Diff &diff;
  const Changes &changes;
  const ViewState &view;
  const OpenGroups &open;
  std::vector<bool> focused;
  std::vector<NodeId> nodeOfBox;
  Picture picture;
};

} // namespace

BoxId Picture::boxShowing(Key key) const {
  const NodeId node = graph ? graph->find(key) : noNode;
  if (node != noNode)
    return boxOfNode[node];
  const auto ghost = llvm::find_if(boxes, [&](const Box &box) { return box.key == key; });
  return ghost == boxes.end() ? noBox : ghost - boxes.begin();
}

Picture makePicture(const std::shared_ptr<const StepGraph> &graph, const trace::Diff &diff,
                    const Changes &changes, const ViewState &view, const OpenGroups &open) {
  return PictureMaker(graph, diff, changes, view, open).make();
}

} // namespace bs::graph
