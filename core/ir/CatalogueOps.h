#pragma once

#include "core/ir/Mlir.h"

namespace bs::tf {

/// Registers each modelled row of the catalogue that has no class of its own.
void registerCatalogueOps(Dialect &dialect);

/// Makes an op that names its callee in `f` or `func` a `CallOpInterface`.
void attachCallInterface(RegisteredOperationName name);

/// The effect interface of a row that is not modelled: none if it is stateful, else one without effects.
void *fallbackEffectInterface(OperationName name);

/// Whether all the op's attributes are in its dictionary, and none in the properties of a C++ class.
bool hasPlainAttributes(Operation *op);

/// Turns the `<{...}>` that the parser left on catalogue ops and unregistered ops into attributes.
void spreadProperties(Operation *root);

} // namespace bs::tf
