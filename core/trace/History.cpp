#include "core/trace/History.h"

#include "core/trace/StepIndex.h"

#include <numeric>

namespace bs::trace {
namespace {

Diff everythingIn(const StepIndex &input) {
  Diff all;
  for (const OpRecord *op : input.ops())
    all.entries.push_back({op->id, Created, op});
  all.added = all.entries.size();
  llvm::sort(all.entries, [](const Diff::Entry &a, const Diff::Entry &b) { return a.op < b.op; });
  return all;
}

} // namespace

History::History(Run run, const History *earlier) : recorded(std::move(run)) {
  std::optional<StepIndex> before;
  for (size_t step = 0; step < recorded.steps.size(); ++step) {
    if (earlier != nullptr && step < earlier->diffs.size() &&
        earlier->recorded.steps[step] == recorded.steps[step]) {
      diffs.push_back(earlier->diffs[step]);
    } else if (step != 0 && !recorded.step(step).changed) {
      diffs.push_back(std::make_shared<Diff>());
    } else {
      if (step != 0 && !before)
        before.emplace(*recorded.step(step - 1).snapshot);
      StepIndex after(*recorded.step(step).snapshot);
      diffs.push_back(std::make_shared<Diff>(step == 0 ? everythingIn(after) : diff(*before, after)));
      before = std::move(after);
    }
  }

  const auto forEachLink = [&](const auto &visit) {
    for (const auto &step : recorded.steps)
      for (const auto [offset, parents] : llvm::enumerate(step->snapshot->parentsOfNewOps))
        for (const OpId parent : parents)
          visit(parent, step->snapshot->firstNewId + offset);
  };
  firstChild.resize(recorded.steps.back()->snapshot->idLimit() + 2);
  forEachLink([&](OpId parent, OpId) { ++firstChild[parent + 2]; });
  std::partial_sum(firstChild.begin(), firstChild.end(), firstChild.begin());
  children.resize(firstChild.back());
  forEachLink([&](OpId parent, OpId child) { children[firstChild[parent + 1]++] = child; });
}

size_t History::birthOf(OpId op) const {
  const auto born = llvm::partition_point(recorded.steps,
                                          [&](const auto &step) { return step->snapshot->idLimit() <= op; });
  return std::min<size_t>(born - recorded.steps.begin(), recorded.lastStep());
}

std::optional<size_t> History::deathOf(OpId op) const {
  for (size_t step = birthOf(op) + 1; step < diffs.size(); ++step)
    if (changesIn(step).changeOf(op) == Change::Removed)
      return step;
  return std::nullopt;
}

bool History::existsIn(OpId op, size_t step) const {
  return birthOf(op) <= step && isOp(op) && step < deathOf(op).value_or(diffs.size());
}

const OpRecord *History::recordOf(OpId op, size_t step) const {
  const size_t birth = birthOf(op);
  for (size_t at = std::clamp(step, birth, recorded.lastStep()) + 1; at-- > birth;)
    if (const Diff::Entry *entry = changesIn(at).find(op))
      return entry->record;
  return nullptr;
}

std::span<const OpId> History::linkedTo(OpId op, bool forward) const {
  if (op == 0 || op + 2 > firstChild.size() - 1)
    return {};
  if (forward)
    return std::span(children).subspan(firstChild[op], firstChild[op + 1] - firstChild[op]);
  const Snapshot &snapshot = *recorded.step(birthOf(op)).snapshot;
  const ArrayRef<OpId> parents = snapshot.parentsOfNewOps[op - snapshot.firstNewId];
  return {parents.data(), parents.size()};
}

std::vector<OpId> History::nearest(OpId op, bool forward, const std::function<bool(OpId)> &isWanted) const {
  llvm::SetVector<OpId> seen;
  seen.insert(op);
  std::vector<OpId> found;
  for (size_t next = 0; next < seen.size(); ++next)
    if (next != 0 && isWanted(seen[next]))
      found.push_back(seen[next]);
    else
      seen.insert_range(linkedTo(seen[next], forward));
  return found;
}

std::vector<OpId> History::parentsOf(OpId op) const {
  return nearest(op, false, [&](OpId other) { return isOp(other); });
}

std::vector<OpId> History::childrenOf(OpId op) const {
  return nearest(op, true, [&](OpId other) { return isOp(other); });
}

std::vector<OpId> History::follow(OpId op, size_t step) const {
  if (existsIn(op, step))
    return {op};
  std::vector<OpId> found =
      nearest(op, birthOf(op) <= step, [&](OpId other) { return existsIn(other, step); });
  // A copy stands for the op better than what was merely made on its account.
  if (const OpRecord *record = recordOf(op, step))
    std::ranges::stable_partition(found,
                                  [&](OpId other) { return recordOf(other, step)->name == record->name; });
  return found;
}

std::vector<std::pair<size_t, const Reason *>> History::reasonsFor(OpId op, size_t step) const {
  const OpRecord *record = recordOf(op, step);
  DenseSet<OpId> lineage = {op};
  // An op that took the place of a cluster or a copy of an op answers for its ancestor.
  nearest(op, false, [&](OpId ancestor) {
    const OpRecord *older = recordOf(ancestor, step);
    if (older != nullptr && record != nullptr &&
        (older->name == record->name || older->name.getStringRef().starts_with("tf_device.cluster")))
      lineage.insert(ancestor);
    return false;
  });
  std::vector<std::pair<size_t, const Reason *>> found;
  for (size_t at = 0; at <= std::min(step, recorded.lastStep()); ++at)
    for (const Reason &reason : recorded.step(at).reasons)
      if (lineage.contains(reason.op))
        found.emplace_back(at, &reason);
  return found;
}

} // namespace bs::trace
