#include "core/ir/Topology.h"

#include "core/proto/topology.pb.h"
#include "core/support/Limits.h"

#include <llvm/Support/FormatVariadic.h>

#include <map>
#include <set>

namespace bs {
namespace {

constexpr int rank = 4;

template <typename... Values>
Failure fail(const char *pattern, const Values &...values) {
  return {llvm::formatv(pattern, values...).str()};
}

std::string toText(const CoreCoordinates &place) {
  return llvm::formatv("({0}, {1}, {2}, {3})", place[0], place[1], place[2], place[3]);
}

Failure outsideOfMesh(const char *attribute, const CoreCoordinates &place, const Topology &topology) {
  return fail("device coordinate {0} in '{1}' is outside of mesh shape {2}", toText(place), attribute,
              toText(topology.meshShape));
}

Failure duplicate(const char *attribute, const CoreCoordinates &place) {
  return fail("'{0}' has duplicate device coordinate {1}", attribute, toText(place));
}

template <typename Number>
CoreCoordinates coordinatesAt(const Number *numbers, int64_t index) {
  CoreCoordinates place;
  for (int axis = 0; axis < rank; ++axis)
    place[axis] = static_cast<int>(std::clamp<int64_t>(numbers[index * rank + axis], INT32_MIN, INT32_MAX));
  return place;
}

CorePlacement placementOn(const TpuSystem &system, size_t index) {
  const size_t perTask = system.tasks.front().size();
  const DeviceName &device = system.tasks[index / perTask][index % perTask];
  return {device.toText(), device.host().toText(), std::nullopt};
}

Result<DeviceAssignment> assignInOrder(const TpuSystem &system, int64_t replicas, int64_t coresPerReplica) {
  const auto available = static_cast<int64_t>(system.tasks.size() * system.tasks.front().size());
  if ((replicas != 1 && replicas != available) || available == 0)
    return fail("'num_replicas' must be equal to 1 or {0}, got {1}", available, replicas);
  if (coresPerReplica != 1)
    return fail("'num_cores_per_replica' must be equal to 1, got {0}", coresPerReplica);
  DeviceAssignment assignment;
  for (int64_t replica = 0; replica < replicas; ++replica)
    assignment.push_back({placementOn(system, replica)});
  return assignment;
}

} // namespace

Result<Topology> Topology::parse(std::string_view bytes) {
  proto::TopologyProto proto;
  if (!proto.ParseFromArray(bytes.data(), static_cast<int>(bytes.size())))
    return Failure{"failed to parse 'topology' attribute to TopologyProto"};
  if (proto.mesh_shape_size() != rank)
    return fail("'topology' 'mesh_shape' must be rank {0}, got rank {1}", rank, proto.mesh_shape_size());
  Topology topology{
      coordinatesAt(proto.mesh_shape().data(), 0), proto.num_tasks(), proto.num_tpu_devices_per_task(), {}};
  for (int axis = 0; axis < rank; ++axis)
    if (topology.meshShape[axis] <= 0)
      return fail("'topology' 'mesh_shape' dimension {0} must be positive, got {1}", axis,
                  topology.meshShape[axis]);

  const int64_t devices = int64_t{topology.tasks} * topology.devicesPerTask;
  if (topology.tasks < 0 || devices > limits::devices || proto.device_coordinates_size() != devices * rank)
    return fail("length of 'device_coordinates' in 'topology' must be 'num_tasks' * 'num_tpus_per_task' * "
                "{0} ({1} * {2} * {0}), got {3}",
                rank, topology.tasks, topology.devicesPerTask, proto.device_coordinates_size());
  std::set<CoreCoordinates> seen;
  for (int64_t device = 0; device < devices; ++device) {
    const CoreCoordinates place = coordinatesAt(proto.device_coordinates().data(), device);
    if (!topology.contains(place))
      return outsideOfMesh("topology", place, topology);
    if (!seen.insert(place).second)
      return duplicate("topology", place);
    topology.coordinates.push_back(place);
  }
  return topology;
}

std::string Topology::toBytes() const {
  proto::TopologyProto proto;
  proto.mutable_mesh_shape()->Add(meshShape.begin(), meshShape.end());
  proto.set_num_tasks(tasks);
  proto.set_num_tpu_devices_per_task(devicesPerTask);
  for (const CoreCoordinates &place : coordinates)
    proto.mutable_device_coordinates()->Add(place.begin(), place.end());
  return proto.SerializeAsString();
}

Topology Topology::regular(int tasks, int devicesPerTask) {
  Topology topology{{(devicesPerTask + 1) / 2, tasks, 1, 2}, tasks, devicesPerTask, {}};
  for (int task = 0; task < tasks; ++task)
    for (int device = 0; device < devicesPerTask; ++device)
      topology.coordinates.push_back({device / 2, task, 0, device % 2});
  return topology;
}

bool Topology::contains(const CoreCoordinates &place) const {
  return std::ranges::equal(place, meshShape, [](int at, int size) { return at >= 0 && at < size; });
}

int64_t Topology::coreId(const CoreCoordinates &place) const {
  uint64_t id = 0; // Unsigned, because an absurd mesh may overflow it.
  for (const int axis : {2, 1, 0, 3})
    id = id * meshShape[axis] + place[axis];
  return static_cast<int64_t>(id);
}

Result<TpuSystem> TpuSystem::find(std::span<const DeviceName> devices) {
  std::vector<DeviceName> systems;
  for (const DeviceName &device : devices)
    if (device.type == "TPU_SYSTEM" && device.id == 0)
      systems.push_back(device);
  if (systems.empty())
    return Failure{"no TPU_SYSTEM devices found"};
  const DeviceName first = systems.front();
  for (const DeviceName &other : systems) {
    if (other.job != first.job)
      return fail("found TPU_SYSTEM devices with conflicting jobs '{0}' and '{1}'", first.job.value_or(""),
                  other.job.value_or(""));
    if (other.replica != first.replica)
      return fail("found TPU_SYSTEM devices with conflicting replicas '{0}' and '{1}'",
                  first.replica.value_or(0), other.replica.value_or(0));
  }
  std::ranges::stable_sort(systems, {}, &DeviceName::task);

  std::map<std::optional<int>, std::vector<DeviceName>> byTask;
  for (const DeviceName &device : devices)
    if (device.type == "TPU" && device.job == first.job && device.replica == first.replica)
      byTask[device.task].push_back(device);
  TpuSystem system{systems.front().host().toText(), {}};
  for (const DeviceName &task : systems) {
    std::ranges::stable_sort(system.tasks.emplace_back(byTask[task.task]), {}, &DeviceName::id);
    if (system.tasks.back().size() != system.tasks.front().size())
      return fail("expected the number of TPU devices per host to be {0}, got {1}",
                  system.tasks.front().size(), system.tasks.back().size());
  }
  return system;
}

Result<DeviceAssignment> assignDevices(const TpuSystem &system, int64_t replicas, int64_t coresPerReplica,
                                       std::string_view topologyBytes, std::span<const int64_t> coordinates) {
  if (replicas < 1 || replicas > limits::replicas || coresPerReplica < 1 || coresPerReplica > limits::tiles)
    return fail("'num_replicas' and 'num_cores_per_replica' must be between 1 and {0}, got {1} and {2}",
                limits::replicas, replicas, coresPerReplica);
  if (topologyBytes.empty() && !coordinates.empty())
    return Failure{"'device_assignment' must not be set when 'topology' is not set"};
  if (topologyBytes.empty())
    return assignInOrder(system, replicas, coresPerReplica);

  const Result<Topology> topology = Topology::parse(topologyBytes);
  if (!topology)
    return topology.failure();
  if (std::cmp_not_equal(topology->tasks, system.tasks.size()))
    return fail("number of tasks from available TPU devices must be 'num_tasks' in 'topology' ({0}), got {1}",
                topology->tasks, system.tasks.size());
  if (std::cmp_not_equal(topology->devicesPerTask, system.tasks.front().size()))
    return fail("number of TPU devices available per task must be 'num_tpu_devices_per_task' in 'topology' "
                "({0}), got {1}",
                topology->devicesPerTask, system.tasks.front().size());
  if (std::cmp_not_equal(coordinates.size(), replicas * coresPerReplica * rank))
    return fail("length of 'device_assignment' must be 'num_replicas' * 'num_cores_per_replica' * {0} "
                "({1} * {2} * {0}), got {3}",
                rank, replicas, coresPerReplica, coordinates.size());

  std::map<CoreCoordinates, size_t> deviceAt;
  for (const CoreCoordinates &place : topology->coordinates)
    deviceAt.emplace(place, deviceAt.size());
  std::vector<bool> taken(deviceAt.size());
  DeviceAssignment assignment(replicas);
  for (int64_t index = 0; index < replicas * coresPerReplica; ++index) {
    const CoreCoordinates place = coordinatesAt(coordinates.data(), index);
    if (!topology->contains(place))
      return outsideOfMesh("device_assignment", place, *topology);
    const auto found = deviceAt.find(place);
    if (found == deviceAt.end())
      return fail("no TPU device found for 'device_assignment' device coordinate {0}", toText(place));
    if (taken[found->second])
      return duplicate("device_assignment", place);
    taken[found->second] = true;
    assignment[index / coresPerReplica].emplace_back(placementOn(system, found->second)).coreId =
        topology->coreId(place);
  }
  return assignment;
}

} // namespace bs
