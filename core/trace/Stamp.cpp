#include "core/trace/Stamp.h"

namespace bs::trace {

Location stamp(OpId id, Location plain) {
  return StampLoc::get(plain.getContext(), id, plain);
}

Location removeStamps(Location loc, SmallVectorImpl<OpId> &ids) {
  if (const OpId id = stampedId(loc)) {
    ids.push_back(id);
    return cast<StampLoc>(loc).plain();
  }
  const size_t known = ids.size();
  if (const auto fused = dyn_cast<FusedLoc>(loc)) {
    SmallVector<Location> parts;
    for (const Location part : fused.getLocations())
      parts.push_back(removeStamps(part, ids));
    return ids.size() == known ? loc : FusedLoc::get(parts, fused.getMetadata(), loc.getContext());
  }
  if (const auto call = dyn_cast<CallSiteLoc>(loc)) {
    const Location callee = removeStamps(call.getCallee(), ids);
    const Location caller = removeStamps(call.getCaller(), ids);
    return ids.size() == known ? loc : CallSiteLoc::get(callee, caller);
  }
  if (const auto name = dyn_cast<NameLoc>(loc)) {
    const Location child = removeStamps(name.getChildLoc(), ids);
    return ids.size() == known ? loc : NameLoc::get(name.getName(), child);
  }
  return loc;
}

} // namespace bs::trace
