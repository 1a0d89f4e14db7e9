#pragma once

#include "core/passes/resources/Formula.h"

namespace bs::passes {

/// Builds what `formula.op` does from reads, arithmetic and writes, and hands its uses over.
/// False, with nothing built, for an op that has no such form.
bool decompose(Formula &formula);

} // namespace bs::passes
