#pragma once

// The phases of buildStepGraph, in order.

#include "core/graph/StepGraph.h"

namespace bs::graph {

/// Nodes for the ops, whose parents are the groups for their regions, and the edges between them.
void addNodesAndEdges(StepGraph &graph);

/// Finds each execute op's core, and the split and concat trees around it.
void traceCoreRoutes(StepGraph &graph);

/// Divides each region by cluster mark, replica, name scope and structure, until every group is small, and
/// lists each group's children.
void groupSiblings(StepGraph &graph);

/// Points the nodes of equal replicas at those of the first.
void findTwins(StepGraph &graph);

} // namespace bs::graph
