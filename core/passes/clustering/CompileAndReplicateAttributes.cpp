#include "core/ir/DeviceName.h"
#include "core/passes/Pass.h"
#include "core/passes/common/Attributes.h"

namespace bs::passes {
namespace {

LogicalResult toCanonical(FuncOp function, const Options &) {
  Builder builder(function);
  AttributeEdit convert([&](NamedAttrList &attrs) {
    if (const Attribute cluster = attrs.erase(attr::tpuReplicate)) {
      attrs.set(attr::replicationInfo, cluster);
      attrs.set(attr::compileDeviceType, builder.getStringAttr("TPU"));
    }
    const auto mustCompile = dyn_cast_or_null<BoolAttr>(attrs.erase(attr::mustCompile));
    if (!mustCompile || !mustCompile.getValue() || attrs.get(attr::compileDeviceType))
      return;
    const auto device = dyn_cast_or_null<StringAttr>(attrs.get(attr::device));
    const DeviceName name = DeviceName::parse(device ? device.getValue() : "").value_or(DeviceName());
    attrs.set(attr::compileDeviceType, builder.getStringAttr(name.type.value_or("")));
  });
  function.getBody().walk([&](Operation *op) { convert(op); });
  return success();
}

LogicalResult toLegacy(FuncOp function, const Options &) {
  AttributeEdit convert([](NamedAttrList &attrs) {
    if (const Attribute cluster = attrs.erase(attr::replicationInfo)) {
      attrs.set(attr::tpuReplicate, cluster);
      attrs.erase(attr::compileDeviceType);
    }
  });
  const WalkResult walked = function.getBody().walk([&](Operation *op) {
    if (failed(checkClusterAttributes(op)))
      return WalkResult::interrupt();
    convert(op);
    return WalkResult::advance();
  });
  return failure(walked.wasInterrupted());
}

const RegisterPass registration({
    .name = "tf-canonicalize-compile-and-replicate-attributes",
    .description = BS_TR("core", "Replaces _tpu_replicate and _XlaMustCompile by _replication_info and "
                                 "_xla_compile_device_type. Later passes read only the new pair."),
    .runOnFunction = toCanonical,
});

const RegisterPass variant({
    .name = "tf-convert-to-legacy-compile-and-replicate-attributes",
    .description = BS_TR(
        "core",
        "Turns _replication_info back into _tpu_replicate. The session runtime knows only the old name."),
    .runOnFunction = toLegacy,
});

} // namespace
} // namespace bs::passes
