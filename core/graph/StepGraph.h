#pragma once

// One step as a person thinks of it: ops in a tree of groups, with edges straight from op to op.

#include "core/trace/Run.h"

#include <map>
#include <memory_resource>
#include <span>
#include <string_view>

namespace bs::trace {
struct OpRecord;
class StepIndex;
} // namespace bs::trace

namespace bs::graph {

using NodeId = uint32_t;
constexpr NodeId noNode = ~NodeId{0};

/// Names a node in every step that has it. The key of an op is its id.
using Key = uint64_t;

enum class Kind : uint8_t {
  Op,
  Argument,
  Result,
  // The rest are groups.
  Root,
  Function,
  Cluster,
  MarkedCluster, ///< Ops whose attributes name a cluster that is not formed yet.
  Replicate,
  Replica,
  Parallel,
  Lane, ///< One region of several.
  Launch,
  Program, ///< An op that holds a module in a string.
  Regions, ///< A loop, a branch, a call or an island.
  Scope,
  Tree,    ///< The splits of one input, or the concats of one output.
  Series,  ///< Many siblings of one type, side by side.
  Section, ///< A stretch of a group that is too large to draw at once.
};

enum class Role : uint8_t {
  Plain,
  Constant,
  Variable,
  Replication,
  Sharding,
  Split,
  Concat,
  Compile,
  Execute,
  Host
};

constexpr int none = -1;

struct Node {
  Key key = 0;
  Key type = 0;                            ///< Equal for ops of one name.
  const trace::OpRecord *record = nullptr; ///< The op, or the owner of an argument, result or lane.
  trace::OpId op = 0;                      ///< 0 unless the node is `record` itself.
  Kind kind = Kind::Op;
  Role role = Role::Plain;
  bool isUnused = false; ///< A private function that nothing calls.
  NodeId parent = noNode;
  uint32_t number = 0; ///< Of an argument, result, lane or section.
  uint32_t opCount = 0;
  uint32_t size = 1; ///< Of its subtree.
  int cluster = none;
  int replica = none;
  int core = none;
  std::string_view name = {}; ///< Of an argument or result: its node in `tf.entry_function`.
  std::span<const NodeId> children = {};

  bool isGroup() const { return kind >= Kind::Root; }
};

struct Edge {
  NodeId from;
  NodeId to;
  uint32_t output;
  uint32_t input;
  bool isControl;
  int core = none; ///< Of the slice that it carries to or from a split or concat op.
};

/// The part of a tensor that passes a port of a split or concat op.
struct Slice {
  std::string text;
  int core = none; ///< Unless several cores share it.
};

struct Port {
  NodeId node;
  bool isOutput;
  uint32_t number;

  auto operator<=>(const Port &) const = default;
};

struct StepGraph {
  static constexpr NodeId root = 0;

  /// For the nodes that are not ops.
  struct KeyTable;

  /// Expects so many nodes, of which `keyed` are not ops.
  void reserve(size_t count, size_t keyed);

  std::pmr::monotonic_buffer_resource storage; ///< For the lists of children.
  std::shared_ptr<const trace::StepIndex> index;
  std::vector<Node> nodes;
  std::vector<Edge> edges;
  std::map<Port, Slice> slices;
  std::vector<NodeId> nodeByOp; ///< A constant that is drawn on its users has its first user's node.
  std::shared_ptr<KeyTable> nodeByKey;
  trace::Run owner; ///< Keeps the records alive.

  // A picture reads these for every node, and so they stand apart from the nodes.
  std::vector<NodeId> order; ///< Depth first.
  std::vector<uint32_t> placeInOrder;
  std::vector<NodeId> twinOf; ///< The node at the same place in the first replica that equals this one's.

  NodeId find(Key key) const;
  bool contains(NodeId group, NodeId node) const;

  /// Adds a node that is not an op, and varies its key if that is taken.
  NodeId add(Node node);

  /// `node` and all below it, parents first.
  std::span<const NodeId> subtreeOf(NodeId node) const {
    return std::span(order).subspan(placeInOrder[node], nodes[node].size);
  }
};

Key keyOf(std::string_view text);

/// Mixes two keys into one that is no op's.
Key mixKeys(Key a, Key b);

std::shared_ptr<const StepGraph> buildStepGraph(const trace::Run &run, size_t step);

} // namespace bs::graph
