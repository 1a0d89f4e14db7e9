#pragma once

// The four dialects, and the few functions with which passes match and build catalogue ops.

#include "core/ir/OpCatalogue.h"
#include "core/ir/Types.h"

#include "core/ir/DeviceOpsDialect.h.inc"
#include "core/ir/ExecutorOpsDialect.h.inc"
#include "core/ir/TfOpsDialect.h.inc"

#define GET_TYPEDEF_CLASSES
#include "core/ir/ExecutorOpsTypes.h.inc"

#define GET_OP_CLASSES
#include "core/ir/TfOps.h.inc"
#define GET_OP_CLASSES
#include "core/ir/DeviceOps.h.inc"
#define GET_OP_CLASSES
#include "core/ir/ExecutorOps.h.inc"

namespace bs {

/// Whether `op`, which may be null, has this full name, such as "tf.MatMul".
inline bool isOp(Operation *op, StringRef name) {
  return op != nullptr && op->getName().getStringRef() == name;
}

inline bool isOp(Operation *op, std::initializer_list<StringRef> names) {
  return op != nullptr && llvm::is_contained(names, op->getName().getStringRef());
}

/// The op that defines `value` if it has this name, else null.
inline Operation *definingOp(Value value, StringRef name) {
  return isOp(value.getDefiningOp(), name) ? value.getDefiningOp() : nullptr;
}

inline bool isControl(Value value) {
  return isa<executor::ControlType>(value.getType());
}

/// Builds an op without regions from its full name. Derived attributes (`T`, `N`) are left out.
Operation *createOp(OpBuilder &builder, Location loc, StringRef name, TypeRange results, ValueRange operands,
                    ArrayRef<NamedAttribute> attrs = {});

/// Builds a `tf.Const`.
Value createConst(OpBuilder &builder, Location loc, TypedAttr value);

/// A string attribute's text; empty if the op has no such string.
StringRef stringAttr(Operation *op, StringRef name);

/// A bool or integer attribute, else the catalogue's default, else `otherwise`.
bool boolAttr(Operation *op, StringRef name, bool otherwise = false);
int64_t intAttr(Operation *op, StringRef name, int64_t otherwise = 0);

/// The integers in an array attribute, or in the catalogue's default for it.
SmallVector<int64_t> intsAttr(Operation *op, StringRef name);

/// The graph node that an op came from, such as "dense/MatMul"; empty if its location names none.
StringRef nodeNameOf(Location loc);

/// Loads every dialect that a graph may use.
void loadDialects(MLIRContext &context);

} // namespace bs
