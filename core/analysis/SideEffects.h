#pragma once

// What each op does to which resource. EffectOrder.h turns that into an order of ops.

#include "core/analysis/ResourceAliases.h"

namespace bs::analysis {

/// TensorFlow's first guess: false if the op declares that it has no effect, or says `is_stateless`.
bool mayHaveSideEffect(Operation *op);

struct Access {
  static constexpr uint8_t allocate = 1, free = 2, read = 4, write = 8, any = 15;

  ResourceId resource = unknownResource;
  uint8_t kinds = any;

  bool onlyReads() const { return kinds == read; }
  bool onlyAllocates() const { return kinds == allocate; }
};

/// Sorted by resource, with one entry for each.
using Accesses = SmallVector<Access, 4>;

/// Remembers what it learns about functions, so use one for a whole module, until functions change.
class ModuleEffects {
public:
  ModuleEffects() : origins(symbols) {}

  /// What `op` and the ops inside it do. `aliases` is for the function that holds it.
  Accesses accessesOf(Operation *op, const ResourceAliases &aliases);

  /// Sends and receives wait only for each other, and not for ops with unknown effects.
  bool isOnlySelfDependent(ResourceId resource) const { return selfDependent.contains(resource); }

  /// Whether the function and all that it calls have no effect but assertions.
  bool isPure(FuncOp function);

  SymbolTableCollection symbols;
  ValueOrigins origins;

private:
  void collect(Operation *op, const ResourceAliases &aliases, Accesses &accesses);
  void collectWithoutHandles(Operation *op, Accesses &accesses);
  void collectWithoutHandles(Region &region, Accesses &accesses);
  const Accesses &accessesWithoutHandles(FuncOp function);
  bool callsPureFunctions(Operation *op);

  DenseMap<Operation *, Accesses> ofFunctions;
  DenseMap<Operation *, bool> purity;
  StringMap<ResourceId> statesWithoutHandle;
  DenseSet<ResourceId> selfDependent;
  int depth = 0;
};

} // namespace bs::analysis
