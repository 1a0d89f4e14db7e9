#pragma once

#include "core/ir/Ops.h"

namespace bs::passes {

/// Replaces `islands` by one at the place of `position`, which is among them. Their ops keep this order.
/// Outputs that nothing outside uses are dropped.
executor::IslandOp mergeIslands(ArrayRef<executor::IslandOp> islands, Operation *position);

} // namespace bs::passes
