#include "core/graph/Phases.h"
#include "core/ir/AttrNames.h"
#include "core/ir/DeviceName.h"
#include "core/ir/Ops.h"
#include "core/support/Limits.h"
#include "core/trace/Labels.h"

namespace bs::graph {
namespace {

using trace::BlockRecord;
using trace::OpRecord;
using trace::ValueRef;

Role roleByName(StringRef name) {
  if (name == "Const" || name == "arith.constant")
    return Role::Constant;
  if (name.starts_with("TPUExecute"))
    return Role::Execute;
  if (name.contains("TPUCompile") || name == "TPUCompilationResult")
    return Role::Compile;
  if (name.starts_with("TPUReplicate") || name == "CrossReplicaSum")
    return Role::Replication;
  if (name == "XlaSharding" || name.starts_with("TPUPartitionedInput") ||
      name.starts_with("TPUPartitionedOutput"))
    return Role::Sharding;
  if (name.contains("Xla") && name.contains("Host"))
    return Role::Host;
  if (name.contains("Variable") || name.starts_with("Resource") || name == "VarHandleOp")
    return Role::Variable;
  return Role::Plain;
}

/// The replica in "r0:3,p1:0".
int replicaOf(const OpRecord &op) {
  int replica = none;
  for (const StringRef id : llvm::split(op.stringAttr(attr::parallelExecutionIds), ','))
    if (id.starts_with("r"))
      llvm::to_integer(id.split(':').second, replica, 10);
  return replica;
}

SmallVector<std::pair<StringRef, StringRef>, 2> calleesOf(const OpRecord &op) {
  SmallVector<std::pair<StringRef, StringRef>, 2> callees;
  for (const NamedAttribute attr : op.attrs) {
    const auto list = dyn_cast<ArrayAttr>(attr.getValue());
    const Attribute single = attr.getValue();
    for (const Attribute element : list ? list.getValue() : ArrayRef(single))
      if (const auto symbol = dyn_cast<FlatSymbolRefAttr>(element))
        callees.emplace_back(attr.getName(), symbol.getValue());
      else
        break;
  }
  // A loop reads better with its condition first, and a branch with `then` first.
  if (callees.size() == 2 && (callees[0].first == "body" || callees[0].first == "else_branch"))
    std::swap(callees[0], callees[1]);
  return callees;
}

/// The comma-separated names of a function's "inputs" or "outputs".
StringRef endNamesOf(const OpRecord &function, StringRef side) {
  const auto entry = function.attrs.getAs<DictionaryAttr>(attr::entryFunction);
  const auto names = entry ? entry.getAs<StringAttr>(side) : nullptr;
  return names ? names.getValue() : "";
}

StringRef takeName(StringRef &names) {
  const auto [first, rest] = names.split(',');
  names = rest;
  return first;
}

class NodeBuilder {
public:
  explicit NodeBuilder(StepGraph &graph)
      : graph(graph), index(*graph.index), dataResults(graph.nodeByOp.size()) {}

  void run() {
    size_t ends = 0;
    size_t operands = 0;
    for (const OpRecord *op : index.ops()) {
      operands += op->operands.size();
      for (const BlockRecord &block : op->blocks)
        ends += block.argumentTypes.size() + (block.ops.empty() ? 0 : block.ops.back()->operands.size());
      for (const auto &[attrName, callee] : calleesOf(*op))
        ++callers[index.findFunction(*op, callee)];
    }
    // Groups are yet to come. Memory that is not written to costs nothing, and growing does.
    graph.reserve((index.ops().size() + ends) * 3 / 2, ends + index.ops().size() / 8);
    arguments.reserve(ends);
    uses.reserve(2 * (operands + ends));
    graph.add({.key = mixKeys(0, 0), .record = &index.module(), .kind = Kind::Root});
    addModule(index.module(), StepGraph::root, 0);
    graph.edges.reserve(uses.size());
    for (const Use &use : uses)
      connect(use);
    for (const auto &[constant, parent] : constants)
      if (graph.nodeByOp[constant->id] == noNode)
        addOpNode(*constant, parent, Kind::Op);
  }

private:
  struct Use {
    ValueRef value;
    NodeId user;
    uint32_t input;
  };

  /// The first public function fills the module's own frame.
  void addModule(const OpRecord &module, NodeId frame, int depth) {
    if (module.blocks.empty())
      return;
    const ArrayRef<const OpRecord *> ops = module.blocks.front().ops;
    const auto *main = llvm::find_if(ops, [&](const OpRecord *op) {
      return op->is<FuncOp>() && op->stringAttr("sym_visibility") != "private" && !callers.contains(op);
    });
    if (main != ops.end() && placed.insert(*main).second) {
      graph.nodeByOp[(*main)->id] = frame;
      addBody(**main, frame, depth);
    }
    for (const bool calledOnce : {false, true})
      for (const OpRecord *op : ops)
        if ((callers.lookup(op) == 1) == calledOnce && placed.insert(op).second)
          addOp(*op, frame, depth);
  }

  void addBody(const OpRecord &function, NodeId frame, int depth) {
    uint32_t argument = 0;
    for (const BlockRecord &block : function.blocks)
      addBlock(function, block, argument, frame, depth, true);
  }

  void addBlock(const OpRecord &owner, const BlockRecord &block, uint32_t &argument, NodeId frame, int depth,
                bool showsResults) {
    StringRef names = argument == 0 ? endNamesOf(owner, "inputs") : "";
    for (size_t count = 0; count < block.argumentTypes.size(); ++count, ++argument)
      arguments[ValueRef{owner.id, argument, 1}.key()] =
          graph.add({.key = mixKeys(owner.id, 2 * Key{argument}),
                     .record = &owner,
                     .kind = Kind::Argument,
                     .parent = frame,
                     .number = argument,
                     .name = takeName(names)});
    for (const OpRecord *op : block.ops) {
      if (op != block.ops.back() || !op->blocks.empty() || !isPlumbing(*op))
        addOp(*op, frame, depth + 1);
      else if (showsResults)
        addResults(owner, block, *op, frame);
    }
  }

  void addResults(const OpRecord &owner, const BlockRecord &block, const OpRecord &terminator, NodeId frame) {
    const Key family = mixKeys(owner.id, 2 * (&block - owner.blocks.begin()) + 1);
    StringRef names = endNamesOf(owner, "outputs");
    for (const auto [number, value] : llvm::enumerate(terminator.operands))
      uses.push_back({value,
                      graph.add({.key = mixKeys(family, number),
                                 .record = &terminator,
                                 .kind = Kind::Result,
                                 .parent = frame,
                                 .number = static_cast<uint32_t>(number),
                                 .name = takeName(names)}),
                      0});
  }

  void addOp(const OpRecord &op, NodeId parent, int depth) {
    if (const OpRecord *inner = wrappedOpOf(op);
        inner != nullptr && (isPlumbing(op) || !constantValueOf(*inner))) {
      addOp(*inner, parent, depth);
      graph.nodeByOp[op.id] = graph.nodeByOp[inner->id];
      dataResults[op.id] = dataResults[inner->id];
      if (graph.nodeByOp[op.id] != noNode)
        addUses(op, graph.nodeByOp[op.id]);
    } else if (op.is<executor::GraphOp>()) {
      addRegions(op, parent, depth, false);
    } else if (constantValueOf(op)) {
      constants.insert({&op, parent});
    } else if (op.blocks.empty() && op.embedded == nullptr) {
      addLeafOrCall(op, parent, depth);
    } else {
      addGroup(op, parent, depth);
    }
  }

  void addGroup(const OpRecord &op, NodeId parent, int depth) {
    const NodeId node = addOpNode(op, parent, groupKindOf(op));
    const Kind kind = graph.nodes[node].kind;
    if (op.embedded != nullptr || op.is<ModuleOp>())
      addModule(op.embedded != nullptr ? *op.embedded : op, node, depth + 1);
    else
      addRegions(op, node, depth,
                 kind == Kind::Function || (kind == Kind::Regions && !op.is<executor::IslandOp>()));
    graph.nodes[node].isUnused =
        op.is<FuncOp>() && !callers.contains(&op) && op.stringAttr("sym_visibility") == "private";
    if (kind != Kind::Replicate)
      return addUses(op, node);
    const auto replicas = static_cast<uint32_t>(std::max<int64_t>(op.intAttr("n", 1), 1));
    const size_t argumentCount = op.blocks.front().argumentTypes.size();
    const size_t replicated = replicas > 1 ? (op.operands.size() - argumentCount) / (replicas - 1) : 0;
    for (const auto [number, value] : llvm::enumerate(op.operands)) {
      const size_t argument =
          number < replicated * replicas ? number / replicas : number - replicated * (replicas - 1);
      if (const auto found = arguments.find(ValueRef{op.id, static_cast<uint32_t>(argument), 1}.key());
          found != arguments.end())
        uses.push_back({value, found->second, 0});
    }
  }

  static Kind groupKindOf(const OpRecord &op) {
    if (op.embedded != nullptr)
      return Kind::Program;
    if (op.is<FuncOp>() || op.is<ModuleOp>())
      return Kind::Function;
    if (op.is<device::ClusterOp>())
      return Kind::Cluster;
    if (op.is<device::ReplicateOp>())
      return Kind::Replicate;
    if (op.is<device::ParallelExecuteOp>())
      return Kind::Parallel;
    return op.is<device::LaunchOp>() ? Kind::Launch : Kind::Regions;
  }

  NodeId addLane(const OpRecord &op, uint32_t number, NodeId parent, StringRef name) {
    return graph.add({.key = mixKeys(mixKeys(op.id, 0), number),
                      .record = &op,
                      .kind = Kind::Lane,
                      .parent = parent,
                      .number = number,
                      .name = name});
  }

  static StringRef regionName(const OpRecord &op, uint32_t region) {
    if (op.is("tf.WhileRegion"))
      return region == 0 ? "cond" : "body";
    if (op.is("tf.IfRegion"))
      return region == 0 ? "then" : "else";
    return {};
  }

  void addRegions(const OpRecord &op, NodeId frame, int depth, bool showsResults) {
    uint32_t argument = 0;
    NodeId lane = frame;
    for (const BlockRecord &block : op.blocks) {
      if ((op.regionCount > 1 || op.is<device::ParallelExecuteOp>()) &&
          (lane == frame || graph.nodes[lane].number != block.region))
        lane = addLane(op, block.region, frame, regionName(op, block.region));
      addBlock(op, block, argument, lane, depth, showsResults);
    }
  }

  /// A function with one caller is drawn inside that caller.
  void addLeafOrCall(const OpRecord &op, NodeId parent, int depth) {
    SmallVector<std::pair<StringRef, const OpRecord *>, 2> inside;
    for (const auto &[attrName, name] : calleesOf(op))
      if (const OpRecord *callee = index.findFunction(op, name);
          callee != nullptr && !callee->blocks.empty() && depth < limits::nesting &&
          callers.lookup(callee) == 1 && placed.insert(callee).second)
        inside.emplace_back(attrName, callee);
    const Kind groupKind = op.is<device::ClusterFuncOp>() ? Kind::Cluster : Kind::Regions;
    const NodeId node = addOpNode(op, parent, inside.empty() ? Kind::Op : groupKind);
    for (const auto [number, callee] : llvm::enumerate(inside)) {
      const NodeId frame = inside.size() == 1 ? node : addLane(op, number, node, callee.first);
      graph.nodeByOp[callee.second->id] = frame;
      addBody(*callee.second, frame, depth + 1);
    }
    if (inside.size() != 1 || !passesOperandsOn(op, *inside.front().second))
      return addUses(op, node);
    const OpRecord &callee = *inside.front().second;
    for (const auto [number, value] : llvm::enumerate(op.operands))
      uses.push_back(
          {value, arguments.lookup(ValueRef{callee.id, static_cast<uint32_t>(number), 1}.key()), 0});
    const Key family = mixKeys(callee.id, 1);
    for (uint32_t number = 0; number < op.resultTypes.size(); ++number)
      if (const NodeId result = graph.find(mixKeys(family, number)); result != noNode)
        arguments[ValueRef{op.id, number, 0}.key()] = result;
  }

  static bool passesOperandsOn(const OpRecord &op, const OpRecord &callee) {
    const StringRef name = op.name.getStringRef();
    return (name.ends_with("_func") || name.ends_with_insensitive("call")) &&
           op.operands.size() == callee.blocks.front().argumentTypes.size();
  }

  NodeId addOpNode(const OpRecord &op, NodeId parent, Kind kind) {
    const auto id = static_cast<NodeId>(graph.nodes.size());
    const auto [known, isNew] = types.try_emplace(op.name);
    if (isNew)
      known->second = {keyOf(op.name.getStringRef()), roleByName(shortNameOf(op))};
    graph.nodes.push_back({.key = op.id,
                           .type = known->second.first,
                           .record = &op,
                           .op = op.id,
                           .kind = kind,
                           .role = known->second.second,
                           .parent = parent,
                           .name = nodeNameOf(op.location)});
    if (kind == Kind::Op && !op.is<device::ClusterFuncOp>())
      dataResults[op.id] =
          llvm::find_if(op.resultTypes.take_front(UINT8_MAX), llvm::IsaPred<executor::ControlType>) -
          op.resultTypes.begin();
    // The marks that matter here all start with an underscore, which sorts first.
    Node &node = graph.nodes.back();
    if (kind == Kind::Cluster || (!op.attrs.empty() && op.attrs.begin()->getName().strref() < "a"))
      readMarks(op, node);
    if (op.is("tf._TPUCompileMlir"))
      node.cluster = programs++;
    if (const OpRecord *launch = index.parentOf(op); launch->is<device::LaunchOp>() || kind == Kind::Launch)
      node.core = replicatedCoreOf(index.deviceOf(op)).value_or(none);
    return graph.nodeByOp[op.id] = id;
  }

  void readMarks(const OpRecord &op, Node &node) {
    const StringRef cluster = clusterNameOf(op);
    if (!cluster.empty() || node.kind == Kind::Cluster || op.stringAttr(attr::compileDeviceType) == "TPU")
      node.cluster = clusters.try_emplace(cluster, clusters.size()).first->second;
    node.replica = replicaOf(op);
    if (op.attrs.contains(attr::outsideCompilation))
      node.role = Role::Host;
  }

  void addUses(const OpRecord &op, NodeId user) {
    for (const auto [number, value] : llvm::enumerate(op.operands))
      uses.push_back({value, user, static_cast<uint32_t>(number)});
  }

  void connect(const Use &use) {
    if (const ValueRef value = use.value; value.isArgument == 0 && value.index < dataResults[value.owner]) {
      if (const NodeId from = graph.nodeByOp[value.owner]; from != use.user)
        graph.edges.push_back({from, use.user, value.index, use.input, false});
      return;
    }
    const ValueRef source = index.resolve(use.value);
    const OpRecord *owner = index.find(source.owner);
    if (owner == nullptr)
      return;
    if (source.isArgument != 0 || owner->is<device::ClusterFuncOp>() || graph.nodeByOp[owner->id] == noNode ||
        graph.nodes[graph.nodeByOp[owner->id]].isGroup())
      if (const auto found = arguments.find(source.key()); found != arguments.end())
        return graph.edges.push_back({found->second, use.user, 0, use.input, false});
    const bool isControl = index.isControl(source);
    NodeId &from = graph.nodeByOp[owner->id];
    if (from == noNode || graph.nodes[from].op != owner->id) {
      const auto *constant = constants.find(owner);
      if (constant != constants.end() && graph.nodes[use.user].kind == Kind::Op) {
        from = from == noNode && !isControl ? use.user : from;
        return;
      }
      if (constant != constants.end())
        addOpNode(*owner, constant->second, Kind::Op);
    }
    if (from != noNode && from != use.user)
      graph.edges.push_back({from, use.user, source.index, use.input, isControl});
  }

  StepGraph &graph;
  const trace::StepIndex &index;
  /// By op id: so many of its first results are data that comes straight from its node. Most edges need no
  /// more.
  std::vector<uint8_t> dataResults;
  DenseMap<const OpRecord *, unsigned> callers;
  DenseSet<const OpRecord *> placed;
  DenseMap<uint64_t, NodeId> arguments; ///< Also the results of calls that are drawn open.
  MapVector<const OpRecord *, NodeId> constants;
  DenseMap<OperationName, std::pair<Key, Role>> types;
  DenseMap<StringRef, int> clusters;
  int programs = 0;
  std::vector<Use> uses;
};

} // namespace

void addNodesAndEdges(StepGraph &graph) {
  NodeBuilder(graph).run();
}

} // namespace bs::graph
