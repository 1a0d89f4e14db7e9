#pragma once

#include "core/ir/Mlir.h"

namespace bs {

struct StampStorage : AttributeStorage {
  using KeyTy = std::tuple<uint32_t, LocationAttr>;

  StampStorage(const AbstractAttribute &kind, uint32_t id, LocationAttr plain) : id(id), plain(plain) {
    initializeAbstractAttribute(kind);
  }
  KeyTy getAsKey() const { return {id, plain}; }

  uint32_t id;
  LocationAttr plain;
};

/// A location with an op's id. Each op gets one of its own, so stamps are not interned, which would take
/// longer than many a pass does.
class StampLoc
    : public Attribute::AttrBase<StampLoc, LocationAttr, StampStorage, AttributeTrait::IsLocation> {
public:
  using Base::Base;
  static constexpr StringLiteral name = "stamp.loc";

  static StampLoc get(MLIRContext *context, uint32_t id, LocationAttr plain);
  static void loadDialect(MLIRContext &context);

  uint32_t id() const { return getImpl()->id; }
  Location plain() const { return getImpl()->plain; }
};

} // namespace bs

MLIR_DECLARE_EXPLICIT_TYPE_ID(bs::StampLoc)
