// Kernels that combine many elements into one.

#include "core/analysis/folding/Tensor.h"
#include "core/ir/Ops.h"

namespace bs::analysis {
namespace {

enum class Combine : uint8_t { Sum, Product, Largest, Smallest };

bool isLess(const Tensor &like, Cell a, Cell b) {
  return like.isReal() ? a.real() < b.real() : a.integer() < b.integer();
}

Cell combine(Combine how, const Tensor &like, Cell a, Cell b) {
  if (how == Combine::Largest || how == Combine::Smallest)
    return isLess(like, a, b) == (how == Combine::Largest) ? b : a;
  if (like.isReal())
    return Cell::ofReal(how == Combine::Sum ? a.real() + b.real() : a.real() * b.real());
  return {how == Combine::Sum ? a.bits + b.bits : a.bits * b.bits};
}

Cell neutral(Combine how, const Tensor &like) {
  if (how == Combine::Sum || how == Combine::Product)
    return like.ofNumber(how == Combine::Sum ? 0 : 1);
  const bool wantsLowest = how == Combine::Largest;
  if (like.isReal())
    return Cell::ofReal((wantsLowest ? -1 : 1) * std::numeric_limits<double>::infinity());
  const unsigned width = std::min(64U, like.element.getIntOrFloatBitWidth());
  if (like.element.isUnsignedInteger() || width == 1)
    return {wantsLowest ? 0 : llvm::maxUIntN(std::min(width, 63U))};
  return Cell::ofInteger(wantsLowest ? llvm::minIntN(width) : llvm::maxIntN(width));
}

bool reduce(KernelCall &call, Combine how) {
  const Tensor &input = call.inputs[0];
  Shape kept(input.shape);
  for (const int64_t axis : call.ints(1))
    kept = kept.with(axis, 1);
  Tensor totals{.shape = kept.dims, .element = input.element, .cells = {}};
  if (!input.isNumeric() || !totals.generate(false, [&](ArrayRef<int64_t>) { return neutral(how, input); }))
    return false;
  const bool isDone = forEachPosition(input.shape, [&](ArrayRef<int64_t> at) {
    Cell &total = totals.cells[totals.offsetOf(at)];
    total = combine(how, input, total, input.at(at));
  });
  call.output().cells = totals.cells;
  return isDone;
}

bool mean(KernelCall &call) {
  Tensor &output = call.output();
  const int64_t count = divideDims(call.inputs[0].count(), output.count());
  if (count <= 0 || !reduce(call, Combine::Sum))
    return false;
  for (Cell &cell : output.cells)
    cell = output.isReal() ? Cell::ofReal(cell.real() / static_cast<double>(count))
                           : Cell::ofInteger(cell.integer() / count);
  return true;
}

bool positionOfExtreme(KernelCall &call, bool wantsLargest) {
  const Tensor &input = call.inputs[0];
  const int64_t axis = call.axis(1, input.rank());
  if (!input.isNumeric() || input.count() > mostElements || axis < 0 || axis >= input.rank() ||
      input.shape[axis] == 0)
    return false;
  return call.output().generate(false, [&](ArrayRef<int64_t> at) {
    Ints best(at);
    best.insert(best.begin() + axis, 0);
    for (Ints next = best; next[axis] < input.shape[axis]; ++next[axis])
      if (isLess(input, input.at(wantsLargest ? best : next), input.at(wantsLargest ? next : best)))
        best = next;
    return Cell::ofInteger(best[axis]);
  });
}

bool scan(KernelCall &call, Combine how) {
  const Tensor &input = call.inputs[0];
  Tensor &output = call.output();
  const int64_t axis = call.axis(1, input.rank());
  if (!input.isNumeric() || axis < 0 || axis >= input.rank() ||
      !output.generate(false, [](ArrayRef<int64_t>) { return Cell(); }))
    return false;
  const bool isExclusive = boolAttr(call.op, "exclusive");
  const bool isReversed = boolAttr(call.op, "reverse");
  return forEachPosition(Shape(input.shape).with(axis, 1).dims, [&](ArrayRef<int64_t> start) {
    Ints at(start);
    Cell total = neutral(how, input);
    for (int64_t step = 0; step < input.shape[axis]; ++step) {
      at[axis] = isReversed ? input.shape[axis] - 1 - step : step;
      Cell next = combine(how, input, total, input.at(at));
      if (input.isReal())
        next = Cell::ofReal(roundTo(input.element, next.real()));
      output.cells[output.offsetOf(at)] = isExclusive ? total : next;
      total = next;
    }
  });
}

bool matrixProduct(KernelCall &call, StringRef flipA, StringRef flipB) {
  const Tensor &a = call.inputs[0];
  const Tensor &b = call.inputs[1];
  const size_t innerOfA = boolAttr(call.op, flipA) ? 2 : 1; // Counted from the end.
  const size_t innerOfB = boolAttr(call.op, flipB) ? 1 : 2;
  const int64_t length = a.shape[a.shape.size() - innerOfA];
  const bool allEqual = a.isSplat() && b.isSplat();
  const int64_t work = multiplyDims(length, allEqual ? 1 : call.output().count());
  return a.isNumeric() && isKnown(work) && work <= mostElements &&
         call.output().generate(allEqual, [&](ArrayRef<int64_t> at) {
           Ints left(at);
           Ints right(at);
           left[at.size() - 3 + innerOfA] = at[at.size() - 2];
           right[at.size() - 3 + innerOfB] = at.back();
           Cell total = a.ofNumber(0);
           for (int64_t step = 0; step < length; ++step) {
             left[at.size() - innerOfA] = right[at.size() - innerOfB] = step;
             total = combine(Combine::Sum, a, total, combine(Combine::Product, a, a.at(left), b.at(right)));
           }
           return total;
         });
}

} // namespace

void addReductionKernels(KernelTable &kernels) {
  kernels.add("Sum", [](KernelCall &call) { return reduce(call, Combine::Sum); });
  kernels.add("Prod", [](KernelCall &call) { return reduce(call, Combine::Product); });
  kernels.add("Max Any", [](KernelCall &call) { return reduce(call, Combine::Largest); });
  kernels.add("Min All", [](KernelCall &call) { return reduce(call, Combine::Smallest); });
  kernels.add("Mean", mean);
  kernels.add("ArgMax", [](KernelCall &call) { return positionOfExtreme(call, true); });
  kernels.add("ArgMin", [](KernelCall &call) { return positionOfExtreme(call, false); });
  kernels.add("Cumsum", [](KernelCall &call) { return scan(call, Combine::Sum); });
  kernels.add("Cumprod", [](KernelCall &call) { return scan(call, Combine::Product); });
  kernels.add("MatMul", [](KernelCall &call) { return matrixProduct(call, "transpose_a", "transpose_b"); });
  kernels.add("BatchMatMul BatchMatMulV2",
              [](KernelCall &call) { return matrixProduct(call, "adj_x", "adj_y"); });
}

} // namespace bs::analysis
