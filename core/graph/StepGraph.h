#pragma once

// One step as a person thinks of it: ops in a tree of groups, with edges straight from op to op.

#include "core/trace/Run.h"

#include <map>
#include <string_view>
#include <unordered_map>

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
  const trace::OpRecord *record = nullptr; ///< The op, or the owner of an argument, result or lane.
  trace::OpId op = 0;                      ///< 0 unless the node is `record` itself.
  Kind kind = Kind::Op;
  Role role = Role::Plain;
  bool isUnused = false; ///< A private function that nothing calls.
  NodeId parent = noNode;
  uint32_t number = 0; ///< Of an argument, result, lane or section.
  uint32_t opCount = 0;
  int cluster = none;
  int replica = none;
  int core = none;
  NodeId twin = noNode; ///< The node at the same place in the first replica that equals this one's.
  std::string_view name = {};
  std::string_view endName = {}; ///< Of an argument or result: its node in `tf.entry_function`.
  std::vector<NodeId> children = {};

  bool isGroup() const { return kind >= Kind::Root; }
};

struct Edge {
  NodeId from;
  NodeId to;
  uint32_t output;
  uint32_t input;
  bool isControl;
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

  std::shared_ptr<const trace::StepIndex> index;
  std::vector<Node> nodes;
  std::vector<Edge> edges;
  std::map<Port, Slice> slices;
  std::vector<NodeId> nodeByOp; ///< A constant that is drawn on its users has its first user's node.
  std::unordered_map<Key, NodeId> nodeByKey; ///< Of the nodes that are not ops.
  trace::Run owner;                          ///< Keeps the records alive.

  NodeId find(Key key) const;
  bool contains(NodeId group, NodeId node) const;

  /// Adds a node that is not an op, and varies its key if that is taken.
  NodeId add(Node node);

  /// `node` and all below it, parents first.
  std::vector<NodeId> subtreeOf(NodeId node) const;
};

/// Mixes two keys into one that is no op's.
Key mixKeys(Key a, Key b);

std::shared_ptr<const StepGraph> buildStepGraph(const trace::Run &run, size_t step);

} // namespace bs::graph
