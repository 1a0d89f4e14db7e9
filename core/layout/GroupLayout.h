#pragma once

#include "core/layout/Layout.h"

namespace bs::layout {

/// The children of one open group, and the wires that run among them or cross its frame.
struct Group {
  static constexpr uint32_t frame = ~0U;

  struct End {
    uint32_t child = frame;
    std::optional<double> offset = {}; ///< From the child's centre; anywhere on its edge if empty.

    auto operator<=>(const End &) const = default;
  };

  /// The wires of one bundle run together as far as they can, and cross the frame at one place.
  struct Wire {
    uint32_t bundle = 0;
    End from;
    End to;
    bool isWeak = false;

    auto operator<=>(const Wire &) const = default;
  };

  std::vector<Rect> children;
  std::vector<Wire> wires;
  bool isRow = false;

  // The results, along with the places of the children.
  double width = 0;
  double height = 0;
  std::vector<std::vector<Point>> paths; ///< Of the wires.
};

void layOutGroup(Group &group);

} // namespace bs::layout
