#pragma once

#include "core/trace/Snapshot.h"
#include "core/trace/Stamp.h"

namespace bs::trace {

/// Which live op has which id, and its last record.
struct Ledger {
  struct Entry {
    Operation *op = nullptr; ///< May dangle once the op is gone.
    const OpRecord *record = nullptr;
    uint32_t seenIn = 0;    ///< The last search that met the op.
    bool isSame = false;    ///< That search found it, and all inside it, as its record has it.
    bool isRetyped = false; ///< That search found other types on its results or block arguments.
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
};

DictionaryAttr allAttributes(Operation *op);
ValueRef refTo(Value value);
SmallVector<uint32_t, 2> successorsOf(Operation *op);

} // namespace bs::trace
