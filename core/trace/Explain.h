#pragma once

// What passes tell the recorder. Lineage needs no call: a new op descends from the ops whose
// locations it takes, so give it the location of the op it stands for, or a fused one for several.

#include "core/ir/Mlir.h"
#include "core/support/Message.h"
#include "core/trace/Decision.h"

namespace bs::trace {

/// Records why `op` is where it is. `cause` is the op that pulled it along or annotated it, if any.
void explain(Operation *op, Decision decision, Message reason, Operation *cause = nullptr);

/// Prints a module that goes into a string attribute such as `mlir_module`, and records its ops so
/// that they keep their history. It may hold ops that are borrowed from the module in hand.
StringAttr embedModule(ModuleOp module);

} // namespace bs::trace
