#include "core/io/Devices.h"

#include "core/ir/AttrNames.h"
#include "core/ir/Ops.h"
#include "core/ir/Topology.h"
#include "core/ir/TpuSlice.h"
#include "core/support/Limits.h"

namespace bs::io {
namespace {

/// What the clusters and device names of a module tell about its TPU.
class Survey {
public:
  explicit Survey(ModuleOp module) {
    module.walk([&](Operation *op) { visit(op); });
  }

  bool hasClusters() const { return coresNeeded != 0; }
  std::string job() const { return tpuJob.value_or(otherJob.value_or("worker")); }

  TpuSlice slice() const {
    if (described)
      return *described;
    // TensorFlow gives each replica without a device assignment one core, and wants every core used.
    const int64_t taskCount = coresNeeded % hosts == 0 ? hosts : 1;
    return {taskCount, std::max(coresNeeded / taskCount, coresNamed)};
  }

private:
  void visit(Operation *op) {
    noteDevice(op->getAttr(attr::device));
    if (auto function = dyn_cast<FuncOp>(op))
      for (unsigned index = 0; index < function.getNumArguments(); ++index)
        noteDevice(function.getArgAttr(index, attr::argDevice));
    if (isOp(op, "tf.TPUReplicateMetadata") || isa<device::ClusterOp, device::ClusterFuncOp>(op))
      noteCluster(op);
    else if (coresNeeded == 0 && stringAttr(op, attr::compileDeviceType) == "TPU")
      coresNeeded = 1;
  }

  void noteCluster(Operation *op) {
    auto replicate = op->getParentOfType<device::ReplicateOp>();
    const auto bounded = [](int64_t count) { return std::clamp<int64_t>(count, 1, limits::devices); };
    const int64_t replicas = bounded(replicate ? replicate.getN() : intAttr(op, attr::numReplicas, 1));
    coresNeeded =
        std::max(coresNeeded, bounded(replicas * bounded(intAttr(op, attr::numCoresPerReplica, 1))));
    if (const Result<Topology> topology = Topology::parse(stringAttr(op, attr::topology));
        topology && topology->tasks > 0)
      described = TpuSlice{topology->tasks, topology->devicesPerTask};
  }

  void noteDevice(Attribute attribute) {
    const auto text = dyn_cast_or_null<StringAttr>(attribute);
    if (!text || text.empty() || !seen.insert(text).second)
      return;
    const std::optional<DeviceName> name = DeviceName::parse(text.getValue());
    if (!name)
      return;
    const bool isTpu = StringRef(name->type.value_or("")).starts_with("TPU");
    std::optional<std::string> &job = isTpu ? tpuJob : otherJob;
    job = job ? job : name->job;
    hosts = std::max<int64_t>(hosts, std::min<int64_t>(name->task.value_or(0), 1023) + 1);
    if (name->type == "TPU")
      coresNamed = std::max<int64_t>(coresNamed, std::min<int64_t>(name->id.value_or(0), 63) + 1);
  }

  DenseSet<Attribute> seen;
  std::optional<std::string> tpuJob;
  std::optional<std::string> otherJob;
  std::optional<TpuSlice> described;
  int64_t coresNeeded = 0;
  int64_t coresNamed = 0;
  int64_t hosts = 1;
};

} // namespace

Result<> provideDevices(ModuleOp module, StringRef spec, bool imply, std::vector<Message> &notices) {
  if (spec.empty() && (!imply || module->hasAttr(attr::devices)))
    return {};
  const Survey survey(module);
  if (spec.empty() && !survey.hasClusters())
    return {};
  const Result<TpuSlice> slice = spec.empty() ? survey.slice() : TpuSlice::parse(spec);
  if (!slice)
    return slice.failure();
  const std::vector<std::string> names = slice->deviceNames(survey.job());
  module->setAttr(attr::devices,
                  Builder(module).getStrArrayAttr(SmallVector<StringRef>(names.begin(), names.end())));
  if (spec.empty())
    notices.push_back({BS_TR("core", "The graph lists no devices, so it gets those that it implies: %1 × %2 "
                                     "(hosts × TPU cores) in the job '%3'."),
                       {std::to_string(slice->hosts), std::to_string(slice->coresPerHost), survey.job()}});
  return {};
}

void provideVersion(ModuleOp module, std::vector<Message> &notices) {
  constexpr int32_t producer = 2129;
  if (module->hasAttr(attr::versions) || !Survey(module).hasClusters())
    return;
  Builder builder(module);
  module->setAttr(attr::versions, builder.getDictionaryAttr(
                                      builder.getNamedAttr("producer", builder.getI32IntegerAttr(producer))));
  notices.push_back({BS_TR("core", "The graph has no tf.versions, so it gets that of TensorFlow 2.19.1.")});
}

} // namespace bs::io
