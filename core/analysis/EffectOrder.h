#pragma once

#include "core/analysis/SideEffects.h"

namespace bs::analysis {

/// For each group of parallel branches that an op is in, such as "r0" or "p2", its branch. Sorted by group.
using Branches = SmallVector<std::pair<StringRef, StringRef>, 2>;

/// Which ops of a function must stay in order because of their side effects. Only ops of one region
/// are ordered, and an edge that follows from others is mostly left out.
class EffectOrder {
public:
  /// An order in which no op has effects.
  EffectOrder() = default;
  /// Ops in different branches of one group, according to `branchesOf`, are not ordered.
  EffectOrder(FuncOp function, ModuleEffects &effects, function_ref<Branches(Operation *)> branchesOf = {});

  /// Both lists are in program order.
  ArrayRef<Operation *> predecessorsOf(Operation *op) const;
  ArrayRef<Operation *> successorsOf(Operation *op) const;

  /// What `op` and the ops inside it do to resources.
  ArrayRef<Access> accessesOf(Operation *op) const;

  const ResourceAliases &aliases() const { return *resourceAliases; }

private:
  struct Node {
    Operation *op;
    Accesses accesses;
    SmallVector<Operation *, 2> predecessors = {};
    SmallVector<Operation *, 2> successors = {};
  };

  void addRegion(Region &region, ModuleEffects &effects, function_ref<Branches(Operation *)> branchesOf);
  const Node *find(Operation *op) const;

  std::optional<ResourceAliases> resourceAliases;
  std::vector<Node> nodes; ///< Only the ops that have effects.
  DenseMap<Operation *, unsigned> indices;
};

} // namespace bs::analysis
