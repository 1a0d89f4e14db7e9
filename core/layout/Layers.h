#pragma once

#include <cstdint>
#include <vector>

namespace bs::layout {

/// A flat graph in rows, whose ties each join a row to the next.
struct Layers {
  struct Item {
    uint32_t row = 0;
    double width = 0; ///< With the gap around it.
    double x = 0;     ///< Of the centre; the result.
  };

  struct Tie {
    uint32_t upper = 0;
    uint32_t lower = 0;
    double upperOffset = 0; ///< From the centre.
    double lowerOffset = 0;
    int weight = 1;
  };

  std::vector<Item> items;
  std::vector<Tie> ties;
  uint32_t rowCount = 0;
};

/// Orders and places the items with Graphviz. False if that fails or the graph is too large for it.
bool placeWithGraphviz(Layers &layers);

/// A quick, plainer placement. The first `fixedCount` items keep their order.
void placePlainly(Layers &layers, size_t fixedCount);

/// Moves items as little as it takes for none to overlap.
void removeOverlaps(Layers &layers);

} // namespace bs::layout
