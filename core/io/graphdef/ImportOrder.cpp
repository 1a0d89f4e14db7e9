// Later passes number arguments by op order, so the order must be TensorFlow's. It is topological,
// stays on one device for as long as it can, and breaks ties by a depth-first numbering of the nodes.

#include "core/io/graphdef/NodeGraph.h"

#include <set>

namespace bs::io {
namespace {

/// Each node's users, without back edges. The last entry is a source that feeds the nodes without inputs.
using Users = std::vector<SmallVector<uint32_t, 2>>;

Users findUsers(const NodeGraph &graph, std::vector<uint32_t> &waitingFor) {
  Users users(graph.nodes.size() + 1);
  for (const auto [index, node] : llvm::enumerate(graph.nodes)) {
    const auto addEdge = [&, user = index](uint32_t from) {
      users[from].push_back(user);
      ++waitingFor[user];
    };
    for (const NodeGraph::Output input : node.inputs)
      if (!graph.nodes[input.node].isBackEdgeSource())
        addEdge(input.node);
    for (const uint32_t control : node.controlInputs)
      if (!graph.nodes[control].isBackEdgeSource())
        addEdge(control);
    if (waitingFor[index] == 0)
      addEdge(graph.nodes.size());
  }
  return users;
}

/// The nodes in the order in which a search from the source leaves them.
std::vector<uint32_t> leavingOrder(const NodeGraph &graph, Users &users) {
  std::vector<uint32_t> left;
  std::vector<bool> entered(users.size());
  std::vector<std::pair<uint32_t, size_t>> path;
  const auto enter = [&](uint32_t node) {
    entered[node] = true;
    llvm::sort(users[node], [&](uint32_t a, uint32_t b) {
      return graph.nodes[a].def->name() > graph.nodes[b].def->name();
    });
    path.emplace_back(node, 0);
  };
  enter(graph.nodes.size());
  while (!path.empty()) {
    auto &[node, next] = path.back();
    if (next == users[node].size()) {
      left.push_back(node);
      path.pop_back();
    } else if (const uint32_t user = users[node][next++]; !entered[user]) {
      enter(user);
    }
  }
  return left;
}

} // namespace

Result<std::vector<uint32_t>> importOrder(const NodeGraph &graph) {
  const auto source = static_cast<uint32_t>(graph.nodes.size());
  std::vector<uint32_t> waitingFor(source + 1);
  Users users = findUsers(graph, waitingFor);
  std::vector<uint32_t> number(source + 1);
  std::vector<uint32_t> deviceOf(source + 1);
  DenseMap<StringRef, uint32_t> devices = {{"", 0}};
  for (const auto [position, node] : llvm::enumerate(leavingOrder(graph, users))) {
    number[node] = position;
    if (node != source)
      deviceOf[node] = devices.try_emplace(graph.nodes[node].def->device(), devices.size()).first->second;
  }

  std::vector<uint32_t> order;
  std::vector<std::vector<uint32_t>> ready(devices.size());
  std::set<uint32_t> devicesWithWork = {0};
  ready[0].push_back(source);
  for (uint32_t device = 0; !devicesWithWork.empty();) {
    if (ready[device].empty())
      device = *devicesWithWork.begin();
    const uint32_t node = ready[device].back();
    ready[device].pop_back();
    if (node != source)
      order.push_back(node);
    llvm::sort(users[node], [&](uint32_t a, uint32_t b) { return number[a] < number[b]; });
    for (const uint32_t user : users[node])
      if (--waitingFor[user] == 0) {
        ready[deviceOf[user]].push_back(user);
        devicesWithWork.insert(deviceOf[user]);
      }
    if (ready[device].empty())
      devicesWithWork.erase(device);
  }
  if (order.size() == source)
    return order;
  const auto stuck =
      llvm::find_if(waitingFor, [](uint32_t count) { return count != 0; }) - waitingFor.begin();
  return Failure{"the graph has a cycle that is not a loop, at or before node '" +
                 graph.nodes[stuck].def->name() + "'"};
}

} // namespace bs::io
