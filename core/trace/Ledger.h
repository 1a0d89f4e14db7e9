#pragma once

#include "core/trace/Snapshot.h"
#include "core/trace/Stamp.h"

namespace bs::trace {

/// Which live op has which id, and its last record.
struct Ledger {
  struct Entry {
    Operation *op = nullptr; ///< May dangle once the op is gone.
    const OpRecord *record = nullptr;
    uint32_t seenIn = 0;        ///< The last search that met the op.
    uint32_t position : 30 = 0; ///< In `order`.
    uint32_t isSame : 1 = 0;    ///< That search found it, and all inside it, as its record has it.
    uint32_t isRetyped : 1 = 0; ///< That search found other types on its results or block arguments.
  };

  /// Whether `op` is the one that had its stamp in this search or later. Its name tells it from a
  /// replacement that took both its location and its memory.
  static bool owns(Operation *op, const Entry &entry, uint32_t search) {
    return entry.op == op && entry.seenIn >= search &&
           (entry.record == nullptr || entry.record->name == op->getName());
  }

  /// Whether the last search missed an op that the one before it met.
  bool wasJustLost(OpId id) const {
    return entries[id].seenIn + 1 == searches && entries[id].record != nullptr;
  }

  Entry &entryOf(Operation *op) { return entries[stampedId(op->getLoc())]; }

  std::vector<Entry> entries = {{}}; ///< By id.
  uint32_t searches = 1;

  /// The ops as the last search met them, so that the next can fetch their memory ahead of need.
  struct Met {
    const Operation *op;
    const void *stamp;
    OpId id;
  };
  std::vector<Met> order;
  std::vector<Met> spareOrder;
};

DictionaryAttr allAttributes(Operation *op);
ValueRef refTo(Value value);
SmallVector<uint32_t, 2> successorsOf(Operation *op);

} // namespace bs::trace
