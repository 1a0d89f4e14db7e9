#include "core/trace/Shortcuts.h"

#include "core/trace/Recorder.h"

namespace bs::trace {

SmallVector<Operation *> opsAtStart(Operation *root, std::initializer_list<StringRef> names) {
  SmallVector<OperationName, 4> wanted;
  for (const StringRef name : names)
    wanted.emplace_back(name, root->getContext());
  const ArrayRef<Ledger::Met> inside = Recorder::current()->opsInside(root);
  SmallVector<const Ledger::Met *> found;
  for (const Ledger::Met &met : llvm::reverse(inside))
    if (llvm::is_contained(wanted, met.name))
      found.push_back(&met);
  llvm::stable_sort(found, [](const Ledger::Met *a, const Ledger::Met *b) { return a->end < b->end; });
  return llvm::map_to_vector(found, [](const Ledger::Met *met) { return met->op; });
}

bool mayHold(StringRef name) {
  return Recorder::current()->mayHold(name);
}

void leaveUnchanged(Operation *root) {
  Recorder::current()->leaveUnchanged(root);
}

} // namespace bs::trace
