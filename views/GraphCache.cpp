#include "views/GraphCache.h"

#include <algorithm>

namespace bs::views {

GraphCache::Graph GraphCache::request(const trace::Run &run, size_t step) {
  constexpr size_t capacity = 5;
  // A step that changed nothing has the graph of the one before.
  while (step > 0 && !run.step(step).changed && run.step(step).unreadText.empty() &&
         run.step(step - 1).unreadText.empty())
    --step;
  const trace::Snapshot *snapshot = run.step(step).snapshot.get();
  const auto found = std::ranges::find(m_graphs, snapshot, [](const auto &entry) { return entry.first; });
  if (found != m_graphs.end())
    std::rotate(m_graphs.begin(), found, found + 1);
  else
    m_graphs.emplace_front(snapshot,
                           std::async(std::launch::async, graph::buildStepGraph, run.upTo(step), step));
  m_graphs.resize(std::min(m_graphs.size(), capacity));
  return m_graphs.front().second;
}

void GraphCache::prepare(const trace::Run &run, size_t step, bool forwards) {
  const size_t direction = forwards ? 1 : -1;
  int left = 2;
  for (size_t next = step + direction; left > 0 && next <= run.lastStep(); next += direction)
    if (run.step(next).changed) {
      // A step is shown beside the one before it.
      request(run, forwards ? next : next - 1);
      --left;
    }
}

} // namespace bs::views
