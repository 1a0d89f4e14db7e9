#pragma once

#include "core/analysis/EffectOrder.h"

namespace bs::passes {

/// The ops between the first and the last of `group` that must run after one of its ops, by data or by
/// side effects, in program order. `group` is in program order too, and in one block. Ops that must
/// also run before one of its ops go to `cyclic` instead.
SmallVector<Operation *> dependentsWithin(ArrayRef<Operation *> group, const analysis::EffectOrder &order,
                                          SmallVectorImpl<Operation *> &cyclic);

} // namespace bs::passes
