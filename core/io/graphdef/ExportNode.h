#pragma once

#include "core/io/graphdef/AttrValues.h"
#include "core/support/Result.h"

namespace bs::io {

/// Fills in the op, device and attributes of the node for `op`, with those that its types imply.
Result<> describeNode(Operation *op, proto::NodeDef &node);

/// How a function's nodes name this result of `op`: "output name:position".
std::string portInFunction(Operation *op, unsigned result);

/// Adds what the IR does not hold from the node that `node` was read from.
void restoreDropped(const proto::NodeDef &original, bool isUnchanged, proto::NodeDef &node);

} // namespace bs::io
