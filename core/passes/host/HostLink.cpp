#include "core/passes/host/HostLink.h"

#include "core/ir/AttrNames.h"
#include "core/passes/common/Attributes.h"

namespace bs::passes {

HostLink::HostLink(Block &block, Operation *cluster, int64_t core, std::optional<int64_t> ordinal)
    : ordinal(ordinal), deviceType(stringAttr(cluster, attr::compileDeviceType)) {
  OpBuilder builder = OpBuilder::atBlockBegin(&block);
  programKey = createOp(builder, cluster->getLoc(), "tf._XlaCompileMlirPlaceholderProgramKey",
                        RankedTensorType::get({3}, builder.getType<tf::StringType>()), {})
                   ->getResult(0);
  if (!ordinal)
    ordinalPlaceholder =
        createOp(builder, cluster->getLoc(), "tf._TPUDeviceOrdinalPlaceholder",
                 RankedTensorType::get({}, builder.getI64Type()), {}, named(builder, "logical_core", core))
            ->getResult(0);
}

Operation *HostLink::transfer(OpBuilder &builder, Location loc, StringRef name, TypeRange types,
                              ValueRange values, const Twine &channel) const {
  SmallVector<Value> operands(values);
  operands.push_back(programKey);
  SmallVector<NamedAttribute> attrs = {
      namedText(builder, "key", channel), named(builder, "_xla_has_host_transfer", true),
      namedText(builder, "device_type", deviceType.empty() ? "TPU" : deviceType)};
  if (ordinal)
    attrs.push_back(named(builder, "device_ordinal", *ordinal));
  else
    operands.push_back(ordinalPlaceholder);
  return createOp(builder, loc, (name + (ordinal ? "" : "V2")).str(), types, operands, attrs);
}

Operation *HostLink::receive(OpBuilder &builder, Location loc, TypeRange types, const Twine &channel) const {
  return transfer(builder, loc, "tf._XlaRecvAtHost", types, {}, channel);
}

void HostLink::send(OpBuilder &builder, Location loc, ValueRange values, const Twine &channel) const {
  transfer(builder, loc, "tf._XlaSendFromHost", {}, values, channel);
}

void HostLink::eraseUnusedPlaceholders() {
  for (const Value placeholder : {programKey, ordinalPlaceholder})
    if (placeholder && placeholder.use_empty())
      placeholder.getDefiningOp()->erase();
}

} // namespace bs::passes
