// Replicas and cores against the devices, and tiles against the cores.

#include "core/findings/Survey.h"
#include "core/ir/AttrNames.h"
#include "core/ir/Sharding.h"
#include "core/passes/common/TpuDevices.h"
#include "core/support/Limits.h"
#include "core/trace/Labels.h"

namespace bs::findings {
namespace {

using std::to_string;
using trace::Severity;

void checkTopology(Survey &survey, const Survey::Members &members) {
  const Cluster &cluster = members.cluster;
  const ScopedDiagnosticHandler quiet(survey.module->getContext(), [](Diagnostic &) { return success(); });
  const FailureOr<passes::TpuDevices> devices = passes::TpuDevices::of(*survey.module);
  if (failed(devices) || !survey.module.get()->hasAttr(attr::devices) ||
      cluster.replicas > limits::replicas || cluster.coresPerReplica > limits::tiles)
    return;
  const Result<DeviceAssignment> assignment = devices->tryToAssign(members.settings, cluster.replicas);
  if (assignment)
    return;
  const int64_t available = devices->hostCount() * devices->tpusPerHost();
  Finding finding{
      .kind = "topology",
      .cause = {BS_TR("core", "%1 replicas × %2 cores need %3 TPU cores, and the devices have %4 (%5 hosts × "
                              "%6). The bridge says: %7"),
                {to_string(cluster.replicas), to_string(cluster.coresPerReplica),
                 to_string(cluster.replicas * cluster.coresPerReplica), to_string(available),
                 to_string(devices->hostCount()), to_string(devices->tpusPerHost()),
                 assignment.failure().message}},
      .fix = {
          BS_TR("core", "Give the cluster a topology and a device assignment that fit a large enough TPU.")}};
  if (StringRef(assignment.failure().message).contains("got rank 3"))
    finding.cause = {BS_TR(
        "core", "The topology has three dimensions, as TensorFlow wrote it before 2.3. It now needs four.")};
  if (isOp(members.settings, "tf.TPUReplicateMetadata"))
    finding.edit =
        edit::SetReplication{cluster.replicas, cluster.coresPerReplica, survey.idOf(members.settings)};
  survey.add(members.settings, std::move(finding));
}

/// A sharding that cuts the first dimension that divides evenly, or else none.
std::string fittingSharding(Type type, int64_t cores) {
  const auto tensor = dyn_cast<RankedTensorType>(type);
  for (int64_t axis = 0; tensor && cores > 1 && axis < tensor.getRank(); ++axis)
    if (!tensor.isDynamicDim(axis) && tensor.getDimSize(axis) % cores == 0) {
      Sharding sharding{.kind = Sharding::Kind::Tiled, .grid = std::vector<int64_t>(tensor.getRank(), 1)};
      sharding.grid[axis] = cores;
      llvm::append_range(sharding.devices, llvm::seq(cores));
      return sharding.toText();
    }
  return Sharding().toText();
}

void checkSharding(Survey &survey, const Cluster &cluster, Operation *op) {
  const Result<Sharding> sharding = Sharding::parse(stringAttr(op, attr::xlaSharding));
  const Type type = op->getResult(0).getType();
  const auto report = [&](Severity severity, Message cause) {
    const std::string better = fittingSharding(type, std::min(cluster.coresPerReplica, limits::tiles));
    survey.add(op, {.kind = "sharding",
                    .severity = severity,
                    .cause = std::move(cause),
                    .fix = {BS_TR("core", "Use a sharding that fits, such as %1."), {better}},
                    .edit = edit::SetSharding{survey.idOf(op), std::nullopt, better}});
  };
  if (!sharding)
    return report(Severity::Error,
                  {BS_TR("core", "The sharding cannot be read: %1"), {sharding.failure().message}});
  const std::vector<int64_t> cores = sharding->cores();
  if (sharding->kind == Sharding::Kind::Tiled && std::ssize(cores) != cluster.coresPerReplica)
    return report(Severity::Error,
                  {BS_TR("core", "The sharding %1 has %2 tiles, but a replica has %3 cores."),
                   {sharding->toText(), to_string(cores.size()), to_string(cluster.coresPerReplica)}});
  if (const auto bad =
          llvm::find_if(cores, [&](int64_t core) { return core < 0 || core >= cluster.coresPerReplica; });
      bad != cores.end())
    return report(Severity::Error, {BS_TR("core", "The sharding names core %1, but a replica has %2 cores."),
                                    {to_string(*bad), to_string(cluster.coresPerReplica)}});
  const auto tensor = dyn_cast<RankedTensorType>(type);
  if (!tensor || sharding->kind != Sharding::Kind::Tiled)
    return;
  for (const auto [axis, pair] :
       llvm::enumerate(llvm::zip(tensor.getShape(), sharding->tilesPerDimension()))) {
    const auto &[size, count] = pair;
    if (ShapedType::isDynamic(size) || size % count == 0)
      continue;
    const int64_t padded = tileSize(size, count) * count;
    if (!tensor.hasStaticShape())
      return report(Severity::Error, {BS_TR("core", "Dimension %1 of %2 does not divide into %3 tiles. The "
                                                    "bridge pads only a shape that is fully known."),
                                      {to_string(axis), trace::shortTextOf(type), to_string(count)}});
    return report(
        Severity::Warning,
        {BS_TR("core",
               "Dimension %1 of %2 does not divide into %3 tiles. It is padded to %4, which costs %5 bytes."),
         {to_string(axis), trace::shortTextOf(type), to_string(count), to_string(padded),
          to_string(trace::bytesOf(type).value_or(0) / size * (padded - size))}});
  }
}

} // namespace

void checkLayout(Survey &survey, const Survey::Members &members) {
  checkTopology(survey, members);
  for (Operation *op : members.ops)
    if (isOp(op, "tf.XlaSharding"))
      checkSharding(survey, members.cluster, op);
}

} // namespace bs::findings
