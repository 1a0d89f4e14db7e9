#pragma once

#include "core/graph/Picture.h"

namespace bs::graph {

/// Fills in the texts, chips and ports of a node's box.
void describeBox(const StepGraph &graph, NodeId node, const trace::Diff &diff, Box &box);

/// The heading of a node, as its box and the breadcrumb show it.
Message titleOf(const StepGraph &graph, NodeId node);

} // namespace bs::graph
