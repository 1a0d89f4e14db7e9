#pragma once

#include "core/graph/StepGraph.h"
#include "core/ir/Sharding.h"

namespace bs::inspect {

/// How one tensor is cut up.
struct TileLayout {
  std::string type;
  std::string sharding;
  std::vector<int64_t> shape;
  int64_t bytesPerTile = 0; ///< 0 if unknown.
  std::vector<Tile> tiles;
};

/// The sharding of the tensor at a node: an annotation, an argument, or a split or concat tree.
std::optional<TileLayout> tilesOf(const graph::StepGraph &graph, graph::Key key);

/// The cores of a replica in the step's first cluster.
int64_t coresPerReplica(const graph::StepGraph &graph);

/// The shape of an op's operand, or else of its first result; nothing if its rank is unknown.
std::optional<std::vector<int64_t>> shapeOf(const graph::StepGraph &graph, trace::OpId op,
                                            std::optional<uint32_t> operand);

} // namespace bs::inspect
