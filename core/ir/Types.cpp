#include "core/ir/Types.h"

namespace bs::tf {
namespace {

constexpr int firstRefDataType = 100;

Type withElement(Type type, Type element) {
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped)
    return element;
  return shaped.getElementType() == element ? type : shaped.clone(element);
}

Type mergeElements(Type a, Type b) {
  a = dropRef(a);
  b = dropRef(b);
  if (a == b)
    return a;
  if (a.getTypeID() != b.getTypeID() || !isa<ResourceType, VariantType>(a))
    return {};
  const ArrayRef<TensorType> ofA = subtypesOf(a);
  const ArrayRef<TensorType> ofB = subtypesOf(b);
  if (ofA.empty() || ofB.empty())
    return ofA.empty() ? b : a;
  if (ofA.size() != ofB.size())
    return {};
  SmallVector<TensorType> merged;
  for (const auto [left, right] : llvm::zip_equal(ofA, ofB)) {
    merged.push_back(cast_or_null<TensorType>(mergeTypes(left, right)));
    if (!merged.back())
      return {};
  }
  if (isa<ResourceType>(a))
    return ResourceType::get(a.getContext(), merged);
  return VariantType::get(a.getContext(), merged);
}

int integerDataType(IntegerType type) {
  const bool isUnsigned = type.isUnsigned();
  switch (type.getWidth()) {
  case 1:
    return 10;
  case 4:
    return isUnsigned ? 30 : 29;
  case 8:
    return isUnsigned ? 4 : 6;
  case 16:
    return isUnsigned ? 17 : 5;
  case 32:
    return isUnsigned ? 22 : 3;
  case 64:
    return isUnsigned ? 23 : 9;
  default:
    return 0;
  }
}

} // namespace

bool isResource(Type type) {
  return isa<ResourceType>(getElementTypeOrSelf(type));
}

ArrayRef<TensorType> subtypesOf(Type type) {
  const Type element = getElementTypeOrSelf(type);
  if (const auto resource = dyn_cast<ResourceType>(element))
    return resource.getSubtypes();
  if (const auto variant = dyn_cast<VariantType>(element))
    return variant.getSubtypes();
  return {};
}

Type dropRef(Type type) {
  const auto ref = dyn_cast<RefType>(getElementTypeOrSelf(type));
  return ref ? withElement(type, ref.getReferent()) : type;
}

Type dropSubtypes(Type type) {
  if (subtypesOf(type).empty())
    return type;
  if (isResource(type))
    return withElement(type, ResourceType::get(type.getContext(), {}));
  return withElement(type, VariantType::get(type.getContext(), {}));
}

Type mergeTypes(Type a, Type b) {
  if (a == b)
    return a;
  const auto tensorA = dyn_cast<TensorType>(a);
  const auto tensorB = dyn_cast<TensorType>(b);
  if (!tensorA || !tensorB)
    return tensorA || tensorB ? Type() : mergeElements(a, b);
  const Type element = mergeElements(tensorA.getElementType(), tensorB.getElementType());
  if (!element)
    return {};
  if (!tensorA.hasRank() || !tensorB.hasRank())
    return withElement(tensorA.hasRank() ? a : b, element);
  if (tensorA.getRank() != tensorB.getRank())
    return {};
  SmallVector<int64_t> shape;
  for (const auto [left, right] : llvm::zip_equal(tensorA.getShape(), tensorB.getShape())) {
    if (left != right && !ShapedType::isDynamic(left) && !ShapedType::isDynamic(right))
      return {};
    shape.push_back(ShapedType::isDynamic(left) ? right : left);
  }
  return RankedTensorType::get(shape, element);
}

bool areCastCompatible(Type a, Type b) {
  if (a == b)
    return true;
  // A variant's subtypes are only a hint.
  if (isa<VariantType>(getElementTypeOrSelf(a)))
    return mergeTypes(dropSubtypes(a), dropSubtypes(b)) != nullptr;
  return mergeTypes(a, b) != nullptr;
}

ShapeAttr shapeOf(ShapedType type) {
  return ShapeAttr::get(type.getContext(), type.hasRank() ? type.getShape() : ArrayRef<int64_t>(),
                        !type.hasRank());
}

TensorType tensorOf(ShapeAttr shape, Type element) {
  if (shape.getUnranked())
    return UnrankedTensorType::get(element);
  return RankedTensorType::get(shape.getShape(), element);
}

constexpr int resourceDataType = 20;

Type typeFromDataType(MLIRContext *context, int dataType) {
  if (dataType > firstRefDataType && dataType < 2 * firstRefDataType) {
    const Type referent = typeFromDataType(context, dataType - firstRefDataType);
    return referent ? RefType::get(context, referent) : Type();
  }
  Builder builder(context);
  // clang-format off
  switch (dataType) {
  case 1: return builder.getF32Type();
  case 2: return builder.getF64Type();
  case 3: return builder.getI32Type();
  case 4: return builder.getIntegerType(8, false);
  case 5: return builder.getI16Type();
  case 6: return builder.getI8Type();
  case 7: return StringType::get(context);
  case 8: return ComplexType::get(builder.getF32Type());
  case 9: return builder.getI64Type();
  case 10: return builder.getI1Type();
  case 11: return QuantizedType::get(context, 8, true);
  case 12: return QuantizedType::get(context, 8, false);
  case 13: return QuantizedType::get(context, 32, true);
  case 14: return builder.getBF16Type();
  case 15: return QuantizedType::get(context, 16, true);
  case 16: return QuantizedType::get(context, 16, false);
  case 17: return builder.getIntegerType(16, false);
  case 18: return ComplexType::get(builder.getF64Type());
  case 19: return builder.getF16Type();
  case resourceDataType: return ResourceType::get(context, {});
  case 21: return VariantType::get(context, {});
  case 22: return builder.getIntegerType(32, false);
  case 23: return builder.getIntegerType(64, false);
  case 24: return Float8E5M2Type::get(context);
  case 25: return Float8E4M3FNType::get(context);
  case 26: return Float8E4M3FNUZType::get(context);
  case 27: return Float8E4M3B11FNUZType::get(context);
  case 28: return Float8E5M2FNUZType::get(context);
  case 29: return builder.getIntegerType(4, true);
  case 30: return builder.getIntegerType(4, false);
  default: return {};
  }
  // clang-format on
}

int dataTypeOf(Type type) {
  if (isResource(type)) // It is common, and late in the search below.
    return resourceDataType;
  const Type element = dropSubtypes(getElementTypeOrSelf(type));
  if (const auto integer = dyn_cast<IntegerType>(element))
    return integerDataType(integer);
  if (const auto ref = dyn_cast<RefType>(element))
    return firstRefDataType + dataTypeOf(ref.getReferent());
  for (int number = 1; const Type candidate = typeFromDataType(type.getContext(), number); ++number)
    if (candidate == element)
      return number;
  return 0;
}

} // namespace bs::tf
