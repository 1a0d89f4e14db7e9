#pragma once

#include "core/trace/Snapshot.h"
#include "core/trace/Stamp.h"

namespace bs::trace {

/// Which live op has which id, and its last record.
struct Ledger {
  struct Entry {
    Operation *op = nullptr; ///< May dangle once the op is gone.
    const OpRecord *record = nullptr;
    uint32_t seenIn = 0;            ///< The last search that met the op.
    uint32_t position : 29 = 0;     ///< In `order`.
    uint32_t isSame : 1 = 0;        ///< That search found it, and all inside it, as its record has it.
    uint32_t isRetyped : 1 = 0;     ///< That search found other types on its results or block arguments.
    uint32_t keepsOperands : 1 = 0; ///< That search found the operands as its record has them.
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

  /// An op in a list of a whole module, outer ops first.
  struct Met {
    Operation *op;
    OperationName name;
    Location stamp;
    OpId id;      ///< 0 for a stranger, until it is recorded.
    uint32_t end; ///< The position after the ops inside it.
  };
  std::vector<Met> order; ///< As the last search met them.
  std::vector<Met> spareOrder;

  /// A large module does not fit in the cache, so this fetches the ops that come soon, and their records.
  void prefetchAfter(ArrayRef<Met> ops, size_t position) const {
    constexpr size_t opsInCache = 16'000;
    constexpr size_t stage = 5;
    constexpr ptrdiff_t line = 64;
    if (ops.size() < opsInCache || position + 3 * stage >= ops.size())
      return;
    __builtin_prefetch(&entries[ops[position + 3 * stage].id]);
    const Met &soon = ops[position + 2 * stage];
    for (const ptrdiff_t offset : {-line / 4, line / 2, 3 * line / 2, 5 * line / 2})
      __builtin_prefetch(reinterpret_cast<const char *>(soon.op) + offset);
    __builtin_prefetch(soon.stamp.getAsOpaquePointer());
    if (const OpRecord *record = entries[soon.id].record) {
      __builtin_prefetch(record);
      __builtin_prefetch(&record->successors);
    }
    if (const OpRecord *record = entries[ops[position + stage].id].record) {
      __builtin_prefetch(record->operands.data());
      __builtin_prefetch(record->resultTypes.data());
    }
  }
};

DictionaryAttr allAttributes(Operation *op);
ValueRef refTo(Value value);
SmallVector<uint32_t, 2> successorsOf(Operation *op);

} // namespace bs::trace
