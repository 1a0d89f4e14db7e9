#include "core/trace/Diff.h"

#include "core/ir/AttrNames.h"
#include "core/trace/StepIndex.h"

namespace bs::trace {
namespace {

bool sameBesideDevice(DictionaryAttr a, DictionaryAttr b) {
  const auto besideDevice = [](DictionaryAttr attrs) {
    return llvm::make_filter_range(attrs.getValue(),
                                   [](NamedAttribute attr) { return attr.getName() != attr::device; });
  };
  return a == b || llvm::equal(besideDevice(a), besideDevice(b));
}

bool sameArgumentTypes(const OpRecord &a, const OpRecord &b) {
  return llvm::equal(a.blocks, b.blocks, [](const BlockRecord &x, const BlockRecord &y) {
    return x.argumentTypes == y.argumentTypes;
  });
}

uint8_t aspectsOf(const StepIndex &before, const OpRecord &old, const StepIndex &after, const OpRecord &now) {
  const auto sameValue = [&](ValueRef a, ValueRef b) { return before.resolve(a) == after.resolve(b); };
  const OpRecord *oldParent = before.parentOf(old);
  const OpRecord *parent = after.parentOf(now);
  uint8_t aspects = 0;
  if (&old != &now) {
    aspects |= sameBesideDevice(old.attrs, now.attrs) ? 0 : Attributes;
    aspects |= old.resultTypes == now.resultTypes && sameArgumentTypes(old, now) ? 0 : Types;
    aspects |= llvm::equal(old.operands, now.operands, sameValue) ? 0 : Inputs;
  }
  if (&old != &now || oldParent->id != parent->id)
    aspects |= before.deviceOf(old) == after.deviceOf(now) ? 0 : Device;
  if (oldParent->id != parent->id && !parent->is<ModuleOp>())
    aspects |= Place;
  else if (oldParent != parent &&
           !llvm::equal(before.islandInputsOf(old), after.islandInputsOf(now), sameValue))
    aspects |= Inputs;
  return aspects;
}

} // namespace

const Diff::Entry *Diff::find(OpId op) const {
  const auto found = llvm::partition_point(entries, [&](const Entry &entry) { return entry.op < op; });
  return found != entries.end() && found->op == op ? &*found : nullptr;
}

Change Diff::changeOf(OpId op) const {
  const Entry *entry = find(op);
  if (entry == nullptr)
    return Change::None;
  if (entry->aspects == Created || entry->aspects == Removed)
    return entry->aspects == Created ? Change::Added : Change::Removed;
  return entry->aspects == Place ? Change::Moved : Change::Changed;
}

Diff diff(const StepIndex &before, const StepIndex &after) {
  Diff result;
  if (&before.module() == &after.module())
    return result;
  // An island counts as an op only while it holds several.
  const auto counterpart = [](const StepIndex &index, const OpRecord &op) {
    const OpRecord *other = index.find(op.id);
    return other != nullptr && other != &op && isPlumbing(*other) ? nullptr : other;
  };
  for (const OpRecord *now : after.ops()) {
    const OpRecord *old = counterpart(before, *now);
    if (const uint8_t aspects = old != nullptr ? aspectsOf(before, *old, after, *now) : uint8_t{Created}) {
      result.entries.push_back({now->id, aspects, now});
      ++(old != nullptr ? result.changed : result.added);
    }
  }
  for (const OpRecord *old : before.ops())
    if (counterpart(after, *old) == nullptr) {
      result.entries.push_back({old->id, Removed, old});
      ++result.removed;
    }
  llvm::sort(result.entries, [](const Diff::Entry &a, const Diff::Entry &b) { return a.op < b.op; });
  return result;
}

} // namespace bs::trace
