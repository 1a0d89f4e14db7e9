#pragma once

#include "core/io/graphdef/NodeGraph.h"

namespace bs::io {

/// The types of a node's outputs as TensorFlow imports them: unranked unless the node itself tells the
/// shape. Empty entries mark unknown data types.
SmallVector<Type> outputTypesOf(const NodeGraph::Node &node, MLIRContext *context);

} // namespace bs::io
