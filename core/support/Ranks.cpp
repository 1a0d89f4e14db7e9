#include "core/support/Ranks.h"

#include <algorithm>
#include <numeric>

namespace bs {

std::vector<uint32_t> longestPathRanks(size_t count, std::span<const Arc> arcs) {
  std::vector<uint32_t> waitsFor(count);
  std::vector<uint32_t> firstTarget(count + 2);
  for (const auto &[from, to] : arcs) {
    waitsFor[to] += from != to ? 1 : 0;
    ++firstTarget[from + 2];
  }
  std::partial_sum(firstTarget.begin(), firstTarget.end(), firstTarget.begin());
  std::vector<uint32_t> targets(arcs.size());
  for (const auto &[from, to] : arcs)
    targets[firstTarget[from + 1]++] = to;

  std::vector<uint32_t> ranks(count);
  std::vector<bool> isQueued(count);
  std::vector<uint32_t> queue;
  const auto enqueue = [&](uint32_t item) {
    isQueued[item] = true;
    queue.push_back(item);
  };
  for (uint32_t item = 0; item < count; ++item)
    if (waitsFor[item] == 0)
      enqueue(item);
  for (uint32_t next = 0, lowest = 0; next < count; ++next) {
    for (; next == queue.size(); ++lowest)
      if (!isQueued[lowest])
        enqueue(lowest);
    const uint32_t item = queue[next];
    const auto ownTargets =
        std::span(targets).subspan(firstTarget[item], firstTarget[item + 1] - firstTarget[item]);
    for (const uint32_t target : ownTargets)
      if (isQueued[target] && target != item)
        ranks[item] = std::max(ranks[item], ranks[target] + 1);
    for (const uint32_t target : ownTargets)
      if (!isQueued[target]) {
        ranks[target] = std::max(ranks[target], ranks[item] + 1);
        if (--waitsFor[target] == 0)
          enqueue(target);
      }
  }
  return ranks;
}

} // namespace bs
