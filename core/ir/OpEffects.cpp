#include "core/ir/OpEffects.h"

#include "core/ir/Ops.h"

namespace bs::tf {

void collectEffects(Operation *op, SmallVectorImpl<MemoryEffects::EffectInstance> &effects) {
  if (isOp(op, "tf.ReadVariableOp"))
    effects.emplace_back(MemoryEffects::Read::get(), &op->getOpOperand(0));
  else if (isOp(op, "tf.VarHandleOp"))
    effects.emplace_back(MemoryEffects::Allocate::get(), op->getResult(0));
  else
    effects.emplace_back(MemoryEffects::Write::get());
}

} // namespace bs::tf
