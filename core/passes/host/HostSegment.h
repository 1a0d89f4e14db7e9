#pragma once

#include "core/ir/Ops.h"

namespace bs::passes {

/// Host ops of one block that share one round trip. Usually that is a single op; a value of unknown shape
/// cannot be sent to the TPU and back, so the ops that pass one on stay together.
struct HostSegment {
  SetVector<Operation *> ops;

  bool hasDynamicResults() const;
  /// What the TPU must send.
  SetVector<Value> inputs(Operation *cluster) const;
  /// What the host must send back. Results that the cluster only returns go to `returned` instead.
  SetVector<Value> outputs(SmallVectorImpl<Value> *returned = nullptr) const;
  /// Whether no later host op has to join.
  bool isComplete() const;
  /// The segment as a function, from which the compiler infers the shapes of the outputs.
  StringAttr asModule(ArrayRef<Value> inputs, ArrayRef<Value> outputs) const;
};

bool hasDynamicResults(Operation *op);
bool hasDynamicOperands(Operation *op);

} // namespace bs::passes
