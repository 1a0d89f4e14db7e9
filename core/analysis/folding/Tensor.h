#pragma once

#include "core/analysis/RowTable.h"
#include "core/analysis/shapes/Shape.h"

#include <bit>

namespace bs::analysis {

/// No constant with more distinct elements is computed.
constexpr int64_t mostElements = int64_t{1} << 24;

/// One element: an integer, a real as a double, or any other value as its attribute.
struct Cell {
  uint64_t bits = 0;

  static Cell ofInteger(int64_t number) { return {static_cast<uint64_t>(number)}; }
  static Cell ofReal(double number) { return {std::bit_cast<uint64_t>(number)}; }
  int64_t integer() const { return static_cast<int64_t>(bits); }
  double real() const { return std::bit_cast<double>(bits); }
};

/// The nearest value of a real type. Other types leave the number as it is.
double roundTo(Type element, double number);

/// A constant while it is computed. If all its elements are equal, one cell may stand for them.
struct Tensor {
  Ints shape;
  Type element;
  SmallVector<Cell, 4> cells;

  static Tensor read(DenseElementsAttr attribute);
  DenseElementsAttr toAttribute() const;

  bool isReal() const {
    return !isa<IntegerType>(element) && (isa<Float32Type>(element) || isa<FloatType>(element));
  }
  bool isNumeric() const { return element.isIntOrFloat(); }
  bool isSplat() const { return cells.size() == 1; }
  int64_t rank() const { return std::ssize(shape); }
  int64_t count() const { return Shape(shape).elementCount(); }
  Cell ofNumber(int64_t number) const {
    return isReal() ? Cell::ofReal(static_cast<double>(number)) : Cell::ofInteger(number);
  }

  Cell operator[](int64_t offset) const { return cells[isSplat() ? 0 : offset]; }
  /// Where the element at a position is kept. The position may be one in a shape that this tensor
  /// broadcasts to.
  int64_t offsetOf(ArrayRef<int64_t> position) const {
    position = position.take_back(shape.size());
    int64_t offset = 0;
    for (size_t axis = 0; axis < position.size(); ++axis)
      offset = offset * shape[axis] + (shape[axis] == 1 ? 0 : position[axis]);
    return offset;
  }
  Cell at(ArrayRef<int64_t> position) const { return isSplat() ? cells[0] : cells[offsetOf(position)]; }

  /// Computes each element from its position; only the first if `allEqual`. False if there are too many.
  bool generate(bool allEqual, function_ref<Cell(ArrayRef<int64_t>)> compute);
};

/// Visits the positions of a shape in row-major order. False if there are too many.
bool forEachPosition(ArrayRef<int64_t> shape, function_ref<void(ArrayRef<int64_t>)> visit);

/// One run of a kernel. The results arrive with the shapes that the op's shape rule gives.
struct KernelCall {
  Operation *op = nullptr;
  SmallVector<Tensor, 3> inputs;
  SmallVector<Tensor, 1> outputs;

  Tensor &output() { return outputs.front(); }
  /// The elements of an integer operand.
  Ints ints(size_t index) const;
  /// An operand that names an axis of a tensor with this rank.
  int64_t axis(size_t index, int64_t rank) const;
};

using Kernel = std::function<bool(KernelCall &)>;
using KernelTable = RowTable<Kernel>;

void addArithmeticKernels(KernelTable &kernels);
void addArrayKernels(KernelTable &kernels);
void addReductionKernels(KernelTable &kernels);

} // namespace bs::analysis
