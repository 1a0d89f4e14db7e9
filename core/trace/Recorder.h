#pragma once

#include "core/trace/Changes.h"
#include "core/trace/Vocabulary.h"

#include <chrono>

namespace bs::trace {

/// Owns a module that is being changed, and takes a snapshot of it after each step.
/// Its users hold the workspace's mutex.
class Recorder {
public:
  /// Starts a run; the first `finishStep` records the input.
  explicit Recorder(OwningOpRef<ModuleOp> module);

  /// Takes up the module after the last step of `run`.
  static std::unique_ptr<Recorder> resume(const Run &run);

  ModuleOp module() { return *liveModule; }
  const Snapshot &lastSnapshot() const { return *lastStep->snapshot; }

  /// The live op with this id, as of the last snapshot.
  Operation *opWithId(OpId id) const {
    return id < ledger.entries.size() && ledger.entries[id].seenIn == ledger.searches ? ledger.entries[id].op
                                                                                      : nullptr;
  }

  /// Swaps in another module as the state after this step. Its ops descend from the stamps they carry.
  void replaceModule(OwningOpRef<ModuleOp> module);

  /// Gives an op another location, such as a new node name, and keeps its identity.
  void relocate(Operation *op, Location plain);

  /// Sends the calls of Explain.h and Shortcuts.h on this thread to this recorder, until the step ends.
  void beginStep();

  /// How the module differs from the last snapshot. It must not change between this and the step's end.
  const Changes &findChanges();

  /// Completes `step` with the snapshot, or the last one if it failed. A failed step ends the recording.
  std::shared_ptr<const Step> finishStep(Step step, std::chrono::steady_clock::time_point start);

  /// The last step with the changes made since, to take its place in the run. It ends the recording.
  std::shared_ptr<const Step> finishEdit();

  /// The op of the last snapshot that `loc` leads back to.
  OpId recordedOpAt(Location loc) const;

  // For Explain.h and Shortcuts.h.
  static Recorder *current();
  ArrayRef<Ledger::Met> opsInside(Operation *root);
  bool mayHold(StringRef name) { return vocabulary.contains(StringAttr::get(module().getContext(), name)); }
  void leaveUnchanged(Operation *root) { unchanged.insert(root); }
  void explain(Operation *op, Decision decision, Message message, Operation *cause);
  StringAttr embed(ModuleOp module);

private:
  Recorder() = default;
  void openSnapshot(OpId firstNewId);
  bool isSurelyUnchanged();
  void identifyStrangers();
  OpId identify(Operation *op);
  OpId giveNewId(Operation *op);
  const OpRecord *recordModule();
  const OpRecord *record(MutableArrayRef<Ledger::Met> ops, size_t position);
  ArrayRef<BlockRecord> recordBlocks(MutableArrayRef<Ledger::Met> ops, size_t position,
                                     const OpRecord *before);
  void giveNewIds(Operation *op, std::vector<Ledger::Met> &ops);
  const OpRecord *embeddedModuleOf(Operation *op);
  const OpRecord *recordApart(ModuleOp module, function_ref<void()> whileUnstamped = nullptr);

  OwningOpRef<ModuleOp> liveModule;
  Ledger ledger;
  Vocabulary vocabulary;
  DenseMap<StringAttr, const OpRecord *> embeddedModules;
  std::shared_ptr<const Step> lastStep;
  std::vector<std::shared_ptr<const Step>> earlierSteps; ///< They own the records that `ledger` points at.

  // The step in progress.
  std::shared_ptr<Snapshot> snapshot;
  std::vector<Reason> reasons;
  std::optional<Changes> changes;
  DenseSet<Operation *> unchanged; ///< By the pass's promise.
};

} // namespace bs::trace
