#include "core/ir/DeviceName.h"
#include "core/passes/Pass.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/Functions.h"
#include "core/passes/common/Wrappers.h"

namespace bs::passes {
namespace {

LogicalResult run(ModuleOp module, const Options &) {
  AttributeEdit clean([](NamedAttrList &attrs) {
    for (const StringRef name : {attr::replicationInfo, attr::compileDeviceType, attr::colocation})
      attrs.erase(name);
    const auto device = dyn_cast_or_null<StringAttr>(attrs.get(attr::device));
    if (device && !hasDeviceType(device.getValue(), "TPU_REPLICATED_CORE"))
      attrs.erase(attr::device);
  });
  SymbolTableCollection symbols;
  for (const device::ClusterOp cluster : trace::opsAtStart<device::ClusterOp>(module))
    walkWithCallees(cluster, symbols, [&](Operation *op) {
      if (!isa<device::ClusterOp>(op))
        clean(op);
    });
  return success();
}

const RegisterPass registration({
    .name = "tf-tpu-cleanup-cluster-attributes",
    .description = BS_TR("core",
                         "Removes cluster, colocation and device attributes from the ops in a cluster and in "
                         "the functions that it calls. Only a placement on a logical core stays."),
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
