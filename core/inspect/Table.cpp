#include "core/inspect/Table.h"

#include "core/graph/BoxText.h"
#include "core/ir/AttrNames.h"
#include "core/ir/Ops.h"
#include "core/ir/Sharding.h"
#include "core/trace/Labels.h"
#include "core/trace/StepIndex.h"

namespace bs::inspect {
namespace {

using trace::OpRecord;
using trace::ValueRef;

Message verbatim(std::string text) {
  return Message::verbatim(std::move(text));
}

Message sizeOf(Type type) {
  const std::optional<int64_t> bytes = trace::bytesOf(type);
  return verbatim(bytes ? bytesText(*bytes) : "?");
}

class Boundary {
public:
  explicit Boundary(const graph::StepGraph &graph) : graph(graph), index(*graph.index) {}

  Table build() {
    nameClustersOfMarkers();
    for (const OpRecord *op : index.ops()) {
      if (isInputMarker(*op))
        add(*op, "", {op->id, 0, 0}, true);
      else if (isOutputMarker(*op))
        add(*op, "", op->operands[0], false);
      else if (op->is<device::ClusterOp>() || op->is<device::ClusterFuncOp>())
        addCluster(*op);
    }
    return std::move(table);
  }

private:
  static bool isInputMarker(const OpRecord &op) {
    return op.is("tf.TPUReplicatedInput") || op.name.getStringRef().starts_with("tf.TPUPartitionedInput");
  }

  static bool isOutputMarker(const OpRecord &op) {
    return (op.is("tf.TPUReplicatedOutput") ||
            op.name.getStringRef().starts_with("tf.TPUPartitionedOutput")) &&
           !op.operands.empty();
  }

  StringRef clusterOf(const OpRecord &op) const {
    return clusterOfMarker.lookup_or(op.id, clusterNameOf(op));
  }

  /// A marker belongs to the cluster that uses its value, or that made it.
  void nameClustersOfMarkers() {
    for (const OpRecord *op : llvm::reverse(index.ops()))
      if (const StringRef cluster = clusterOf(*op); !cluster.empty())
        for (const ValueRef operand : op->operands)
          if (const OpRecord *source = index.producerOf(operand); source != nullptr && isInputMarker(*source))
            clusterOfMarker[source->id] = cluster;
    for (const OpRecord *op : index.ops())
      if (const OpRecord *source = isOutputMarker(*op) ? index.producerOf(op->operands[0]) : nullptr) {
        const StringRef cluster = clusterOf(*source);
        clusterOfMarker[op->id] = cluster;
      }
  }

  void addCluster(const OpRecord &cluster) {
    MapVector<uint64_t, ValueRef> inputs;
    DenseSet<trace::OpId> inside;
    cluster.walk([&](const OpRecord &op) { inside.insert(op.id); });
    cluster.walk([&](const OpRecord &op) {
      for (const ValueRef operand : op.operands)
        if (const OpRecord *source = index.producerOf(operand);
            !inside.contains(operand.owner) && (source == nullptr || !trace::constantValueOf(*source)))
          inputs.try_emplace(operand.key(), operand);
    });
    const auto shardingAt = [&](StringRef list, size_t position) {
      const auto all = cluster.attrs.getAs<ArrayAttr>(list);
      const auto text = all && position < all.size() ? dyn_cast<StringAttr>(all[position]) : nullptr;
      const Result<Sharding> sharding = text ? Sharding::parse(text.getValue()) : Failure{};
      return sharding ? sharding->toText() : "";
    };
    for (const auto [position, entry] : llvm::enumerate(inputs))
      add(cluster, shardingAt(attr::inputSharding, position), entry.second, true);
    for (uint32_t position = 0; position < cluster.resultTypes.size(); ++position)
      add(cluster, shardingAt(attr::outputSharding, position), {cluster.id, position, 0}, false);
  }

  const char *sharingOf(const OpRecord &holder, ValueRef value, bool isInput) const {
    const OpRecord *owner = index.find(value.owner);
    if (holder.name.getStringRef().contains("Partitioned") ||
        owner->name.getStringRef().contains("Partitioned"))
      return BS_TR("core", "partitioned");
    if (holder.is("tf.TPUReplicatedInput"))
      return holder.intAttr("is_packed", 0) != 0 ? BS_TR("core", "packed") : BS_TR("core", "per replica");
    if (!isInput)
      return BS_TR("core", "per replica");
    if (value.isArgument == 0 || !owner->is<device::ReplicateOp>())
      return index.enclosing(*owner, "tf_device.replicate") != nullptr ? BS_TR("core", "per replica")
                                                                       : BS_TR("core", "shared");
    const size_t packed = owner->attrs.getAs<DenseI32ArrayAttr>("operandSegmentSizes")[1];
    return value.index + packed >= owner->blocks[0].argumentTypes.size() ? BS_TR("core", "packed")
                                                                         : BS_TR("core", "per replica");
  }

  /// The name of the argument or op that a value first came from.
  std::string nameOf(ValueRef value) const {
    const OpRecord *owner = index.find(index.resolve(value).owner);
    value = index.resolve(value);
    if (value.isArgument != 0 && owner->is<device::ReplicateOp>()) {
      const int64_t replicas = owner->intAttr("n", 1);
      const int64_t replicated = owner->attrs.getAs<DenseI32ArrayAttr>("operandSegmentSizes")[0] / replicas;
      return nameOf(
          owner->operands[std::min<int64_t>(value.index, replicated) * (replicas - 1) + value.index]);
    }
    if (value.isArgument == 0)
      return owner->name.getStringRef().starts_with("tf.TPU") && !owner->operands.empty()
                 ? nameOf(owner->operands[0])
                 : trace::displayNameOf(*owner);
    const graph::NodeId node = graph.find(graph::mixKeys(value.owner, 2 * graph::Key{value.index}));
    return node != graph::noNode ? graph::titleOf(graph, node).inEnglish() : "";
  }

  void add(const OpRecord &holder, std::string sharding, ValueRef value, bool isInput) {
    const Type type = index.typeOf(value);
    const OpRecord *source = index.producerOf(value);
    const bool isRead = isInput && source != nullptr && source->is("tf.ReadVariableOp");
    const ValueRef origin = isRead ? source->operands[0] : value;
    const char *role = isRead || tf::isResource(type) ? BS_TR("core", "variable")
                       : isInput                      ? BS_TR("core", "input")
                                                      : BS_TR("core", "output");
    table.rows.push_back({{verbatim(trace::printable(clusterOf(holder))),
                           {role},
                           verbatim(nameOf(origin)),
                           {sharingOf(holder, origin, isInput)},
                           verbatim(trace::shortTextOf(type)),
                           sizeOf(type),
                           verbatim(std::move(sharding))},
                          {source != nullptr ? source->id : holder.id}});
  }

  const graph::StepGraph &graph;
  const trace::StepIndex &index;
  DenseMap<trace::OpId, StringRef> clusterOfMarker;
  Table table{{BS_TR("core", "Cluster"), BS_TR("core", "Role"), BS_TR("core", "Name"),
               BS_TR("core", "Sharing"), BS_TR("core", "Type"), BS_TR("core", "Size"),
               BS_TR("core", "Sharding")}};
};

} // namespace

std::string bytesText(int64_t bytes) {
  constexpr std::array units = {"B", "KiB", "MiB", "GiB", "TiB"};
  const unsigned power = std::min<unsigned>(bytes > 0 ? llvm::Log2_64(bytes) / 10 : 0, units.size() - 1);
  return power == 0
             ? llvm::formatv("{0} B", bytes).str()
             : llvm::formatv("{0:F1} {1}",
                             static_cast<double>(bytes) / static_cast<double>(int64_t{1} << (10 * power)),
                             units[power])
                   .str();
}

Table boundaryOf(const graph::StepGraph &graph) {
  return Boundary(graph).build();
}

Table transfersOf(const graph::StepGraph &graph) {
  const trace::StepIndex &index = *graph.index;
  MapVector<StringRef, Table::Row> byKey;
  for (const OpRecord *op : index.ops()) {
    const StringRef name = op->name.getStringRef();
    const bool toHost = name.starts_with("tf._XlaRecvAtHost");
    if (toHost || name.starts_with("tf._XlaSendFromHost")) {
      SmallVector<Type> types(op->resultTypes);
      for (const ValueRef operand :
           op->operands.drop_back(std::min<size_t>(op->operands.size(), name.ends_with("V2") ? 2 : 1)))
        types.push_back(index.typeOf(operand));
      int64_t bytes = 0;
      for (const Type type : types)
        bytes += trace::bytesOf(type).value_or(0);
      Table::Row &row = byKey[op->stringAttr("key")];
      row.cells = {verbatim(trace::printable(op->stringAttr("key"))),
                   {toHost ? BS_TR("core", "TPU → host") : BS_TR("core", "host → TPU")},
                   verbatim(llvm::join(llvm::map_range(types, trace::shortTextOf), ", ")),
                   verbatim(bytesText(bytes))};
      row.keys.push_back(op->id);
    } else if (name == "tf._XlaHostComputeMlir" || name == "tf.XlaSendToHost") {
      for (const StringRef key : {"send_key", "recv_key", "key"})
        byKey[op->stringAttr(key)].keys.push_back(op->id);
    }
  }
  Table table{
      {BS_TR("core", "Key"), BS_TR("core", "Direction"), BS_TR("core", "Types"), BS_TR("core", "Size")}};
  for (auto &[key, row] : byKey)
    if (!row.cells.empty())
      table.rows.push_back(std::move(row));
  return table;
}

} // namespace bs::inspect
