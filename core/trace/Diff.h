#pragma once

#include "core/trace/Run.h"

namespace bs::trace {

struct OpRecord;
class StepIndex;

/// The ways in which an op can differ between two steps.
enum Aspect : uint8_t {
  Created = 1,
  Removed = 2,
  Attributes = 4,
  Types = 8,
  Device = 16,
  Inputs = 32,
  Place = 64, ///< It is inside another op.
};

enum class Change : uint8_t { None, Added, Removed, Changed, Moved };

/// What differs between two steps of a run. Islands around one op, and terminators, do not count as ops.
struct Diff {
  struct Entry {
    OpId op;
    uint8_t aspects;
    const OpRecord *record; ///< In the second step, unless it was removed.
  };

  std::vector<Entry> entries; ///< Sorted by op.
  size_t added = 0;
  size_t removed = 0;
  size_t changed = 0; ///< Moved ops included.

  const Entry *find(OpId op) const;
  Change changeOf(OpId op) const;
};

Diff diff(const StepIndex &before, const StepIndex &after);

} // namespace bs::trace
