#pragma once

#include "core/ir/Mlir.h"

namespace bs::analysis {

using Ints = SmallVector<int64_t, 6>;

/// The value of a `tf.Const` or `arith.constant`; null for any other op, and for none.
Attribute constantOf(Operation *op);

/// The dense constant that defines `value`, or null.
inline DenseElementsAttr constantOf(Value value) {
  return dyn_cast_or_null<DenseElementsAttr>(constantOf(value.getDefiningOp()));
}

/// The elements of an integer constant. Nothing if it is null, of another type, or too long to be
/// a list of sizes or indices.
std::optional<Ints> intsOf(Attribute constant);

/// The only element of an integer constant.
std::optional<int64_t> intOf(Attribute constant);

/// Whether all the elements of an integer or real constant are `number`. Negative zero is not zero.
bool isSplatOf(Attribute constant, int64_t number);

/// A tensor of an integer, real or complex type that holds `number` throughout; null for other types.
DenseElementsAttr splatOf(ShapedType type, double number);

DenseElementsAttr intTensor(ArrayRef<int64_t> shape, Type element, ArrayRef<int64_t> numbers);

inline DenseElementsAttr intScalar(Type element, int64_t number) {
  return intTensor({}, element, number);
}

inline DenseElementsAttr intVector(Type element, ArrayRef<int64_t> numbers) {
  return intTensor(static_cast<int64_t>(numbers.size()), element, numbers);
}

/// `type` if it is a tensor type with a static shape, else null.
RankedTensorType staticTensor(Type type);

/// The rank of a value; -1 if it is unknown.
int64_t rankOf(Value value);

} // namespace bs::analysis
