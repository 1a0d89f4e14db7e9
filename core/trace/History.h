#pragma once

#include "core/trace/Diff.h"

#include <functional>
#include <optional>
#include <span>

namespace bs::trace {

/// A run with what each step changed, and which ops came from which.
class History {
public:
  /// Takes the diffs of the steps that it shares with `earlier` from there.
  explicit History(Run run, const History *earlier = nullptr);

  const Run &run() const { return recorded; }

  /// What a step changed. For the input, every op counts as created.
  const Diff &changesIn(size_t step) const { return *diffs[step]; }

  /// The step that made an op; 0 for the ops of the input.
  size_t birthOf(OpId op) const;

  /// The step that removed an op.
  std::optional<size_t> deathOf(OpId op) const;
  /// Whether an op with this id was ever in the run.
  bool knows(uint64_t op) const { return op != 0 && op + 2 < firstChild.size(); }
  bool existsIn(OpId op, size_t step) const;

  /// The op as it was when it last changed, up to `step`; null for plumbing.
  const OpRecord *recordOf(OpId op, size_t step) const;

  std::vector<OpId> parentsOf(OpId op) const;
  std::vector<OpId> childrenOf(OpId op) const;

  /// What stands for `op` in `step`: itself, else its ancestors or its descendants there.
  std::vector<OpId> follow(OpId op, size_t step) const;

  /// The reasons that passes up to `step` gave for the op and for its ancestors, with the step of each.
  std::vector<std::pair<size_t, const Reason *>> reasonsFor(OpId op, size_t step) const;

private:
  std::span<const OpId> linkedTo(OpId op, bool forward) const;
  std::vector<OpId> nearest(OpId op, bool forward, const std::function<bool(OpId)> &isWanted) const;
  bool isOp(OpId op) const { return changesIn(birthOf(op)).find(op) != nullptr; }

  Run recorded;
  std::vector<std::shared_ptr<const Diff>> diffs;
  std::vector<uint32_t> firstChild; ///< Into `children`, by op.
  std::vector<OpId> children;
};

} // namespace bs::trace
