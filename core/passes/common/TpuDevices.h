#pragma once

#include "core/ir/Ops.h"
#include "core/ir/Topology.h"

namespace bs::passes {

/// The devices of a module, and where each cluster runs on them.
class TpuDevices {
public:
  /// Fails, with an error, if `tf.devices` is malformed.
  static FailureOr<TpuDevices> of(ModuleOp module);

  /// Reads the cluster's `topology`, `device_assignment` and cores, and the replicas of the replicate around
  /// it.
  FailureOr<DeviceAssignment> assign(Operation *cluster) const;

  /// The device of a cluster's host ops for one core: an alias inside a replicate.
  FailureOr<std::string> hostOf(Operation *cluster, int core = 0) const;

  /// The same without checks of the attributes, and without an error.
  Result<DeviceAssignment> tryToAssign(Operation *settings, int64_t replicas) const;

  int64_t hostCount() const { return system ? std::ssize(system->tasks) : 0; }
  int64_t tpusPerHost() const { return system ? std::ssize(system->tasks.front()) : 0; }
  const std::string &compilationDevice() const { return system->compilationDevice; }

private:
  TpuDevices(Result<TpuSystem> system, std::string firstCpu)
      : system(std::move(system)), firstCpu(std::move(firstCpu)) {}

  Result<TpuSystem> system;
  std::string firstCpu;
};

/// The replicas of the replicate around `op`, or 1.
int64_t replicasOf(Operation *op);
/// These two give at most one more than the limit, so that they can be multiplied.
int64_t coresOf(Operation *cluster);
int64_t replicasAskedBy(Operation *metadata);

} // namespace bs::passes
