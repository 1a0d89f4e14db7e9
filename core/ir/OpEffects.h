#pragma once

#include "core/ir/Mlir.h"

namespace bs::tf {

/// The memory effects of a catalogue op that has `OpFlag::HasEffects` and is not pure.
/// MLIR's CSE and dead-code removal see them through `MemoryEffectOpInterface`.
void collectEffects(Operation *op, SmallVectorImpl<MemoryEffects::EffectInstance> &effects);

} // namespace bs::tf
