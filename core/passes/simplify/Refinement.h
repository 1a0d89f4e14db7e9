// Making the type of a value more precise.

#pragma once

#include "core/ir/Ops.h"

namespace bs::passes {

/// Whether the shape, or what a handle holds, is not fully known.
bool canBeRefined(Type type);

/// `known` with the gaps in its shape and in what it holds filled from `other`. Its element type stays.
Type refinedBy(Type known, Type other);

/// Whether the user accepts an operand that is more precise than the type it was built with.
bool acceptsRefinedOperand(Operation *user);

/// Changes a value's type. The users that do not accept that get a cast back. Returns whether it changed.
bool setRefinedType(Value value, Type type);

/// The one static type of all the items that are put in a new list, if its uses show that; else null.
RankedTensorType itemTypeOfList(Operation *creator);

} // namespace bs::passes
