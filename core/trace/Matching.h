#pragma once

// For modules that no pass of ours connects: TensorFlow's dumps, edited text, and other files.

#include "core/trace/StepIndex.h"

namespace bs::trace {

/// For each op of `after`, the op of `before` that it most likely is. Both belong to one context.
DenseMap<OpId, const OpRecord *> matchOps(const StepIndex &before, const StepIndex &after);

/// A module's snapshot outside of any run.
std::shared_ptr<const Step> recordAlone(OwningOpRef<ModuleOp> module);

/// The ops of `after`, each stamped with its match in `before`, as Recorder::replaceModule wants them.
OwningOpRef<ModuleOp> rebuildAsSuccessor(const Snapshot &before, const Snapshot &after);

/// Equal for the same program in one context, whatever the order of its ops and the names of its functions.
uint64_t fingerprint(const Snapshot &snapshot);

} // namespace bs::trace
