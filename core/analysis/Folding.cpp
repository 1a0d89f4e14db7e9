#include "core/analysis/Folding.h"

#include "core/analysis/folding/Folds.h"
#include "core/analysis/shapes/Shape.h"
#include "core/ir/Ops.h"

namespace bs::analysis {
namespace {

using tf::OpFlag;

/// `f(f(x))` is `f(x)` for an idempotent op, and `x` for an involution.
Value foldRepetition(Operation *op, const tf::OpInfo &info) {
  if (!info.has(OpFlag::Idempotent) && !info.has(OpFlag::Involution))
    return {};
  Operation *inner = op->getOperand(0).getDefiningOp();
  if (inner == nullptr || inner->getName() != op->getName())
    return {};
  return info.has(OpFlag::Idempotent) ? inner->getResult(0) : inner->getOperand(0);
}

bool isNumeric(Type type) {
  return isa<IntegerType, FloatType>(getElementTypeOrSelf(type));
}

/// The size of the numeric tensors whose shape is known.
double bitsIn(TypeRange types) {
  double total = 0;
  for (const Type type : types) {
    const RankedTensorType tensor = staticTensor(type);
    if (!tensor || !isNumeric(tensor))
      continue;
    double bits = tensor.getElementTypeBitWidth();
    for (const int64_t size : tensor.getShape())
      bits *= static_cast<double>(size);
    total += bits;
  }
  return total;
}

/// TensorFlow does not trade a small op for a large constant, where it can tell.
bool isWorthFolding(Operation *op) {
  constexpr double smallResult = 1 << 16;
  constexpr double largestOperands = 1 << 30;
  const auto isOpen = [](Type type) { return isNumeric(type) && !staticTensor(type); };
  const double operandBits = bitsIn(op->getOperandTypes());
  return operandBits <= largestOperands &&
         (bitsIn(op->getResultTypes()) <= std::max(smallResult, 2 * operandBits) ||
          llvm::any_of(op->getResultTypes(), isOpen) || llvm::any_of(op->getOperandTypes(), isOpen));
}

bool mayRun(Operation *op, const tf::OpInfo &info) {
  const auto isVariant = [](Type type) { return isa<tf::VariantType>(getElementTypeOrSelf(type)); };
  return op->getNumResults() != 0 && op->getNumRegions() == 0 && !info.has(OpFlag::NoConstantFold) &&
         !info.has(OpFlag::Call) && isMemoryEffectFree(op) &&
         llvm::none_of(op->getResultTypes(), isVariant) && isWorthFolding(op);
}

bool isEmptyTensor(Type type) {
  const auto tensor = dyn_cast<RankedTensorType>(type);
  return tensor && llvm::is_contained(tensor.getShape(), 0) && staticTensor(type) && isNumeric(type);
}

} // namespace

LogicalResult fold(Operation *op, ArrayRef<Attribute> operands, SmallVectorImpl<OpFoldResult> &results) {
  const tf::OpInfo *info = tf::infoOf(op);
  if (info == nullptr)
    return failure();
  if (succeeded(foldByRule(op, operands, results)))
    return success();
  if (const Value repeated = foldRepetition(op, *info)) {
    results.push_back(repeated);
    return success();
  }
  if (info->has(OpFlag::Commutative) && succeeded(OpTrait::impl::foldCommutative(op, operands, results)))
    return success();

  const bool isEmpty = op->isRegistered() && llvm::all_of(op->getResultTypes(), isEmptyTensor);
  if ((!isEmpty && !llvm::all_of(operands, llvm::IsaAndPresentPred<DenseElementsAttr>)) || !mayRun(op, *info))
    return failure();
  if (!isEmpty)
    return evaluate(op, operands, results);
  for (const Type type : op->getResultTypes())
    results.push_back(DenseElementsAttr::get(cast<ShapedType>(type), ArrayRef<Attribute>()));
  return success();
}

} // namespace bs::analysis
