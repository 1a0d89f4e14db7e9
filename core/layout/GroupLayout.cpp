// The children go into rows, with a row above and one below for the places where wires cross the frame.
// A wire gets a waypoint in each row that it passes. Graphviz orders and places the children and the
// waypoints; wires then bend only in the gaps between rows, where there are no boxes.

#include "core/layout/GroupLayout.h"

#include "core/layout/Layers.h"
#include "core/support/Ranks.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace bs::layout {
namespace {

constexpr double gapBetweenBoxes = 14;
constexpr double waypointWidth = 6;
constexpr double leastRowGap = 20;
constexpr double leastFrameGap = 7;
constexpr double mostRowGap = 72;

class GroupLayouter {
public:
  explicit GroupLayouter(Group &group) : group(group), count(group.children.size()) {}

  void run() {
    assignRows();
    for (const Group::Wire &wire : group.wires)
      routes.push_back(addWaypoints(wire));
    const bool isTrivial = layers.ties.empty() || count == 1;
    if (group.isRow || isTrivial || !placeWithGraphviz(layers))
      placePlainly(layers, group.isRow || isTrivial ? count : 0);
    removeOverlaps(layers);
    placeRows();
    spreadFreeEnds();
    for (size_t wire = 0; wire < routes.size(); ++wire)
      group.paths.push_back(pathOf(group.wires[wire], routes[wire]));
  }

private:
  struct Route {
    std::vector<uint32_t> items; ///< From start to end.
    bool goesBack = false;
    double startX = 0;
    double endX = 0;
  };

  void assignRows() {
    std::vector<Arc> arcs;
    for (const Group::Wire &wire : group.wires)
      if (wire.from.child != Group::frame && wire.to.child != Group::frame)
        arcs.emplace_back(wire.from.child, wire.to.child);
    std::vector<uint32_t> ranks = longestPathRanks(count, arcs);
    pullDownToUsers(ranks, arcs);
    if (!group.isRow)
      wrapLoners(ranks, arcs);
    for (uint32_t child = 0; child < count; ++child)
      layers.items.push_back({ranks[child] + 1, group.children[child].width + gapBetweenBoxes});
    layers.rowCount = (ranks.empty() ? 0 : std::ranges::max(ranks)) + 3;
  }

  /// A child with more wires out than in moves down, which shortens them.
  void pullDownToUsers(std::vector<uint32_t> &ranks, const std::vector<Arc> &arcs) const {
    std::vector<int> pull(count + 1);
    std::set<std::pair<uint32_t, uint32_t>> counted;
    for (const Group::Wire &wire : group.wires)
      if (!wire.isWeak) {
        pull[std::min<size_t>(wire.from.child, count)] +=
            counted.emplace(wire.from.child, wire.bundle).second ? 1 : 0;
        --pull[std::min<size_t>(wire.to.child, count)];
      }
    std::vector<std::vector<uint32_t>> below(count);
    for (const auto &[from, to] : arcs)
      if (ranks[from] < ranks[to])
        below[from].push_back(to);
      else
        below[to].push_back(from);
    std::vector<uint32_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](uint32_t child) { return ranks[child]; });
    for (const uint32_t child : order)
      if (pull[child] >= 0 && !below[child].empty())
        ranks[child] =
            ranks[*std::ranges::min_element(below[child], {}, [&](uint32_t user) { return ranks[user]; })] -
            1;
  }

  /// Children that no sibling is wired to would make one long row.
  void wrapLoners(std::vector<uint32_t> &ranks, const std::vector<Arc> &arcs) const {
    std::vector<bool> isWired(count);
    for (const auto &[from, to] : arcs)
      isWired[from] = isWired[to] = true;
    const auto loners = static_cast<double>(std::ranges::count(isWired, false));
    const uint32_t depth = arcs.empty() ? 1 : std::ranges::max(ranks) + 1;
    const auto perRow = static_cast<uint32_t>(depth > 2 ? std::ceil(loners / depth)
                                                        : std::max(4.0, std::ceil(std::sqrt(loners))));
    for (uint32_t child = 0, seen = 0; child < count; ++child)
      if (!isWired[child])
        ranks[child] = seen++ / perRow;
  }

  uint32_t waypoint(uint32_t bundle, uint32_t row, bool goesBack) {
    const auto [found, isNew] = waypoints.try_emplace({bundle, row, goesBack}, layers.items.size());
    if (isNew)
      layers.items.push_back({row, waypointWidth});
    return found->second;
  }

  void tie(Layers::Tie tie, bool isWeak) {
    const int ends = (tie.upper >= count ? 1 : 0) + (tie.lower >= count ? 1 : 0);
    tie.weight = (ends == 2 ? 4 : 1) * (isWeak ? 1 : 3);
    if (tied.emplace(tie.upper, tie.lower, std::lround(tie.upperOffset), std::lround(tie.lowerOffset)).second)
      layers.ties.push_back(tie);
  }

  Route addWaypoints(const Group::Wire &wire) {
    const uint32_t first =
        wire.from.child != Group::frame ? wire.from.child : waypoint(wire.bundle, 0, false);
    const uint32_t last =
        wire.to.child != Group::frame ? wire.to.child : waypoint(wire.bundle, layers.rowCount - 1, false);
    const uint32_t firstRow = layers.items[first].row;
    const uint32_t lastRow = layers.items[last].row;
    Route route{{first}, lastRow <= firstRow};
    if (route.goesBack) {
      for (uint32_t row = firstRow + 1; row-- > lastRow;)
        route.items.push_back(waypoint(wire.bundle, row, true));
      for (size_t at = 2; at < route.items.size(); ++at)
        tie({route.items[at], route.items[at - 1]}, true);
      if (lastRow < firstRow) {
        tie({route.items[2], first}, true);
        tie({last, route.items[route.items.size() - 2]}, true);
      }
      route.items.push_back(last);
      return route;
    }
    for (uint32_t row = firstRow + 1; row <= lastRow; ++row) {
      const uint32_t next = row == lastRow ? last : waypoint(wire.bundle, row, false);
      tie({route.items.back(), next, row == firstRow + 1 ? wire.from.offset.value_or(0) : 0,
           row == lastRow ? wire.to.offset.value_or(0) : 0},
          wire.isWeak);
      route.items.push_back(next);
    }
    return route;
  }

  /// A gap grows with the farthest sideways step in it, so that no wire runs flat.
  void placeRows() {
    double left = layers.items.empty() ? 0 : HUGE_VAL;
    for (const Layers::Item &item : layers.items)
      left = std::min(left, item.x - item.width / 2);
    for (Layers::Item &item : layers.items) {
      item.x -= left;
      group.width = std::max(group.width, item.x + item.width / 2);
    }
    heights.resize(layers.rowCount);
    for (uint32_t child = 0; child < count; ++child)
      heights[layers.items[child].row] =
          std::max(heights[layers.items[child].row], group.children[child].height);
    std::vector<double> gaps(layers.rowCount, leastRowGap);
    gaps.front() = gaps[layers.rowCount - 2] = leastFrameGap;
    for (const Layers::Tie &tie : layers.ties) {
      const double step =
          layers.items[tie.upper].x + tie.upperOffset - layers.items[tie.lower].x - tie.lowerOffset;
      double &gap = gaps[layers.items[tie.upper].row];
      gap = std::clamp(10 + 1.9 * std::sqrt(std::abs(step)), gap, mostRowGap);
    }
    for (const Route &route : routes)
      if (route.goesBack)
        for (const uint32_t row :
             {layers.items[route.items.front()].row, layers.items[route.items.back()].row - 1})
          gaps[row] = std::max(gaps[row], leastRowGap + 6);
    for (uint32_t row = 0; row < layers.rowCount; ++row) {
      tops.push_back(group.height);
      group.height += row + 1 < layers.rowCount ? heights[row] + gaps[row] : 0;
    }
    for (uint32_t child = 0; child < count; ++child) {
      const Layers::Item &item = layers.items[child];
      Rect &box = group.children[child];
      box.height = group.isRow ? heights[item.row] : box.height;
      box.x = item.x - box.width / 2;
      box.y = tops[item.row] + (heights[item.row] - box.height) / 2;
    }
  }

  /// Wires that may meet a box anywhere take places in the order in which they arrive.
  void spreadFreeEnds() {
    std::map<std::pair<uint32_t, bool>, std::map<std::pair<double, uint32_t>, std::vector<double *>>>
        freeEnds;
    for (size_t at = 0; at < routes.size(); ++at) {
      const Group::Wire &wire = group.wires[at];
      Route &route = routes[at];
      route.startX = layers.items[route.items.front()].x + wire.from.offset.value_or(0);
      route.endX = layers.items[route.items.back()].x + wire.to.offset.value_or(0);
      const uint32_t previous = route.items[route.items.size() - 2];
      const double arrival = route.items.size() == 2 ? route.startX : layers.items[previous].x;
      if (wire.to.child != Group::frame && !wire.to.offset)
        freeEnds[{wire.to.child, false}][{arrival, wire.bundle}].push_back(&route.endX);
      if (wire.from.child != Group::frame && !wire.from.offset && wire.isWeak)
        route.startX += group.children[wire.from.child].width * 0.3;
    }
    for (const auto &[side, ends] : freeEnds) {
      const Rect &box = group.children[side.first];
      const double step = std::min(box.width / static_cast<double>(ends.size() + 1), 16.0);
      double lowest = box.x + step;
      for (size_t left = ends.size(); const auto &[arrival, targets] : ends) {
        const double x =
            std::min(std::max(arrival.first, lowest), box.x + box.width - step * static_cast<double>(left--));
        lowest = x + step;
        for (double *target : targets)
          *target = x;
      }
    }
  }

  std::vector<Point> pathOf(const Group::Wire &wire, const Route &route) const {
    std::vector<Point> path;
    const auto rowOf = [&](uint32_t item) { return layers.items[item].row; };
    if (wire.from.child != Group::frame)
      path.push_back(
          {route.startX, group.children[wire.from.child].y + group.children[wire.from.child].height});
    path.push_back({route.startX, tops[rowOf(route.items.front())] + heights[rowOf(route.items.front())]});
    for (size_t at = 1; at + 1 < route.items.size(); ++at) {
      const Layers::Item &item = layers.items[route.items[at]];
      const double top = tops[item.row];
      path.push_back({item.x, route.goesBack ? top + heights[item.row] : top, route.goesBack});
      path.push_back({item.x, route.goesBack ? top : top + heights[item.row], route.goesBack});
    }
    path.push_back({route.endX, tops[rowOf(route.items.back())]});
    if (wire.to.child != Group::frame)
      path.push_back({route.endX, group.children[wire.to.child].y});
    return path;
  }

  Group &group;
  const size_t count;
  Layers layers;
  std::vector<Route> routes;
  std::map<std::tuple<uint32_t, uint32_t, bool>, uint32_t> waypoints;
  std::set<std::tuple<uint32_t, uint32_t, long, long>> tied;
  std::vector<double> tops;
  std::vector<double> heights;
};

} // namespace

void layOutGroup(Group &group) {
  GroupLayouter(group).run();
}

} // namespace bs::layout
