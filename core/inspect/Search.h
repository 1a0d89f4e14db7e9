#pragma once

#include "core/graph/StepGraph.h"
#include "core/support/Result.h"
#include "core/trace/History.h"

namespace bs::inspect {

/// The ops that a query matches, in the order of the text. Each word is a regular expression, which must
/// match the name or the op, or else what its prefix names: name:, op:, attr:, type: or device:.
/// A TensorFlow error message finds the node that it names.
Result<std::vector<graph::Key>> search(const graph::StepGraph &graph, const std::string &query);

/// The nodes within `depth` edges of `start`, along or against them.
std::vector<graph::Key> neighbourhood(const graph::StepGraph &graph, const std::vector<graph::Key> &start,
                                      bool forward, int depth);

/// The nodes on all paths between two, in either direction.
std::vector<graph::Key> pathsBetween(const graph::StepGraph &graph, graph::Key a, graph::Key b);

/// Stops when one op, or any op that a query matches, changes in one of the `aspects`.
struct Watch {
  trace::OpId op = 0;
  std::string query = {};
  uint8_t aspects = trace::Created | trace::Removed | trace::Attributes | trace::Types | trace::Device;
};

/// The ops that set a watch off in a step.
std::vector<trace::OpId> hitsOf(const Watch &watch, const trace::History &history, size_t step);

} // namespace bs::inspect
