#pragma once

#include "core/ir/Ops.h"

namespace bs::passes {

struct Callee {
  int64_t size = 0;
  SmallVector<Operation *> callees; ///< Once for each op that refers to them.
  unsigned waitingFor = 0;          ///< Users in functions that are not ordered yet.
  double copies = 0;
  SmallVector<Operation *> users;
};
using CallGraph = MapVector<Operation *, Callee>;

/// Visits each op below `function` once for each distinct function that it refers to.
void forEachUse(Operation *function, SymbolTable &table, function_ref<void(Operation *, Operation *)> visit,
                int64_t *size = nullptr);

CallGraph callGraphOf(ModuleOp module, SymbolTable &table);

/// Callers come before their callees. Functions in or below a cycle are left out.
SmallVector<Operation *> callersFirst(CallGraph &graph);

/// Refuses a module that would be too large with its calls written out. `callersFirst` must have run.
LogicalResult checkExpansion(ModuleOp module, const CallGraph &graph);

} // namespace bs::passes
