#include "core/passes/common/TpuDevices.h"

#include "core/ir/AttrNames.h"
#include "core/support/Limits.h"

namespace bs::passes {

FailureOr<TpuDevices> TpuDevices::of(ModuleOp module) {
  SmallVector<Attribute> names;
  const Attribute all = module->getAttr(attr::devices);
  if (const auto list = dyn_cast_or_null<ArrayAttr>(all))
    llvm::append_range(names, list);
  else if (const auto dictionary = dyn_cast_or_null<DictionaryAttr>(all))
    for (const NamedAttribute entry : dictionary)
      names.push_back(entry.getName());
  else if (all)
    return module.emitOpError() << "unsupported '" << attr::devices << "' attribute";

  std::vector<DeviceName> devices;
  for (const auto [index, name] : llvm::enumerate(names)) {
    const auto text = dyn_cast<StringAttr>(name);
    if (!text)
      return module.emitOpError() << "bad '" << attr::devices << "' attribute at index " << index
                                  << ", not a string";
    std::optional<DeviceName> device = DeviceName::parse(text.getValue());
    if (!device)
      return module.emitOpError() << "bad '" << attr::devices << "' attribute, '" << text.getValue()
                                  << "', not a valid device";
    devices.push_back(std::move(*device));
  }
  const auto cpu =
      llvm::find_if(devices, [](const DeviceName &device) { return device.type == "CPU" && device.id == 0; });
  return TpuDevices(TpuSystem::find(devices), cpu == devices.end() ? "" : cpu->toText());
}

FailureOr<DeviceAssignment> TpuDevices::assign(Operation *cluster) const {
  const auto missing = [&](StringRef name) {
    return cluster->emitOpError() << "requires attribute '" << name << "'";
  };
  if (!cluster->hasAttrOfType<IntegerAttr>(attr::numCoresPerReplica))
    return missing(attr::numCoresPerReplica);
  if (!cluster->hasAttrOfType<StringAttr>(attr::topology))
    return missing(attr::topology);
  const auto coordinates = cluster->getAttrOfType<ArrayAttr>(attr::deviceAssignment);
  if (!coordinates)
    return missing(attr::deviceAssignment);
  if (const auto *bad = llvm::find_if_not(coordinates, llvm::IsaPred<IntegerAttr>); bad != coordinates.end())
    return cluster->emitError() << "error in fetching tpu device coordinates: bad '" << attr::deviceAssignment
                                << "' attribute at index " << bad - coordinates.begin() << ", not an int";

  Result<DeviceAssignment> assignment = tryToAssign(cluster, replicasOf(cluster));
  if (!assignment)
    return cluster->emitError() << "error in fetching TPU compilation/execution devices: "
                                << assignment.failure().message;
  return std::move(*assignment);
}

Result<DeviceAssignment> TpuDevices::tryToAssign(Operation *settings, int64_t replicas) const {
  if (!system)
    return system.failure();
  return assignDevices(*system, replicas, intAttr(settings, attr::numCoresPerReplica, 1),
                       stringAttr(settings, attr::topology), intsAttr(settings, attr::deviceAssignment));
}

FailureOr<std::string> TpuDevices::hostOf(Operation *cluster, int core) const {
  if (cluster->getParentOfType<device::ReplicateOp>())
    return hostAlias(core);
  if (!system && !firstCpu.empty() && !cluster->hasAttr(attr::topology))
    return firstCpu;
  const FailureOr<DeviceAssignment> assignment = assign(cluster);
  if (failed(assignment))
    return failure();
  return assignment->front()[core].host;
}

int64_t replicasOf(Operation *op) {
  auto replicate = op->getParentOfType<device::ReplicateOp>();
  return replicate ? replicate.getN() : 1;
}

int64_t coresOf(Operation *cluster) {
  return std::clamp<int64_t>(intAttr(cluster, attr::numCoresPerReplica, 1), 0, limits::devices + 1);
}

int64_t replicasAskedBy(Operation *metadata) {
  return std::clamp<int64_t>(intAttr(metadata, attr::numReplicas, 1), 0, limits::replicas + 1);
}

} // namespace bs::passes
