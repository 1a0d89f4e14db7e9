#pragma once

#include "core/trace/Snapshot.h"

namespace bs::trace {

/// The only op in an island or launch that returns exactly that op's results, else null.
const OpRecord *wrappedOpOf(const OpRecord &wrapper);

/// Whether the op only spells structure: a module, a graph, an island around one op, or a terminator.
bool isPlumbing(const OpRecord &op);

/// Look-ups in one snapshot, which see through its plumbing.
class StepIndex {
public:
  explicit StepIndex(const Snapshot &snapshot);

  const OpRecord &module() const { return *root; }
  const OpRecord *find(OpId id) const { return id < entries.size() ? entries[id].record : nullptr; }
  const OpRecord *parentOf(const OpRecord &op) const { return find(entries[op.id].parent); }

  /// The nearest op around `op` with this name, or null.
  const OpRecord *enclosing(const OpRecord &op, StringRef name) const;

  /// All ops but the plumbing, in the order of the text.
  ArrayRef<const OpRecord *> ops() const { return ordered; }

  /// Where a value is computed, inside whatever islands, launches, clusters and replicates return it.
  /// The control result of an island around one op becomes the result after that op's last.
  ValueRef resolve(ValueRef value) const;

  Type typeOf(ValueRef value) const;
  bool isControl(ValueRef value) const;

  /// The op that computes a value; null for a block argument.
  const OpRecord *producerOf(ValueRef value) const;

  /// The operands of the island around `op`, which are its control inputs.
  ArrayRef<ValueRef> islandInputsOf(const OpRecord &op) const;

  /// The `device` attribute of the op, else that of the launch around it.
  StringRef deviceOf(const OpRecord &op) const;

  /// The function with this name in the module around `user`, or null.
  const OpRecord *findFunction(const OpRecord &user, StringRef name) const;

private:
  struct Entry {
    const OpRecord *record = nullptr;
    OpId parent = 0;
  };

  void add(const OpRecord &op, OpId parent);

  const OpRecord *root;
  std::vector<Entry> entries; ///< By id.
  std::vector<const OpRecord *> ordered;
  DenseMap<std::pair<OpId, StringRef>, const OpRecord *> functions;
};

} // namespace bs::trace
