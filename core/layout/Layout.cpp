// Open groups are laid out from the inside out. A connection is a chain of wires: out through each frame
// around its start, across the group that holds both ends, and in through each frame around its end.

#include "core/layout/Layout.h"

#include "core/layout/GroupLayout.h"

#include <algorithm>
#include <map>

namespace bs::layout {
namespace {

constexpr double framePadding = 4;

class Nester {
public:
  Nester(const std::vector<Shape> &shapes, const std::vector<Connection> &connections)
      : shapes(shapes), connections(connections), frames(shapes.size()), chains(connections.size()) {}

  Geometry run() {
    geometry.shapes.resize(shapes.size());
    for (uint32_t shape = 1; shape < shapes.size(); ++shape) {
      frames[shape].place = frames[shapes[shape].parent].children.size();
      frames[shapes[shape].parent].children.push_back(shape);
    }
    findBundles();
    for (uint32_t connection = 0; connection < connections.size(); ++connection)
      addChain(connection);
    for (auto shape = static_cast<uint32_t>(shapes.size()); shape-- > 0;)
      measure(shape);
    for (uint32_t shape = 0; shape < shapes.size(); ++shape)
      placeChildren(shape);
    for (const std::vector<Leg> &chain : chains)
      geometry.paths.push_back(pathOf(chain));
    return std::move(geometry);
  }

private:
  /// The part of a connection inside one frame.
  struct Leg {
    uint32_t frame;
    uint32_t from; ///< Shapes, or Group::frame.
    uint32_t to;
    uint32_t wire = 0;
  };

  struct Frame {
    std::vector<uint32_t> children;
    uint32_t place = 0;                              ///< Among its siblings.
    std::vector<std::pair<uint32_t, uint32_t>> legs; ///< By connection and place in its chain.
    Group group;
    Point origin; ///< Of the group's own coordinates: in the shape, and later in the picture.
  };

  /// Connections from one port are a bundle. So are those into one port that are alone at their start.
  void findBundles() {
    using Place = std::tuple<bool, uint32_t, std::optional<double>, bool>;
    std::map<Place, uint32_t> fanOut;
    std::map<Place, uint32_t> numbers;
    for (const Connection &connection : connections)
      ++fanOut[{false, connection.from, connection.fromPort, connection.isWeak}];
    for (const Connection &connection : connections) {
      Place place{false, connection.from, connection.fromPort, connection.isWeak};
      if (fanOut[place] == 1)
        place = {true, connection.to, connection.toPort, connection.isWeak};
      bundles.push_back(numbers.try_emplace(place, numbers.size()).first->second);
    }
  }

  void addChain(uint32_t connection) {
    std::vector<Leg> &chain = chains[connection];
    std::vector<Leg> inward;
    uint32_t from = connections[connection].from;
    uint32_t to = connections[connection].to;
    // The deeper of two different frames always has the higher number on its way up.
    while (shapes[from].parent != shapes[to].parent) {
      if (shapes[from].parent > shapes[to].parent)
        from = chain.emplace_back(Leg{shapes[from].parent, from, Group::frame}).frame;
      else
        to = inward.emplace_back(Leg{shapes[to].parent, Group::frame, to}).frame;
    }
    chain.push_back({shapes[from].parent, from, to});
    chain.insert(chain.end(), inward.rbegin(), inward.rend());
    for (uint32_t at = 0; at < chain.size(); ++at)
      frames[chain[at].frame].legs.emplace_back(connection, at);
  }

  Group::End endOf(uint32_t shape, const Leg *inner, bool isStart, std::optional<double> port) const {
    if (shape == Group::frame)
      return {};
    const Frame &frame = frames[shape];
    const double width = geometry.shapes[shape].width;
    if (inner == nullptr)
      return {frame.place, port ? std::optional((*port - 0.5) * width) : std::nullopt};
    const std::vector<Point> &path = frame.group.paths[inner->wire];
    return {frame.place, frame.origin.x + (isStart ? path.back() : path.front()).x - width / 2};
  }

  void measure(uint32_t shape) {
    Rect &rect = geometry.shapes[shape];
    rect = {0, 0, shapes[shape].width, shapes[shape].height};
    if (!shapes[shape].isOpen)
      return;
    Frame &frame = frames[shape];
    Group &group = frame.group;
    group.isRow = shapes[shape].isRow;
    for (const uint32_t child : frame.children)
      group.children.push_back(geometry.shapes[child]);
    std::map<Group::Wire, uint32_t> known;
    for (const auto &[id, at] : frame.legs) {
      const Connection &connection = connections[id];
      Leg &leg = chains[id][at];
      const Group::Wire wire{
          bundles[id], endOf(leg.from, at > 0 ? &leg - 1 : nullptr, true, connection.fromPort),
          endOf(leg.to, at + 1 < chains[id].size() ? &leg + 1 : nullptr, false, connection.toPort),
          connection.isWeak};
      leg.wire = known.try_emplace(wire, known.size()).first->second;
      if (leg.wire == group.wires.size())
        group.wires.push_back(wire);
    }
    layOutGroup(group);
    rect.width = std::max(rect.width, group.width + 2 * framePadding);
    frame.origin = {(rect.width - group.width) / 2, rect.height};
    rect.height += group.height + framePadding;
  }

  void placeChildren(uint32_t shape) {
    Frame &frame = frames[shape];
    frame.origin.x += geometry.shapes[shape].x;
    frame.origin.y += geometry.shapes[shape].y;
    for (size_t at = 0; at < frame.group.children.size(); ++at) {
      Rect &rect = geometry.shapes[frame.children[at]] = frame.group.children[at];
      rect.x += frame.origin.x;
      rect.y += frame.origin.y;
    }
  }

  std::vector<Point> pathOf(const std::vector<Leg> &chain) const {
    std::vector<Point> path;
    for (const Leg &leg : chain)
      for (Point point : frames[leg.frame].group.paths[leg.wire]) {
        point.x += frames[leg.frame].origin.x;
        point.y += frames[leg.frame].origin.y;
        const auto isInLine = [&](const Point &other) {
          return std::abs(other.x - point.x) < 0.01 && other.goesUp == point.goesUp;
        };
        if (path.size() >= 2 && isInLine(path.back()) && isInLine(path[path.size() - 2]))
          path.pop_back();
        path.push_back(point);
      }
    return path;
  }

  const std::vector<Shape> &shapes;
  const std::vector<Connection> &connections;
  std::vector<Frame> frames; ///< By shape.
  std::vector<uint32_t> bundles;
  std::vector<std::vector<Leg>> chains;
  Geometry geometry;
};

} // namespace

Geometry layOut(const std::vector<Shape> &shapes, const std::vector<Connection> &connections) {
  return Nester(shapes, connections).run();
}

} // namespace bs::layout
