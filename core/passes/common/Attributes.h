#pragma once

#include "core/ir/AttrNames.h"
#include "core/ir/Ops.h"

namespace bs::passes {

/// Changes the attributes of many ops in one way. Most ops share their dictionary with others, so
/// each distinct one is edited once.
class AttributeEdit {
public:
  explicit AttributeEdit(std::function<void(NamedAttrList &)> edit) : edit(std::move(edit)) {}
  void operator()(Operation *op);

private:
  std::function<void(NamedAttrList &)> edit;
  DenseMap<DictionaryAttr, DictionaryAttr> edited;
};

/// Copies `device` and the attributes that start with an underscore, which say where an op runs.
void copyPlacement(Operation *from, Operation *to);

inline NamedAttribute named(Builder &builder, StringRef name, bool value) {
  return builder.getNamedAttr(name, builder.getBoolAttr(value));
}
inline NamedAttribute named(Builder &builder, StringRef name, int64_t value) {
  return builder.getNamedAttr(name, builder.getI64IntegerAttr(value));
}
inline NamedAttribute namedText(Builder &builder, StringRef name, const Twine &text) {
  return builder.getNamedAttr(name, builder.getStringAttr(text));
}

inline void setText(Operation *op, StringRef name, const Twine &text) {
  op->setAttr(name, StringAttr::get(op->getContext(), text));
}

/// Checks that `_replication_info` and `_xla_compile_device_type` go together and have valid values.
LogicalResult checkClusterAttributes(Operation *op);

/// Whether attributes put their op in a replicated cluster, by the old name or the new.
inline bool namesCluster(DictionaryAttr attrs) {
  return attrs.contains(attr::tpuReplicate) || attrs.contains(attr::replicationInfo);
}
inline bool isInCluster(Operation *op) {
  return namesCluster(op->getRawDictionaryAttrs());
}

inline bool isTfOp(Operation *op) {
  return isa_and_present<tf::TfDialect>(op->getDialect());
}

} // namespace bs::passes
