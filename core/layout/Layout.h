#pragma once

// Where to draw: from nested boxes and their connections to rectangles and paths.

#include <cstdint>
#include <optional>
#include <vector>

namespace bs::layout {

struct Shape {
  uint32_t parent = 0; ///< Comes before its children. The first shape is the root.
  double width = 0;    ///< The least, for an open group.
  double height = 0;   ///< Of the heading, for an open group.
  bool isOpen = false;
  bool isRow = false; ///< Its children stand side by side in their order.
};

struct Connection {
  uint32_t from = 0;
  uint32_t to = 0;
  std::optional<double> fromPort; ///< As a fraction of the shape's width; anywhere if empty.
  std::optional<double> toPort;
  bool isWeak = false; ///< It need not be short or straight.
};

struct Rect {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
};

/// A path passes each of its points vertically.
struct Point {
  double x = 0;
  double y = 0;
  bool goesUp = false;
};

struct Geometry {
  std::vector<Rect> shapes;
  std::vector<std::vector<Point>> paths;
};

Geometry layOut(const std::vector<Shape> &shapes, const std::vector<Connection> &connections);

} // namespace bs::layout
