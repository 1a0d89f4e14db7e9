#pragma once

#include "core/inspect/Details.h"
#include "core/ir/Mlir.h"

namespace bs::inspect {

/// An attribute for reading: shardings, topologies and compile metadata are decoded, and large values cut
/// short.
Details::Attribute describeAttribute(NamedAttribute attribute);

} // namespace bs::inspect
