#pragma once

#include "core/passes/simplify/KnownValues.h"

namespace bs::passes {

/// Refines the results of a `tf` op that has no regions and calls no function. Returns whether a type
/// changed.
bool inferFromOperands(Operation *op, KnownValues &values);

/// Whether the op learns its type from its users, which come later.
bool looksAhead(Operation *op);

} // namespace bs::passes
