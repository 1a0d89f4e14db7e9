// Kernels that compute each element of the result from the same element of the operands.

#include "core/analysis/folding/Tensor.h"
#include "core/ir/Ops.h"

#include <cmath>

namespace bs::analysis {
namespace {

using Int = int64_t;
using MaybeInt = std::optional<int64_t>;

bool mapElements(KernelCall &call, function_ref<Cell(ArrayRef<int64_t>)> compute) {
  return call.output().generate(std::ranges::all_of(call.inputs, &Tensor::isSplat), compute);
}

/// An operation on one or two numbers. Either form may be missing; the integer one may refuse.
struct Arithmetic {
  const char *ops;
  double (*onReals)(double, double);
  MaybeInt (*onIntegers)(Int, Int) = nullptr;

  bool operator()(KernelCall &call) const {
    const Tensor &a = call.inputs.front();
    const Tensor &b = call.inputs.back();
    if (!a.isNumeric() || (a.isReal() ? onReals == nullptr : onIntegers == nullptr))
      return false;
    const bool givesReal = call.output().isReal();
    const bool isUnsigned = a.element.isUnsignedInteger();
    bool isDefined = true;
    return mapElements(call,
                       [&](ArrayRef<int64_t> at) {
                         if (a.isReal()) {
                           const double result = onReals(a.at(at).real(), b.at(at).real());
                           return givesReal ? Cell::ofReal(result) : Cell::ofInteger(result != 0 ? 1 : 0);
                         }
                         const Int left = a.at(at).integer();
                         const Int right = b.at(at).integer();
                         const MaybeInt result = onIntegers(left, right);
                         isDefined &= result && (!isUnsigned || (left | right) >= 0);
                         return Cell::ofInteger(result.value_or(0));
                       }) &&
           isDefined;
  }
};

MaybeInt plus(Int a, Int b) {
  return static_cast<uint64_t>(a) + static_cast<uint64_t>(b);
}

MaybeInt minus(Int a, Int b) {
  return static_cast<uint64_t>(a) - static_cast<uint64_t>(b);
}

MaybeInt times(Int a, Int b) {
  return static_cast<uint64_t>(a) * static_cast<uint64_t>(b);
}

MaybeInt quotient(Int a, Int b) {
  return b == 0 ? MaybeInt() : b == -1 ? minus(0, a) : a / b;
}

MaybeInt rest(Int a, Int b) {
  return b == 0 ? MaybeInt() : b == -1 ? 0 : a % b;
}

bool roundsUp(Int a, Int b) {
  return rest(a, b).value_or(0) != 0 && (a < 0) != (b < 0);
}

MaybeInt power(Int base, Int exponent) {
  uint64_t result = 1;
  for (auto factor = static_cast<uint64_t>(base); exponent > 0; exponent /= 2, factor *= factor)
    result *= exponent % 2 != 0 ? factor : 1;
  return exponent < 0 ? MaybeInt() : static_cast<Int>(result);
}

double flooredRest(double a, double b) {
  const double truncated = std::fmod(a, b);
  return truncated != 0 && (b < 0) != (truncated < 0) ? truncated + b : truncated;
}

MaybeInt unchanged(Int a, Int) {
  return a;
}

// NOLINTBEGIN(*-macro-usage): a table of formulas reads best without a lambda header on each.
#define REAL(formula) []([[maybe_unused]] double a, [[maybe_unused]] double b) -> double { return formula; }
#define WHOLE(formula) []([[maybe_unused]] Int a, [[maybe_unused]] Int b) -> MaybeInt { return formula; }
#define BOTH(formula) REAL(formula), WHOLE(formula)
// NOLINTEND(*-macro-usage)

constexpr Arithmetic formulas[] = {
    {"Add AddV2 BiasAddV1", REAL(a + b), plus},
    {"Sub", REAL(a - b), minus},
    {"Mul", REAL(a * b), times},
    {"Div RealDiv", REAL(a / b), quotient},
    {"TruncateDiv", REAL(std::trunc(a / b)), quotient},
    {"FloorDiv", REAL(std::floor(a / b)), WHOLE(roundsUp(a, b) ? a / b - 1 : quotient(a, b))},
    {"FloorMod", flooredRest, WHOLE(roundsUp(a, b) ? a % b + b : rest(a, b))},
    {"Mod TruncateMod", REAL(std::fmod(a, b)), rest},
    {"DivNoNan", REAL(b == 0 ? 0 : a / b)},
    {"MulNoNan", REAL(b == 0 ? 0 : a * b)},
    {"Xdivy", REAL(a == 0 ? 0 : a / b)},
    {"Xlogy", REAL(a == 0 ? 0 : a * std::log(b))},
    {"Xlog1py", REAL(a == 0 ? 0 : a * std::log1p(b))},
    {"Pow", REAL(std::pow(a, b)), power},
    {"Atan2", REAL(std::atan2(a, b))},
    {"Maximum", REAL(std::isnan(b) ? b : std::max(a, b)), WHOLE(std::max(a, b))},
    {"Minimum", REAL(std::isnan(b) ? b : std::min(a, b)), WHOLE(std::min(a, b))},
    {"SquaredDifference", REAL((a - b) * (a - b)), WHOLE(power(minus(a, b).value_or(0), 2))},
    {"Less", BOTH(a < b)},
    {"LessEqual", BOTH(a <= b)},
    {"Greater", BOTH(a > b)},
    {"GreaterEqual", BOTH(a >= b)},
    {"LogicalAnd BitwiseAnd", nullptr, WHOLE(a & b)},
    {"LogicalOr BitwiseOr", nullptr, WHOLE(a | b)},
    {"BitwiseXor", nullptr, WHOLE(a ^ b)},
    {"LogicalNot Invert", nullptr, WHOLE(~a)},
    {"Neg", REAL(-a), WHOLE(minus(0, a))},
    {"Abs", REAL(std::abs(a)), WHOLE(a < 0 ? minus(0, a) : a)},
    {"Sign", REAL(a > 0 ? 1 : (a < 0 ? -1 : a)), WHOLE(std::clamp<Int>(a, -1, 1))},
    {"Square", REAL(a * a), times},
    {"Reciprocal Inv", REAL(1 / a)},
    {"Sqrt", REAL(std::sqrt(a))},
    {"Exp", REAL(std::exp(a))},
    {"Expm1", REAL(std::expm1(a))},
    {"Log", REAL(std::log(a))},
    {"Log1p", REAL(std::log1p(a))},
    {"Sin", REAL(std::sin(a))},
    {"Cos", REAL(std::cos(a))},
    {"Tan", REAL(std::tan(a))},
    {"Asin", REAL(std::asin(a))},
    {"Acos", REAL(std::acos(a))},
    {"Atan", REAL(std::atan(a))},
    {"Sinh", REAL(std::sinh(a))},
    {"Cosh", REAL(std::cosh(a))},
    {"Tanh", REAL(std::tanh(a))},
    {"Asinh", REAL(std::asinh(a))},
    {"Acosh", REAL(std::acosh(a))},
    {"Atanh", REAL(std::atanh(a))},
    {"Erf", REAL(std::erf(a))},
    {"Erfc", REAL(std::erfc(a))},
    {"Lgamma", REAL(std::log(std::abs(std::tgamma(a))))},
    {"Sigmoid", REAL(1 / (1 + std::exp(-a)))},
    {"Softplus", REAL(a > 30 ? a : std::log1p(std::exp(a)))},
    {"Softsign", REAL(a / (1 + std::abs(a)))},
    {"Elu", REAL(a < 0 ? std::expm1(a) : a)},
    {"Relu", BOTH(a < 0 ? 0 : a)},
    {"Relu6", BOTH(a < 0 ? 0 : (a > 6 ? 6 : a))},
    {"ReluGrad", BOTH(b > 0 ? a : 0)},
    {"Floor", REAL(std::floor(a))},
    {"Ceil", REAL(std::ceil(a))},
    {"Round Rint", REAL(std::nearbyint(a)), unchanged},
    {"IsNan", REAL(std::isnan(a))},
    {"IsInf", REAL(std::isinf(a))},
    {"IsFinite", REAL(std::isfinite(a))},
    {"ZerosLike", BOTH(0)},
    {"OnesLike", BOTH(1)},
};

/// For a real formula that depends on the op or on the precision.
bool mapReals(KernelCall &call, function_ref<double(double)> compute) {
  const Tensor &input = call.inputs.front();
  return input.isReal() &&
         mapElements(call, [&](ArrayRef<int64_t> at) { return Cell::ofReal(compute(input.at(at).real())); });
}

bool reciprocalRoot(KernelCall &call) {
  return mapReals(call, [&](double x) { return 1 / roundTo(call.output().element, std::sqrt(x)); });
}

bool leakyRelu(KernelCall &call) {
  const auto slope = dyn_cast_or_null<FloatAttr>(tf::attrOrDefault(call.op, "alpha"));
  return slope && mapReals(call, [&](double x) { return x < 0 ? x * slope.getValueAsDouble() : x; });
}

bool compare(KernelCall &call, bool wantsEqual) {
  const Tensor &a = call.inputs[0];
  const Tensor &b = call.inputs[1];
  const bool broadcasts = broadcastShapes(Shape(a.shape), Shape(b.shape)).has_value();
  return mapElements(call, [&](ArrayRef<int64_t> at) {
    const bool isEqual =
        broadcasts && (a.isReal() ? a.at(at).real() == b.at(at).real() : a.at(at).bits == b.at(at).bits);
    return Cell::ofInteger(isEqual == wantsEqual ? 1 : 0);
  });
}

bool shift(KernelCall &call, bool toLeft) {
  const Tensor &value = call.inputs[0];
  return isa<IntegerType>(value.element) && mapElements(call, [&](ArrayRef<int64_t> at) {
           const Int widest = std::min(64U, value.element.getIntOrFloatBitWidth()) - 1;
           const Int count = std::clamp<Int>(call.inputs[1].at(at).integer(), 0, widest);
           const Cell cell = value.at(at);
           if (toLeft || value.element.isUnsignedInteger())
             return Cell{toLeft ? cell.bits << count : cell.bits >> count};
           return Cell::ofInteger(cell.integer() >> count);
         });
}

bool convert(KernelCall &call) {
  const Tensor &input = call.inputs[0];
  const Tensor &output = call.output();
  const bool truncates = input.element.isF32() && output.element.isBF16() && boolAttr(call.op, "Truncate");
  return input.isNumeric() && output.isNumeric() && mapElements(call, [&](ArrayRef<int64_t> at) {
           constexpr uint64_t belowBfloat = (uint64_t{1} << 45) - 1;
           const Cell cell = input.at(at);
           if (output.element.isInteger(1))
             return Cell::ofInteger((input.isReal() ? cell.real() != 0 : cell.bits != 0) ? 1 : 0);
           if (input.isReal() == output.isReal())
             return truncates ? Cell{cell.bits & ~belowBfloat} : cell;
           if (input.isReal())
             return Cell::ofInteger(std::abs(cell.real()) < 0x1p63 ? static_cast<Int>(cell.real())
                                                                   : std::numeric_limits<Int>::min());
           return Cell::ofReal(input.element.isUnsignedInteger() ? static_cast<double>(cell.bits)
                                                                 : static_cast<double>(cell.integer()));
         });
}

bool makeComplex(KernelCall &call) {
  const Type part = call.inputs[0].element;
  return isa<FloatType>(part) && call.output().element == ComplexType::get(part) &&
         mapElements(call, [&](ArrayRef<int64_t> at) {
           const auto partOf = [&](const Tensor &tensor) {
             return FloatAttr::get(part, tensor.at(at).real());
           };
           const auto pair =
               ArrayAttr::get(part.getContext(), {partOf(call.inputs[0]), partOf(call.inputs[1])});
           return std::bit_cast<Cell>(pair.getAsOpaquePointer());
         });
}

bool select(KernelCall &call, bool picksRows) {
  const Tensor &condition = call.inputs[0];
  if (picksRows && !llvm::equal(condition.shape, ArrayRef(call.output().shape).take_front(condition.rank())))
    return false;
  return mapElements(call, [&](ArrayRef<int64_t> at) {
    return call.inputs[condition.at(picksRows ? at.take_front(condition.rank()) : at).bits != 0 ? 1 : 2].at(
        at);
  });
}

bool clip(KernelCall &call) {
  const Tensor &input = call.inputs[0];
  const auto fits = [&](const Tensor &bound) { return bound.rank() == 0 || bound.shape == input.shape; };
  return input.isNumeric() && llvm::all_of(call.inputs, fits) && mapElements(call, [&](ArrayRef<int64_t> at) {
           const auto isLess = [&](Cell a, Cell b) {
             return input.isReal() ? a.real() < b.real() : a.integer() < b.integer();
           };
           return std::max(std::min(input.at(at), call.inputs[2].at(at), isLess), call.inputs[1].at(at),
                           isLess);
         });
}

bool sumOfList(KernelCall &call) {
  const Tensor &output = call.output();
  return output.isNumeric() && mapElements(call, [&](ArrayRef<int64_t> at) {
           Cell sum = call.inputs[0].at(at);
           for (const Tensor &term : llvm::drop_begin(call.inputs))
             sum = output.isReal() ? Cell::ofReal(roundTo(output.element, sum.real() + term.at(at).real()))
                                   : Cell{sum.bits + term.at(at).bits};
           return sum;
         });
}

} // namespace

void addArithmeticKernels(KernelTable &kernels) {
  for (const Arithmetic &formula : formulas)
    kernels.add(formula.ops, [&formula](KernelCall &call) {
      const auto common = broadcastShapes(Shape(call.inputs.front().shape), Shape(call.inputs.back().shape));
      return common == Shape(call.output().shape) && formula(call);
    });
  kernels.add("Rsqrt", reciprocalRoot);
  kernels.add("LeakyRelu", leakyRelu);
  kernels.add("Equal", [](KernelCall &call) { return compare(call, true); });
  kernels.add("NotEqual", [](KernelCall &call) { return compare(call, false); });
  kernels.add("LeftShift", [](KernelCall &call) { return shift(call, true); });
  kernels.add("RightShift", [](KernelCall &call) { return shift(call, false); });
  kernels.add("Cast", convert);
  kernels.add("Complex", makeComplex);
  kernels.add("Select", [](KernelCall &call) { return select(call, true); });
  kernels.add("SelectV2", [](KernelCall &call) { return select(call, false); });
  kernels.add("ClipByValue", clip);
  kernels.add("AddN", sumOfList);
}

} // namespace bs::analysis
