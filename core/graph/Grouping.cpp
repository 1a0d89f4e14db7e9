// The nodes of one region are divided again and again, each time by the first of these that applies:
// cluster marks and replicas; split and concat trees; name scopes; series of like siblings; sections.

#include "core/graph/Phases.h"
#include "core/ir/AttrNames.h"
#include "core/support/Ranks.h"
#include "core/trace/Labels.h"

#include <llvm/ADT/IntEqClasses.h>
#include <numeric>

namespace bs::graph {
namespace {

constexpr size_t mostWithoutScopes = 20;
constexpr size_t mostWithoutSeries = 9;
constexpr size_t mostInGroup = 28;
constexpr size_t mostSections = 12;
constexpr size_t fewestInScope = 3;
constexpr size_t fewestInSeries = 5;
constexpr size_t mostLanes = 16;

/// Nodes that are to share a parent, and the data edges between them, by position.
struct Siblings {
  std::vector<NodeId> nodes;
  std::vector<Arc> arcs;
};

/// For each sibling, the number of the group that it goes into.
struct Division {
  static constexpr uint32_t stays = ~0U;

  explicit Division(size_t count) : groupOf(count, stays) {}

  /// Returns the number of the group with this key, which may be there already.
  uint32_t add(const Node &group) {
    const auto [found, isNew] = numbers.try_emplace(group.key >> 1U, groups.size());
    if (isNew) {
      groups.push_back(group);
      sizes.push_back(0);
    }
    return found->second;
  }

  void put(size_t sibling, uint32_t group) { ++sizes[groupOf[sibling] = group]; }
  void put(size_t sibling, const Node &group) { put(sibling, add(group)); }

  void dropGroupsSmallerThan(size_t fewest) {
    for (uint32_t &group : groupOf)
      group = group != stays && sizes[group] < fewest ? stays : group;
  }

  std::vector<uint32_t> groupOf;
  std::vector<Node> groups;
  std::vector<size_t> sizes;
  DenseMap<Key, uint32_t> numbers;
};

/// Equal for "dense_1" and "dense_12".
Key stemOf(StringRef name) {
  Key stem = 0;
  for (const char c : name)
    stem = llvm::isDigit(c) ? stem : stem * 31 + static_cast<unsigned char>(c);
  return stem;
}

class Grouper {
public:
  explicit Grouper(StepGraph &graph) : graph(graph) {}

  void run() {
    struct Place {
      NodeId parent = noNode;
      uint32_t depth = 0;
      uint32_t position = 0;
      uint32_t region = 0; ///< Where `regions` has its children; 0 if it has none.
    };
    std::vector<Place> places(graph.nodes.size());
    std::vector<Siblings> regions(1);
    for (NodeId id = 1; id < places.size(); ++id) {
      Place &parent = places[graph.nodes[id].parent];
      if (parent.region == 0) {
        parent.region = regions.size();
        regions.emplace_back();
      }
      std::vector<NodeId> &siblings = regions[parent.region].nodes;
      places[id] = {graph.nodes[id].parent, parent.depth + 1, static_cast<uint32_t>(siblings.size())};
      siblings.push_back(id);
    }
    for (const Edge &edge : graph.edges) {
      if (edge.isControl)
        continue;
      const Place *from = &places[edge.from];
      const Place *to = &places[edge.to];
      while (from->parent != to->parent) {
        const Place *&deeper = from->depth > to->depth ? from : to;
        deeper = &places[deeper->parent];
      }
      if (from != to)
        regions[places[from->parent].region].arcs.emplace_back(from->position, to->position);
    }
    for (NodeId id = 0; id < places.size(); ++id)
      if (places[id].region != 0)
        byMarks(id, std::move(regions[places[id].region]));
  }

private:
  using Arrange = function_ref<void(NodeId group, Siblings)>;

  /// The scopes of a cluster keep their keys while it turns from marks into a region, a function and a
  /// program.
  Key familyOf(NodeId parent) const {
    const Node &node = graph.nodes[parent];
    const bool isCluster =
        node.kind == Kind::Cluster || node.kind == Kind::MarkedCluster || node.kind == Kind::Program;
    return isCluster && node.cluster != none ? mixKeys(1, node.cluster) : node.key;
  }

  /// Makes the groups, has `arrange` fill each, and returns the siblings with the groups in their members'
  /// place.
  Siblings divide(Siblings siblings, Division division, Arrange arrange) {
    if (llvm::all_of(division.groupOf, [](uint32_t group) { return group == Division::stays; }))
      return siblings;
    std::vector<Siblings> members(division.groups.size());
    std::vector<uint32_t> inner(siblings.nodes.size());
    for (const auto [at, group] : llvm::enumerate(division.groupOf))
      if (group != Division::stays) {
        inner[at] = members[group].nodes.size();
        members[group].nodes.reserve(division.sizes[group]);
        members[group].nodes.push_back(siblings.nodes[at]);
      }
    // A group takes the place of its middle member, so that a few early variables do not drag it up.
    Siblings outer;
    std::vector<uint32_t> placeOfGroup(members.size());
    std::vector<NodeId> groupNodes(members.size(), noNode);
    for (const auto [at, group] : llvm::enumerate(division.groupOf))
      if (group == Division::stays) {
        inner[at] = outer.nodes.size();
        outer.nodes.push_back(siblings.nodes[at]);
      } else if (inner[at] == members[group].nodes.size() / 2) {
        placeOfGroup[group] = outer.nodes.size();
        outer.nodes.push_back(groupNodes[group] = graph.add(division.groups[group]));
      }
    const auto outerPlace = [&](uint32_t at) {
      return division.groupOf[at] == Division::stays ? inner[at] : placeOfGroup[division.groupOf[at]];
    };
    for (const auto &[from, to] : siblings.arcs)
      if (outerPlace(from) != outerPlace(to))
        outer.arcs.emplace_back(outerPlace(from), outerPlace(to));
      else
        members[division.groupOf[from]].arcs.emplace_back(inner[from], inner[to]);
    for (const auto [group, node] : llvm::enumerate(groupNodes))
      if (node != noNode)
        arrange(node, std::move(members[group]));
    return outer;
  }

  void byMarks(NodeId parent, Siblings siblings) {
    bool isInCluster = false;
    for (NodeId outer = parent; outer != noNode; outer = graph.nodes[outer].parent)
      isInCluster |= graph.nodes[outer].cluster != none;
    Division division(siblings.nodes.size());
    for (const auto [at, id] : llvm::enumerate(siblings.nodes)) {
      const Node &node = graph.nodes[id];
      if (node.replica != none && graph.nodes[parent].replica == none)
        division.put(at, {.key = mixKeys(replicateOf(node, parent), node.replica),
                          .kind = Kind::Replica,
                          .replica = node.replica,
                          .name = node.record->stringAttr(attr::parallelExecutionIds).split(':').first});
      else if (node.cluster != none && !isInCluster && node.kind != Kind::Cluster &&
               node.role != Role::Execute && !node.record->is("tf._TPUCompileMlir") &&
               !node.record->is("tf_device.cluster_func"))
        division.put(at, {.key = mixKeys(mixKeys(graph.nodes[parent].key, 2), node.cluster),
                          .record = node.record,
                          .kind = Kind::MarkedCluster,
                          .cluster = node.cluster});
    }
    byTrees(parent, divide(std::move(siblings), std::move(division),
                           [&](NodeId group, Siblings members) { byTrees(group, std::move(members)); }));
  }

  Key replicateOf(const Node &node, NodeId parent) const {
    return mixKeys(graph.nodes[parent].key,
                   keyOf(node.record->stringAttr(attr::parallelExecutionIds).split(':').first));
  }

  void byTrees(NodeId parent, Siblings siblings) {
    const auto roleAt = [&](uint32_t at) { return graph.nodes[siblings.nodes[at]].role; };
    const auto isInTree = [&](uint32_t at) {
      return roleAt(at) == Role::Split || roleAt(at) == Role::Concat;
    };
    const auto count = static_cast<uint32_t>(siblings.nodes.size());
    if (std::cmp_greater(llvm::count_if(llvm::seq(count), isInTree), mostWithoutScopes)) {
      llvm::IntEqClasses trees(count);
      for (const auto &[from, to] : siblings.arcs)
        if (isInTree(from) && roleAt(from) == roleAt(to))
          trees.join(from, to);
      Division division(count);
      for (const uint32_t at : llvm::make_filter_range(llvm::seq(count), isInTree)) {
        const Node &first = graph.nodes[siblings.nodes[trees.findLeader(at)]];
        division.put(at, {.key = mixKeys(mixKeys(first.key, 3), 0), .kind = Kind::Tree, .role = first.role});
      }
      division.dropGroupsSmallerThan(2);
      siblings = divide(std::move(siblings), std::move(division),
                        [&](NodeId group, Siblings members) { bySeries(group, std::move(members)); });
    }
    byScopes(parent, std::move(siblings), familyOf(parent), 0, 0);
  }

  /// `known` is the length of the path that the names of all the siblings start with.
  void byScopes(NodeId parent, Siblings siblings, Key family, size_t known, int depth) {
    constexpr int deepestScope = 24;
    if (siblings.nodes.size() <= mostWithoutScopes || depth > deepestScope)
      return bySeries(parent, std::move(siblings));
    Division division(siblings.nodes.size());
    for (const auto [at, id] : llvm::enumerate(siblings.nodes)) {
      const Node &node = graph.nodes[id];
      const bool isNamedAfterItsOp = node.op != 0 && (node.kind == Kind::Op || node.kind == Kind::Regions) &&
                                     node.role != Role::Split && node.role != Role::Concat &&
                                     node.role != Role::Execute;
      if (const size_t slash = isNamedAfterItsOp ? node.name.find('/', known) : StringRef::npos;
          slash != StringRef::npos)
        division.put(at, {.key = mixKeys(family, keyOf(node.name.substr(0, slash))),
                          .kind = Kind::Scope,
                          .name = node.name.substr(0, slash)});
    }
    division.dropGroupsSmallerThan(fewestInScope);
    absorbGoBetweens(siblings, division);
    if (division.groupOf.front() != Division::stays && llvm::all_equal(division.groupOf)) {
      const std::string_view path = division.groups[division.groupOf.front()].name;
      if (graph.nodes[parent].kind == Kind::Scope)
        graph.nodes[parent].name = path;
      return byScopes(parent, std::move(siblings), family, path.size() + 1, depth + 1);
    }
    for (Node &group : division.groups)
      group.number = known;
    bySeries(parent, divide(std::move(siblings), std::move(division), [&](NodeId group, Siblings members) {
               byScopes(group, std::move(members), family, graph.nodes[group].name.size() + 1, depth + 1);
             }));
  }

  /// An op that only leads from a scope back into it, such as the sum of two gradients, joins that scope.
  void absorbGoBetweens(const Siblings &siblings, Division &division) const {
    constexpr uint32_t unseen = Division::stays - 1;
    std::vector<std::array<uint32_t, 2>> around(siblings.nodes.size(), {unseen, unseen});
    const auto note = [&](uint32_t &seen, uint32_t group) {
      seen = seen == unseen || seen == group ? group : Division::stays;
    };
    for (const auto &[from, to] : siblings.arcs) {
      note(around[to][0], division.groupOf[from]);
      note(around[from][1], division.groupOf[to]);
    }
    for (const auto [at, groups] : llvm::enumerate(around))
      if (division.groupOf[at] == Division::stays && groups[0] == groups[1] && groups[0] != unseen &&
          graph.nodes[siblings.nodes[at]].kind == Kind::Op)
        division.groupOf[at] = groups[0];
  }

  /// What like siblings have in common; 0 for a node that stays on its own.
  static Key typeOf(const Node &node) {
    switch (node.kind) {
    case Kind::Argument:
    case Kind::Result:
    case Kind::Tree:
    case Kind::Function:
      return mixKeys(static_cast<Key>(node.kind), static_cast<Key>(node.role));
    case Kind::Scope:
      return mixKeys(0, stemOf(node.name));
    default:
      return node.role != Role::Execute ? node.type : 0;
    }
  }

  void bySeries(NodeId parent, Siblings siblings) {
    if (siblings.nodes.size() <= mostWithoutSeries)
      return attach(parent, siblings.nodes);
    const std::vector<uint32_t> ranks = longestPathRanks(siblings.nodes.size(), siblings.arcs);
    Division division(siblings.nodes.size());
    for (const auto [at, id] : llvm::enumerate(siblings.nodes)) {
      const Node &node = graph.nodes[id];
      // Nothing follows a result, so all results fit in one series.
      if (const Key type = typeOf(node))
        division.put(
            at, {.key = mixKeys(mixKeys(familyOf(parent), type), node.kind == Kind::Result ? 0 : ranks[at]),
                 .kind = Kind::Series,
                 .role = node.role});
    }
    division.dropGroupsSmallerThan(fewestInSeries);
    bySections(parent, divide(std::move(siblings), std::move(division), [&](NodeId group, Siblings members) {
                 bySections(group, std::move(members));
               }));
  }

  void bySections(NodeId parent, Siblings siblings) {
    const size_t count = siblings.nodes.size();
    const size_t most = graph.nodes[siblings.nodes.front()].kind == Kind::Lane ? mostLanes : mostInGroup;
    // Equal replicas fold into one box, so they stay together; so do the frames that tell the story.
    std::vector<uint32_t> order;
    for (const uint32_t at : llvm::seq<uint32_t>(count))
      if (graph.nodes[siblings.nodes[at]].kind != Kind::Replica)
        order.push_back(at);
    if (order.size() <= most)
      return attach(parent, siblings.nodes);
    const auto isLandmark = [&](uint32_t at) {
      const Kind kind = graph.nodes[siblings.nodes[at]].kind;
      return kind >= Kind::Cluster && kind <= Kind::Program && kind != Kind::Lane && kind != Kind::Launch;
    };
    if (llvm::count_if(order, isLandmark) <= 6)
      std::erase_if(order, isLandmark);
    const std::vector<uint32_t> ranks = longestPathRanks(count, siblings.arcs);
    const std::vector<uint32_t> late = ranksBeforeUsers(ranks, siblings.arcs);
    std::vector<uint32_t> nextPlace(*llvm::max_element(late) + 2);
    for (const uint32_t at : order)
      ++nextPlace[late[at] + 1];
    std::partial_sum(nextPlace.begin(), nextPlace.end(), nextPlace.begin());
    const size_t sections = std::clamp<size_t>((order.size() + most - 5) / (most - 4), 2, mostSections);
    Division division(count);
    for (const uint32_t number : llvm::seq<uint32_t>(sections))
      division.add({.key = mixKeys(mixKeys(familyOf(parent), 4), number),
                    .kind = Kind::Section,
                    .role = graph.nodes[parent].kind == Kind::Series ? graph.nodes[parent].role : Role::Plain,
                    .number = number});
    for (const uint32_t at : order)
      division.put(at, nextPlace[late[at]]++ * sections / order.size());
    attach(parent, divide(std::move(siblings), std::move(division), [&](NodeId group, Siblings members) {
                     bySections(group, std::move(members));
                   }).nodes);
  }

  /// A node without inputs goes just before its first user, so that it shares that user's section.
  static std::vector<uint32_t> ranksBeforeUsers(const std::vector<uint32_t> &ranks, ArrayRef<Arc> arcs) {
    std::vector<uint32_t> late = ranks;
    for (const auto &[from, to] : arcs)
      if (ranks[from] == 0)
        late[from] = late[from] == 0 ? ranks[to] : std::min(late[from], ranks[to]);
    return late;
  }

  void attach(NodeId parent, ArrayRef<NodeId> children) {
    for (const NodeId child : children)
      graph.nodes[child].parent = parent;
    NodeId *list = std::pmr::polymorphic_allocator<NodeId>(&graph.storage).allocate(children.size());
    graph.nodes[parent].children = {list, llvm::copy(children, list)};
  }

  StepGraph &graph;
};

} // namespace

void groupSiblings(StepGraph &graph) {
  Grouper(graph).run();
}

} // namespace bs::graph
