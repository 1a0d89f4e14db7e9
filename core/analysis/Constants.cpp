#include "core/analysis/Constants.h"

namespace bs::analysis {
namespace {

constexpr int64_t longestIndexList = int64_t{1} << 20;

APFloat realOf(FloatType type, double number) {
  APFloat value(number);
  bool losesInfo = false;
  value.convert(type.getFloatSemantics(), APFloat::rmNearestTiesToEven, &losesInfo);
  return value;
}

} // namespace

Attribute constantOf(Operation *op) {
  if (op == nullptr || op->getNumOperands() != 0 || !op->hasTrait<OpTrait::ConstantLike>())
    return {};
  const Attribute value = op->getRawDictionaryAttrs().get("value");
  return value ? value : op->getAttr("value");
}

std::optional<Ints> intsOf(Attribute constant) {
  const auto dense = dyn_cast_or_null<DenseIntElementsAttr>(constant);
  if (!dense || static_cast<uint64_t>(dense.getNumElements()) > longestIndexList)
    return std::nullopt;
  const bool isUnsigned = dense.getElementType().isUnsignedInteger() || dense.getElementType().isInteger(1);
  Ints numbers;
  for (const APInt &number : dense)
    numbers.push_back((isUnsigned ? number.zextOrTrunc(64) : number.sextOrTrunc(64)).getSExtValue());
  return numbers;
}

std::optional<int64_t> intOf(Attribute constant) {
  const auto dense = dyn_cast_or_null<DenseIntElementsAttr>(constant);
  const std::optional<Ints> numbers = dense && dense.getNumElements() == 1 ? intsOf(dense) : std::nullopt;
  return numbers ? std::optional(numbers->front()) : std::nullopt;
}

bool isSplatOf(Attribute constant, int64_t number) {
  const auto dense = dyn_cast_or_null<DenseElementsAttr>(constant);
  if (!dense || !dense.isSplat())
    return false;
  if (isa<FloatType>(dense.getElementType()))
    return dense.getSplatValue<APFloat>().isExactlyValue(static_cast<double>(number));
  return isa<IntegerType>(dense.getElementType()) && dense.getSplatValue<APInt>() == number;
}

DenseElementsAttr splatOf(ShapedType type, double number) {
  const Type element = type.getElementType();
  if (const auto real = dyn_cast<FloatType>(element))
    return DenseElementsAttr::get(type, realOf(real, number));
  if (isa<IntegerType>(element))
    return intTensor(type.getShape(), element, static_cast<int64_t>(number));
  const auto complex = dyn_cast<ComplexType>(element);
  const auto part = complex ? dyn_cast<FloatType>(complex.getElementType()) : FloatType();
  if (!part)
    return {};
  return DenseElementsAttr::get(type, std::complex<APFloat>(realOf(part, number), realOf(part, 0)));
}

DenseElementsAttr intTensor(ArrayRef<int64_t> shape, Type element, ArrayRef<int64_t> numbers) {
  if (!isa<IntegerType>(element))
    return {};
  SmallVector<APInt> values;
  for (const int64_t number : numbers)
    values.push_back(APInt(64, number, /*isSigned=*/true).sextOrTrunc(element.getIntOrFloatBitWidth()));
  return DenseElementsAttr::get(RankedTensorType::get(shape, element), values);
}

RankedTensorType staticTensor(Type type) {
  const auto tensor = dyn_cast<RankedTensorType>(type);
  return tensor && ShapedType::isStaticShape(tensor.getShape()) ? tensor : RankedTensorType();
}

int64_t rankOf(Value value) {
  const auto tensor = dyn_cast<RankedTensorType>(value.getType());
  return tensor ? static_cast<int64_t>(tensor.getShape().size()) : -1;
}

} // namespace bs::analysis
