#pragma once

#include "core/ir/Mlir.h"

#include "core/ir/TypesDialect.h.inc"
#define GET_TYPEDEF_CLASSES
#include "core/ir/TypesTypes.h.inc"
#define GET_ATTRDEF_CLASSES
#include "core/ir/TypesAttrs.h.inc"

namespace bs::tf {

/// Whether a tensor's elements are resource handles.
bool isResource(Type type);
inline bool isResource(Value value) {
  return isResource(value.getType());
}

/// The tensor types that a resource or variant (or a tensor of them) is known to hold.
ArrayRef<TensorType> subtypesOf(Type type);

/// `type` with a reference element type replaced by what it refers to.
Type dropRef(Type type);

/// `type` with the subtypes of its resource or variant element forgotten.
Type dropSubtypes(Type type);

/// The most precise type that values of both `a` and `b` can have, or null if they contradict each other.
Type mergeTypes(Type a, Type b);

/// Whether one value could have both types at run time. References count as what they refer to.
bool areCastCompatible(Type a, Type b);

ShapeAttr shapeOf(ShapedType type);
TensorType tensorOf(ShapeAttr shape, Type element);

/// The element type with TensorFlow's `DataType` number, or null.
Type typeFromDataType(MLIRContext *context, int dataType);

/// The `DataType` number of an element type or of a tensor's elements; 0 (DT_INVALID) if it has none.
int dataTypeOf(Type type);

} // namespace bs::tf
