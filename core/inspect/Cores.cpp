#include "core/inspect/Cores.h"

#include "core/ir/DeviceName.h"
#include "core/ir/Ops.h"
#include "core/trace/Labels.h"
#include "core/trace/StepIndex.h"

namespace bs::inspect {

std::vector<CoreUse> coresOf(const graph::StepGraph &graph) {
  const trace::StepIndex &index = *graph.index;
  std::vector<CoreUse> uses;
  for (const graph::Node &node : graph.nodes) {
    if (node.kind != graph::Kind::Op || node.role != graph::Role::Execute || node.record->operands.empty())
      continue;
    CoreUse use{.cluster = std::max(node.cluster, 0),
                .replica = std::max(node.replica, 0),
                .core = std::max(node.core, 0),
                .device = {},
                .arguments = node.record->operands.size() - 1,
                .key = node.key};
    for (const trace::ValueRef operand : node.record->operands.drop_back())
      use.bytes += trace::bytesOf(index.typeOf(operand)).value_or(0);
    SmallVector<StringRef> devices = {index.deviceOf(*node.record)};
    const trace::OpRecord *replicate = index.enclosing(*node.record, "tf_device.replicate");
    const auto aliases = replicate != nullptr ? replicate->attrs.getAs<DictionaryAttr>("devices") : nullptr;
    if (const auto names = aliases ? aliases.getAs<ArrayAttr>(devices.front()) : nullptr)
      devices = llvm::to_vector(names.getAsValueRange<StringAttr>());
    for (const StringRef device : devices) {
      const DeviceName name = DeviceName::parse(device).value_or(DeviceName());
      use.host = name.task.value_or(0);
      use.ordinal = name.id.value_or(0);
      use.device = trace::shortDeviceOf(device);
      uses.push_back(use);
      ++use.replica;
    }
  }
  std::ranges::stable_sort(uses, {},
                           [](const CoreUse &use) { return std::tuple(use.cluster, use.core, use.replica); });
  return uses;
}

Table tableOf(const std::vector<CoreUse> &uses, int64_t bytesPerCore) {
  Table table{{BS_TR("core", "Cluster"), BS_TR("core", "Replicas"), BS_TR("core", "Core"),
               BS_TR("core", "Devices"), BS_TR("core", "Arguments"), BS_TR("core", "Size"),
               BS_TR("core", "Of memory")}};
  const auto span = [](const std::string &first, const std::string &last) {
    return Message::verbatim(first == last ? first : first + " … " + last);
  };
  for (auto first = uses.begin(); first != uses.end();) {
    const auto end = std::find_if(first, uses.end(), [&](const CoreUse &use) {
      return std::tie(use.cluster, use.core, use.arguments, use.bytes) !=
             std::tie(first->cluster, first->core, first->arguments, first->bytes);
    });
    table.rows.push_back(
        {.cells = {Message::verbatim(std::to_string(first->cluster)),
                   span(std::to_string(first->replica), std::to_string(end[-1].replica)),
                   Message::verbatim(std::to_string(first->core)), span(first->device, end[-1].device),
                   Message::verbatim(std::to_string(first->arguments)),
                   Message::verbatim(bytesText(first->bytes)),
                   Message::verbatim(llvm::formatv("{0:P1}", static_cast<double>(first->bytes) /
                                                                 static_cast<double>(bytesPerCore)))},
         .keys = {first->key},
         .standsOut = first->replica != 0 || first->bytes > bytesPerCore});
    first = end;
  }
  return table;
}

std::vector<graph::Key> routeOfCore(const graph::StepGraph &graph, int core, graph::Key through) {
  using graph::Role;
  std::vector<graph::Key> keys;
  for (const graph::Node &node : graph.nodes)
    if (node.core == core && !node.isGroup() && (through == 0 || node.role == Role::Execute))
      keys.push_back(node.key);
  const graph::NodeId start = graph.find(through);
  // From the execute ops outwards, along the trees.
  for (const bool forward : {false, true}) {
    std::vector<bool> reached(graph.nodes.size());
    for (size_t id = 0; id < graph.nodes.size(); ++id)
      reached[id] = graph.nodes[id].core == core && graph.nodes[id].role == Role::Execute;
    for (bool grew = true; std::exchange(grew, false);)
      for (const graph::Edge &edge : graph.edges) {
        const auto [near, far] = forward ? std::pair(edge.from, edge.to) : std::pair(edge.to, edge.from);
        const Role role = graph.nodes[far].role;
        const bool isOtherInput = !forward && start != graph::noNode &&
                                  graph.nodes[start].role == Role::Split && role == Role::Split &&
                                  graph.nodes[far].parent != graph.nodes[start].parent;
        if (reached[near] && !reached[far] && !edge.isControl &&
            role == (forward ? Role::Concat : Role::Split) && !isOtherInput) {
          keys.push_back(graph.nodes[far].key);
          grew = reached[far] = true;
        }
      }
  }
  return keys;
}

} // namespace bs::inspect
