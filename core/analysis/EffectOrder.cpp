// Walks each region once, keeping the last writes and the reads since for each resource.
//  - A read waits for the last writes. A write waits for the reads since, or else for the last writes.
//  - An access to the unknown resource waits for all resources, and all later accesses wait for it,
//    unless they already do so through their own resource.
//  - Each branch of a parallel group starts from the state before the group, and the states at the
//    ends of the branches are joined. A branch holds only what it changes, in a layer of its own.

#include "core/analysis/EffectOrder.h"

namespace bs::analysis {
namespace {

using Ops = SmallVector<unsigned, 2>;

struct History {
  Ops writes;
  Ops reads;
  bool followsUnknownReads = false;
  bool followsUnknownWrite = false;
  bool writeFollowsUnknownWrite = false;
  unsigned epoch = 0;

  const Ops &latest() const { return reads.empty() ? writes : reads; }
  /// What TensorFlow remembers across the start or end of a parallel branch.
  Ops lasting() const { return reads.empty() ? writes : Ops{reads.back()}; }
};

class Tracker {
public:
  Tracker() : layers(1) {}

  /// Leaves and enters parallel branches on the way to an op that is in `next`.
  void moveTo(const Branches &next) {
    if (next == branches)
      return;
    size_t same = 0;
    size_t switched = 0;
    for (const auto &[group, branch] : branches)
      for (const auto &[nextGroup, nextBranch] : next)
        if (group == nextGroup)
          ++(branch == nextBranch ? same : switched);
    while (layers.size() > 1 + same + std::min<size_t>(switched, 1))
      leaveGroup();
    if (switched > 0)
      leaveBranch();
    while (layers.size() < 1 + next.size())
      layers.emplace_back();
    branches = next;
    ++epoch;
  }

  /// TensorFlow takes a send or receive to follow the last unknown access, though no edge says so. The fetch
  /// then does not wait for that access, and pruning removes it.
  void noteChannelAccess() { epochOfChannelAccess = epoch; }
  void noteFetch() { fetchSkipsUnknown = epochOfChannelAccess == epoch; }

  /// Records the accesses of `op`, and returns the ops that it waits for.
  Ops visit(unsigned op, ArrayRef<Access> accesses) {
    Ops before;
    bool readsEverything = false;
    for (const Access &access : accesses) {
      const bool reads = access.onlyReads();
      if (access.onlyAllocates() || (reads && readsEverything))
        continue;
      addPredecessors(access.resource, reads, before);
      record(op, access.resource, reads);
      if (access.resource == unknownResource && !reads)
        break;
      readsEverything |= access.resource == unknownResource;
    }
    llvm::erase(before, op);
    return before;
  }

private:
  struct Joined {
    Ops ops;
    unsigned openBranches = 0; ///< How many of the branches that see lower layers changed the resource.
  };

  struct Layer {
    MapVector<ResourceId, History> histories;
    bool hidesLowerLayers = false;
    MapVector<ResourceId, Joined> joined; ///< From the group's finished branches.
    unsigned openBranches = 0;
  };

  /// Across the start or end of a branch, only the latest ops are remembered, and count as writes.
  History *find(ResourceId resource) {
    for (Layer &layer : llvm::reverse(layers)) {
      if (auto *found = layer.histories.find(resource); found != layer.histories.end()) {
        if (found->second.epoch != epoch)
          found->second = {.writes = found->second.lasting(), .epoch = epoch};
        return &found->second;
      }
      if (layer.hidesLowerLayers)
        break;
    }
    return nullptr;
  }

  History &change(ResourceId resource) {
    const History *visible = find(resource);
    return layers.back()
        .histories.try_emplace(resource, visible ? *visible : History{.epoch = epoch})
        .first->second;
  }

  SmallVector<ResourceId> knownResources() const {
    SetVector<ResourceId> resources;
    for (const Layer &layer : llvm::reverse(layers)) {
      resources.insert_range(llvm::make_first_range(layer.histories));
      if (layer.hidesLowerLayers)
        break;
    }
    resources.remove(unknownResource);
    return SmallVector<ResourceId>(resources.getArrayRef());
  }

  void leaveBranch() {
    Layer &layer = layers.back();
    const unsigned open = std::exchange(layer.hidesLowerLayers, false) ? 0 : 1;
    layer.openBranches += open;
    for (const auto &[resource, history] : layer.histories) {
      Joined &joined = layer.joined[resource];
      llvm::append_range(joined.ops, history.lasting());
      joined.openBranches += open;
    }
    layer.histories.clear();
  }

  void leaveGroup() {
    leaveBranch();
    Layer group = layers.pop_back_val();
    if (group.openBranches == 0)
      forgetAll();
    for (auto &[resource, joined] : group.joined) {
      // A branch that left the resource alone still ends with the ops from before the group.
      if (const History *earlier = joined.openBranches < group.openBranches ? find(resource) : nullptr)
        llvm::append_range(joined.ops, earlier->latest());
      llvm::sort(joined.ops);
      joined.ops.erase(llvm::unique(joined.ops), joined.ops.end());
      layers.back().histories[resource] = {.writes = std::move(joined.ops), .epoch = epoch};
    }
  }

  void forgetAll() {
    layers.back().histories.clear();
    layers.back().hidesLowerLayers = true;
  }

  static void waitFor(const History &history, bool reads, Ops &before) {
    llvm::append_range(before, reads ? history.writes : history.latest());
  }

  void addPredecessors(ResourceId resource, bool reads, Ops &before) {
    const History *unknown = find(unknownResource);
    bool followsUnknown = unknown == nullptr || fetchSkipsUnknown;
    const auto waitForResource = [&](ResourceId id) {
      const History *history = find(id);
      if (history == nullptr)
        return;
      waitFor(*history, reads, before);
      if (followsUnknown)
        return;
      followsUnknown = reads ? unknown->writes.empty() || history->writeFollowsUnknownWrite
                             : (unknown->writes.empty() || history->followsUnknownWrite) &&
                                   (unknown->reads.empty() || history->followsUnknownReads);
    };
    if (resource != unknownResource)
      waitForResource(resource);
    else
      for (const ResourceId id : knownResources())

        waitForResource(id);
    if (!followsUnknown)
      waitFor(*unknown, reads, before);
  }

  void record(unsigned op, ResourceId resource, bool reads) {
    if (resource == unknownResource)
      epochOfChannelAccess.reset();
    if (resource == unknownResource && reads)
      for (auto &[id, history] : layers.back().histories)
        history.followsUnknownReads = false;
    else if (resource == unknownResource)
      forgetAll();
    History &history = change(resource);
    history.followsUnknownWrite = true;
    if (reads)
      history.reads.push_back(op);
    else
      history = {{op}, {}, true, true, true, epoch};
  }

  SmallVector<Layer, 3> layers;
  Branches branches;
  unsigned epoch = 0;
  std::optional<unsigned> epochOfChannelAccess;
  bool fetchSkipsUnknown = false;
};

} // namespace

EffectOrder::EffectOrder(FuncOp function, ModuleEffects &effects,
                         function_ref<Branches(Operation *)> branchesOf)
    : resourceAliases(std::in_place, function, effects.origins) {
  addRegion(function.getBody(), effects, branchesOf);
}

void EffectOrder::addRegion(Region &region, ModuleEffects &effects,
                            function_ref<Branches(Operation *)> branchesOf) {
  // Sends and receives are ordered apart from all else, and only the fetch waits for both kinds.
  Tracker tracker;
  Tracker channels;
  for (Operation &op : region.getOps()) {
    auto island = dyn_cast<executor::IslandOp>(op);
    if (!island || island.getWrappedOp() == nullptr || island.getWrappedOp()->getNumRegions() != 0)
      for (Region &inner : op.getRegions())
        addRegion(inner, effects, branchesOf);
    if (branchesOf) {
      const Branches branches = branchesOf(&op);
      tracker.moveTo(branches);
      channels.moveTo(branches);
    }
    Node node{&op, effects.accessesOf(&op, *resourceAliases)};
    if (node.accesses.empty())
      continue;
    const unsigned index = nodes.size();
    Accesses ordinary;
    Accesses ofChannels;
    for (const Access &access : node.accesses)
      (effects.isOnlySelfDependent(access.resource) ? ofChannels : ordinary).push_back(access);
    if (llvm::any_of(ordinary, [](const Access &access) {
          return access.resource == unknownResource && !access.onlyReads();
        }))
      ofChannels.clear();
    if (isa<executor::FetchOp>(op))
      tracker.noteFetch();
    Ops before = tracker.visit(index, ordinary);
    if (!ofChannels.empty())
      tracker.noteChannelAccess();
    llvm::append_range(before, channels.visit(index, isa<executor::FetchOp>(op) ? ordinary : ofChannels));
    llvm::sort(before);
    before.erase(llvm::unique(before), before.end());
    for (const unsigned earlier : before) {
      node.predecessors.push_back(nodes[earlier].op);
      nodes[earlier].successors.push_back(&op);
    }
    indices[&op] = index;
    nodes.push_back(std::move(node));
  }
}

const EffectOrder::Node *EffectOrder::find(Operation *op) const {
  const auto found = indices.find(op);
  return found == indices.end() ? nullptr : &nodes[found->second];
}

ArrayRef<Operation *> EffectOrder::predecessorsOf(Operation *op) const {
  const Node *node = find(op);
  return node != nullptr ? node->predecessors : ArrayRef<Operation *>();
}

ArrayRef<Operation *> EffectOrder::successorsOf(Operation *op) const {
  const Node *node = find(op);
  return node != nullptr ? node->successors : ArrayRef<Operation *>();
}

ArrayRef<Access> EffectOrder::accessesOf(Operation *op) const {
  const Node *node = find(op);
  return node != nullptr ? node->accesses : ArrayRef<Access>();
}

} // namespace bs::analysis
