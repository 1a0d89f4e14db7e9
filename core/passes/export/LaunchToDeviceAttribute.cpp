#include "core/passes/Pass.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/export/Islands.h"

namespace bs::passes {
namespace {

LogicalResult dissolveLaunch(device::LaunchOp launch) {
  const Attribute branch = launch->getAttr(attr::parallelExecutionIds);
  const WalkResult walked = launch.getBody()->walk([&](Operation *op) -> WalkResult {
    if (!isTfOp(op) || isa<tf::YieldOp>(op))
      return WalkResult::advance();
    NamedAttrList attrs(op->getRawDictionaryAttrs());
    const Attribute before = attrs.set(attr::device, launch.getDeviceAttr());
    if (before && !isa<StringAttr>(before))
      return launch.emitOpError() << "inner op has bad 'device' attribute, got " << before;
    if (const auto name = cast_or_null<StringAttr>(before);
        name && !name.empty() && name != launch.getDeviceAttr())
      return launch.emitOpError() << "inner op has conflicting 'device' attribute, got '" << name.getValue()
                                  << "' but expected '" << launch.getDevice() << "'";
    if (branch)
      attrs.set(attr::parallelExecutionIds, branch);
    op->setDiscardableAttrs(attrs.getDictionary(op->getContext()));
    return WalkResult::advance();
  });
  if (walked.wasInterrupted())
    return failure();
  dissolve(launch);
  return success();
}

LogicalResult run(FuncOp function, const Options &options) {
  for (const device::LaunchOp launch : trace::opsAtStart<device::LaunchOp>(function)) {
    auto island = dyn_cast<executor::IslandOp>(launch->getParentOp());
    if (failed(dissolveLaunch(launch)))
      return failure();
    if (island && !options.flag("legacy-graph-export") && island.getOps<device::LaunchOp>().empty())
      splitIsland(island);
  }
  return success();
}

const RegisterPass registration({
    .name = "tf-launch-to-device-attribute",
    .description = BS_TR("core", "Removes each launch and writes its device on the ops that were inside. A "
                                 "GraphDef knows placement only as an attribute."),
    .options = {{"legacy-graph-export", OptionDefinition::Kind::Flag, "true", legacyExportOption}},
    .actsOn = {"tf_device.launch"},
    .runOnFunction = run,
});

} // namespace
} // namespace bs::passes
