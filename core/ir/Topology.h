#pragma once

#include "core/ir/DeviceName.h"
#include "core/support/Result.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace bs {

/// The x, y and z of a chip, and a core on it.
using CoreCoordinates = std::array<int, 4>;

/// The `topology` attribute: the shape of a TPU slice, and where in it each host's cores are.
struct Topology {
  CoreCoordinates meshShape = {};
  int tasks = 0;
  int devicesPerTask = 0;
  std::vector<CoreCoordinates> coordinates; ///< Of each device of each task.

  /// Checks that the coordinates are complete, distinct and inside the mesh.
  static Result<Topology> parse(std::string_view bytes);
  std::string toBytes() const;

  /// A row of two-core chips for each host.
  static Topology regular(int tasks, int devicesPerTask);

  bool contains(const CoreCoordinates &place) const;

  /// The number by which XLA knows the core at `place`.
  int64_t coreId(const CoreCoordinates &place) const;
};

/// The TPUs in a list of devices.
struct TpuSystem {
  std::string compilationDevice;
  std::vector<std::vector<DeviceName>> tasks; ///< Each task's TPUs in order; all have equally many.

  static Result<TpuSystem> find(std::span<const DeviceName> devices);
};

/// Where one logical core of one replica runs.
struct CorePlacement {
  std::string device;
  std::string host;
  std::optional<int64_t> coreId; ///< Only known from a topology.
};

/// Indexed by replica, then by logical core.
using DeviceAssignment = std::vector<std::vector<CorePlacement>>;

/// Resolves a cluster's `topology` and `device_assignment`. Without them, each replica takes the next TPU.
Result<DeviceAssignment> assignDevices(const TpuSystem &system, int64_t replicas, int64_t coresPerReplica,
                                       std::string_view topology, std::span<const int64_t> coordinates);

} // namespace bs
