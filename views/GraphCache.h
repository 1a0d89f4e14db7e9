#pragma once

#include "core/graph/StepGraph.h"

#include <deque>
#include <future>

namespace bs::views {

/// The graphs of the last few steps, and of those that are likely to come next. One thread uses it at a time.
class GraphCache {
public:
  using Graph = std::shared_future<std::shared_ptr<const graph::StepGraph>>;

  /// Starts to build the graph on a thread of its own, unless it is known.
  Graph request(const trace::Run &run, size_t step);

  /// Requests what the next two steps that change something need, before or after `step`.
  void prepare(const trace::Run &run, size_t step, bool forwards);

private:
  std::deque<std::pair<const trace::Snapshot *, Graph>> m_graphs;
};

} // namespace bs::views
