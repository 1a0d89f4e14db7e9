#pragma once

// While passes run, each op's location is wrapped in a stamp that holds its id. Passes hand locations
// on to the ops they create, so a new op's location tells which ops it came from.

#include "core/ir/StampLoc.h"
#include "core/trace/Run.h"

namespace bs::trace {

Location stamp(OpId id, Location plain);

/// The id if `loc` is exactly a stamp, else 0.
inline OpId stampedId(Location loc) {
  const auto stamp = dyn_cast<StampLoc>(loc);
  return stamp ? stamp.id() : 0;
}

/// `loc` without the stamps in it, whose ids are added to `ids`.
Location removeStamps(Location loc, SmallVectorImpl<OpId> &ids);

} // namespace bs::trace
