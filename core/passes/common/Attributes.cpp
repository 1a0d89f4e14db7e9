#include "core/passes/common/Attributes.h"

#include "core/ir/AttrNames.h"

namespace bs::passes {

void AttributeEdit::operator()(Operation *op) {
  const DictionaryAttr before = op->getRawDictionaryAttrs();
  DictionaryAttr &after = edited[before];
  if (!after) {
    NamedAttrList attrs(before);
    edit(attrs);
    after = attrs.getDictionary(op->getContext());
  }
  op->setDiscardableAttrs(after);
}

void copyPlacement(Operation *from, Operation *to) {
  NamedAttrList attrs(to->getRawDictionaryAttrs());
  for (const NamedAttribute attribute : from->getRawDictionaryAttrs())
    if (attribute.getName().strref().starts_with("_") || attribute.getName() == attr::device)
      attrs.set(attribute.getName(), attribute.getValue());
  to->setDiscardableAttrs(attrs.getDictionary(to->getContext()));
}

LogicalResult checkClusterAttributes(Operation *op) {
  const auto replication = op->getRawDictionaryAttrs().getAs<StringAttr>(attr::replicationInfo);
  const auto deviceType = op->getRawDictionaryAttrs().getAs<StringAttr>(attr::compileDeviceType);
  if (replication && !deviceType)
    return op->emitOpError() << "is expected to have either both or none of '" << attr::replicationInfo
                             << "' and '" << attr::compileDeviceType << "' attributes.";
  if (replication && replication.empty())
    return op->emitOpError() << "has an empty '" << attr::replicationInfo << "' attribute.";
  if (deviceType && !llvm::is_contained({"", "CPU", "GPU", "TPU"}, deviceType.getValue()))
    return op->emitOpError() << "has invalid '" << attr::compileDeviceType << "' value '"
                             << deviceType.getValue() << "'";
  return success();
}

} // namespace bs::passes
