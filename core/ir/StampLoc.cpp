#include "core/ir/StampLoc.h"

#include <mlir/IR/DialectImplementation.h>

MLIR_DEFINE_EXPLICIT_TYPE_ID(bs::StampLoc)

namespace bs {
namespace {

class StampDialect final : public Dialect {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(StampDialect)
  static constexpr StringLiteral getDialectNamespace() { return "stamp"; }

  explicit StampDialect(MLIRContext *context)
      : Dialect(getDialectNamespace(), context, TypeID::get<StampDialect>()) {
    addAttributes<StampLoc>();
    kind = &AbstractAttribute::lookup(TypeID::get<StampLoc>(), context);
  }

  void printAttribute(Attribute stamp, DialectAsmPrinter &printer) const override {
    printer << "loc<" << cast<StampLoc>(stamp).id() << '>';
  }

  const AbstractAttribute *kind = nullptr;
  llvm::BumpPtrAllocator storage;
};

} // namespace

StampLoc StampLoc::get(MLIRContext *context, uint32_t id, LocationAttr plain) {
  auto *dialect = context->getLoadedDialect<StampDialect>();
  return {new (dialect->storage) StampStorage(*dialect->kind, id, plain)};
}

void StampLoc::loadDialect(MLIRContext &context) {
  context.loadDialect<StampDialect>();
}

} // namespace bs
