#include "core/graph/Phases.h"
#include "core/trace/Labels.h"

namespace bs::graph {
namespace {

using trace::OpRecord;
using trace::ValueRef;

constexpr int severalCores = -2;

/// The indices of the whole tensor that a value holds.
struct Extent {
  SmallVector<int64_t, 4> begin;
  SmallVector<int64_t, 4> size;
  SmallVector<bool, 4> isCut;

  std::string toText() const {
    std::string text;
    for (size_t axis = 0; axis < size.size(); ++axis) {
      text += axis == 0 ? "" : ", ";
      if (!isCut[axis])
        text += ":";
      else
        text += size[axis] < 0 ? "?"
                               : std::to_string(begin[axis]) + ":" + std::to_string(begin[axis] + size[axis]);
    }
    return text;
  }
};

class RouteTracer {
public:
  explicit RouteTracer(StepGraph &graph) : graph(graph), index(*graph.index) {}

  void run() {
    SmallVector<NodeId> concats;
    for (NodeId id = 0; id < graph.nodes.size(); ++id) {
      Node &node = graph.nodes[id];
      if (node.kind != Kind::Op)
        continue;
      if (node.role == Role::Execute && !node.record->operands.empty())
        traceExecute(node);
      else if (hasExecutes && joinsCores(*node.record))
        graph.nodes[concats.emplace_back(id)].role = Role::Concat;
    }
    for (NodeId id = 0; id < graph.nodes.size() && hasExecutes; ++id)
      if (graph.nodes[id].role == Role::Split && graph.nodes[id].record->is("tf.Split"))
        labelParts(id, true);
    for (const NodeId id : llvm::reverse(concats))
      if (graph.nodes[id].record->is("tf.Concat"))
        labelParts(id, false);
    for (auto &[port, slice] : graph.slices)
      slice.core = std::max(slice.core, none);
    if (!graph.slices.empty())
      for (Edge &edge : graph.edges)
        edge.core = edge.isControl ? none : coreOf(edge);
  }

private:
  Node *producerOf(ValueRef value) {
    const OpRecord *op = index.producerOf(value);
    const NodeId id = op != nullptr ? graph.nodeByOp[op->id] : noNode;
    return id != noNode && graph.nodes[id].op == op->id ? &graph.nodes[id] : nullptr;
  }

  int coreOf(const Edge &edge) const {
    for (const Port port : {Port{edge.from, true, edge.output}, Port{edge.to, false, edge.input}})
      if (const Role role = graph.nodes[port.node].role; role == Role::Split || role == Role::Concat)
        if (const auto slice = graph.slices.find(port); slice != graph.slices.end())
          return slice->second.core;
    return none;
  }

  NodeId idOf(const Node &node) const { return &node - graph.nodes.data(); }

  /// The compile op returns its status, and then one program for each core.
  void traceExecute(Node &execute) {
    hasExecutes = true;
    const ValueRef program = execute.record->operands.back();
    if (const Node *compile = producerOf(program); compile != nullptr && compile->role == Role::Compile) {
      execute.core = std::max<int>(index.resolve(program).index, 1) - 1;
      execute.cluster = compile->cluster;
    }
    if (Node &lane = graph.nodes[execute.parent]; lane.kind == Kind::Lane)
      lane.core = execute.core;
    for (const ValueRef operand : execute.record->operands.drop_back())
      traceSplits(operand, execute.core);
  }

  void traceSplits(ValueRef value, int core) {
    for (bool isBelowSplit = false; Node *node = producerOf(value); isBelowSplit = true) {
      const OpRecord &op = *node->record;
      if (op.operands.empty() ||
          !(op.is("tf.Split") || op.is("tf.XlaSplitND") || (isBelowSplit && op.is("tf.Pad"))))
        return;
      node->role = Role::Split;
      const auto [slice, isNew] =
          graph.slices.try_emplace({idOf(*node), true, index.resolve(value).index}, Slice{"", core});
      if (!isNew && (slice->second.core == core || slice->second.core == severalCores))
        return;
      slice->second.core = isNew ? core : severalCores;
      value = op.is("tf.Split") ? op.operands.back() : op.operands.front();
    }
  }

  bool joinsCores(const OpRecord &op) {
    const auto comesFrom = [&](ValueRef value, std::initializer_list<Role> roles) {
      const Node *node = producerOf(value);
      return node != nullptr && llvm::is_contained(roles, node->role);
    };
    if (op.operands.size() < 2)
      return false;
    if (op.is("tf.Slice"))
      return comesFrom(op.operands.front(), {Role::Concat});
    return (op.is("tf.Concat") || op.is("tf.XlaConcatND")) &&
           llvm::all_of(op.operands.drop_front(),
                        [&](ValueRef part) { return comesFrom(part, {Role::Execute, Role::Concat}); });
  }

  /// Labels the outputs of a split, or the inputs of a concat, whose whole has its extent already.
  void labelParts(NodeId id, bool isSplit) {
    const OpRecord &op = *graph.nodes[id].record;
    const ValueRef whole = isSplit ? index.resolve(op.operands.back()) : ValueRef{op.id, 0, 0};
    const auto type = dyn_cast_or_null<RankedTensorType>(index.typeOf(whole));
    const auto axes = constantIntsOf(index, op.operands.front());
    const bool isKnown =
        type && axes && axes->size() == 1 && axes->front() >= 0 && axes->front() < type.getRank();
    Extent extent = extents.lookup(whole.key());
    if (isKnown && std::cmp_not_equal(extent.size.size(), type.getRank()))
      extent = {SmallVector<int64_t, 4>(type.getRank()), SmallVector<int64_t, 4>(type.getShape()),
                SmallVector<bool, 4>(type.getRank())};
    const uint32_t count = isSplit ? op.resultTypes.size() : op.operands.size() - 1;
    for (uint32_t part = 0; part < count; ++part) {
      Slice &slice = graph.slices[{id, isSplit, isSplit ? part : part + 1}];
      const ValueRef value = isSplit ? ValueRef{op.id, part, 0} : index.resolve(op.operands[part + 1]);
      if (!isSplit)
        slice.core = producerOf(value)->core;
      if (!isKnown)
        continue;
      Extent own = extent;
      int64_t &size = own.size[axes->front()];
      size = size < 0 ? size : size / count;
      own.begin[axes->front()] += std::max<int64_t>(size, 0) * part;
      own.isCut[axes->front()] = true;
      slice.text = own.toText();
      extents[value.key()] = std::move(own);
    }
  }

  StepGraph &graph;
  const trace::StepIndex &index;
  DenseMap<uint64_t, Extent> extents;
  bool hasExecutes = false;
};

} // namespace

void traceCoreRoutes(StepGraph &graph) {
  RouteTracer(graph).run();
}

} // namespace bs::graph
