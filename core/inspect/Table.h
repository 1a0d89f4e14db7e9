#pragma once

#include "core/graph/StepGraph.h"
#include "core/support/Message.h"

#include <optional>

namespace bs::inspect {

/// Rows of text for a panel. A row may stand for nodes of the graph.
struct Table {
  struct Row {
    std::vector<Message> cells;
    std::vector<graph::Key> keys = {};
    std::optional<size_t> step = {}; ///< Where those nodes are, if not in the current step.
    bool standsOut = false;
  };
  std::vector<const char *> headings;
  std::vector<Row> rows = {};
};

/// "12.0 KiB".
std::string bytesText(int64_t bytes);

/// Each cluster's inputs, outputs and variables, and how they are shared among replicas and cores.
Table boundaryOf(const graph::StepGraph &graph);

/// The sends and receives between hosts and TPUs, paired by their keys.
Table transfersOf(const graph::StepGraph &graph);

} // namespace bs::inspect
