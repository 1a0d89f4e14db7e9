#include "core/analysis/folding/Tensor.h"

namespace bs::analysis {
namespace {

APFloat convert(Type element, double number) {
  APFloat value(number);
  bool losesInfo = false;
  value.convert(cast<FloatType>(element).getFloatSemantics(), APFloat::rmNearestTiesToEven, &losesInfo);
  return value;
}

template <typename T, typename Convert>
void readCells(DenseElementsAttr attribute, SmallVectorImpl<Cell> &cells, Convert toCell) {
  const int64_t count = attribute.isSplat() ? 1 : attribute.getNumElements();
  cells.reserve(count);
  for (auto next = attribute.value_begin<T>(); std::ssize(cells) < count; ++next)
    cells.push_back(toCell(*next));
}

template <typename T, typename Convert>
DenseElementsAttr writeCells(ShapedType type, ArrayRef<Cell> cells, Convert fromCell) {
  SmallVector<T> values;
  values.reserve(cells.size());
  for (const Cell cell : cells)
    values.push_back(fromCell(cell));
  return DenseElementsAttr::get(type, ArrayRef<T>(values));
}

} // namespace

double roundTo(Type element, double number) {
  if (element.isF32())
    return static_cast<float>(number);
  return isa<FloatType>(element) && !element.isF64() ? convert(element, number).convertToDouble() : number;
}

Tensor Tensor::read(DenseElementsAttr attribute) {
  Tensor tensor{
      .shape = Ints(attribute.getType().getShape()), .element = attribute.getElementType(), .cells = {}};
  const bool isUnsigned = tensor.element.isUnsignedInteger();
  if (tensor.element.isF32())
    readCells<float>(attribute, tensor.cells, Cell::ofReal);
  else if (tensor.element.isInteger(1))
    readCells<bool>(attribute, tensor.cells, Cell::ofInteger);
  else if (tensor.isReal())
    readCells<APFloat>(attribute, tensor.cells,
                       [](const APFloat &real) { return Cell::ofReal(real.convertToDouble()); });
  else if (tensor.isNumeric())
    readCells<APInt>(attribute, tensor.cells, [&](const APInt &number) {
      return Cell{(isUnsigned ? number.zextOrTrunc(64) : number.sextOrTrunc(64)).getZExtValue()};
    });
  else
    readCells<Attribute>(attribute, tensor.cells,
                         [](Attribute value) { return std::bit_cast<Cell>(value.getAsOpaquePointer()); });
  return tensor;
}

DenseElementsAttr Tensor::toAttribute() const {
  const auto type = RankedTensorType::get(shape, element);
  const ArrayRef<Cell> kept = count() == 0 ? ArrayRef<Cell>() : ArrayRef(cells);
  if (element.isF32())
    return writeCells<float>(type, kept, [](Cell cell) { return static_cast<float>(cell.real()); });
  if (element.isInteger(1))
    return writeCells<bool>(type, kept, [](Cell cell) { return (cell.bits & 1U) != 0; });
  if (isReal())
    return writeCells<APFloat>(type, kept, [&](Cell cell) { return convert(element, cell.real()); });
  if (isNumeric())
    return writeCells<APInt>(type, kept, [&](Cell cell) {
      return APInt(64, cell.bits).sextOrTrunc(element.getIntOrFloatBitWidth());
    });
  return writeCells<Attribute>(type, kept, [](Cell cell) {
    return Attribute::getFromOpaquePointer(std::bit_cast<const void *>(cell));
  });
}

bool Tensor::generate(bool allEqual, function_ref<Cell(ArrayRef<int64_t>)> compute) {
  if (!allEqual || count() == 0) {
    cells.reserve(std::clamp<int64_t>(count(), 0, mostElements));
    return forEachPosition(shape, [&](ArrayRef<int64_t> position) { cells.push_back(compute(position)); });
  }
  cells.push_back(compute(Ints(shape.size(), 0)));
  return true;
}

bool forEachPosition(ArrayRef<int64_t> shape, function_ref<void(ArrayRef<int64_t>)> visit) {
  const int64_t count = Shape(shape).elementCount();
  if (!isKnown(count) || count > mostElements)
    return false;
  Ints position(shape.size(), 0);
  for (int64_t done = 0; done < count; ++done) {
    visit(position);
    for (size_t axis = shape.size(); axis-- > 0 && ++position[axis] == shape[axis];)
      position[axis] = 0;
  }
  return true;
}

Ints KernelCall::ints(size_t index) const {
  Ints numbers;
  for (int64_t offset = 0; index < inputs.size() && offset < inputs[index].count(); ++offset)
    numbers.push_back(inputs[index][offset].integer());
  return numbers;
}

int64_t KernelCall::axis(size_t index, int64_t rank) const {
  const int64_t position = Shape(ints(index))[0];
  return isKnown(position) && position < 0 ? position + rank : position;
}

} // namespace bs::analysis
