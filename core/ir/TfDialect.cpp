#include "core/ir/CatalogueOps.h"
#include "core/ir/Ops.h"

#include "core/ir/TfOpsDialect.cpp.inc"
#define GET_OP_CLASSES
#include "core/ir/TfOps.cpp.inc"

namespace bs::tf {
namespace {

LogicalResult verifyCompatible(Operation *op, const Twine &leftName, TypeRange left, const Twine &rightName,
                               TypeRange right, bool ignoreShapes = false) {
  if (left.size() != right.size())
    return op->emitOpError() << leftName << "s (size = " << left.size()
                             << ") should have the same number of values as " << rightName
                             << "s (size = " << right.size() << ")";
  for (const auto [index, a, b] : llvm::enumerate(left, right)) {
    const bool compatible = ignoreShapes ? areCastCompatible(getElementTypeOrSelf(a), getElementTypeOrSelf(b))
                                         : areCastCompatible(a, b);
    if (!compatible)
      return op->emitOpError() << leftName << " type " << a << " is incompatible with " << rightName
                               << " type " << b << " at index " << index;
  }
  return success();
}

TypeRange yieldedTypes(Region &region) {
  return region.front().getTerminator()->getOperandTypes();
}

} // namespace

void TfDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "core/ir/TfOps.cpp.inc"
      >();
  registerCatalogueOps(*this);
  allowUnknownOperations();
}

Operation *TfDialect::materializeConstant(OpBuilder &builder, Attribute value, Type type, Location loc) {
  if (!isa<TensorType>(type))
    return nullptr;
  return createOp(builder, loc, "tf.Const", type, {}, builder.getNamedAttr("value", value));
}

void *TfDialect::getRegisteredInterfaceForOp(TypeID interfaceID, OperationName opName) {
  return interfaceID == MemoryEffectOpInterface::getInterfaceID() ? fallbackEffectInterface(opName) : nullptr;
}

LogicalResult IfRegionOp::verifyRegions() {
  return success(succeeded(verifyCompatible(*this, "then result", yieldedTypes(getThenBranch()), "result",
                                            getResultTypes())) &&
                 succeeded(verifyCompatible(*this, "else result", yieldedTypes(getElseBranch()), "result",
                                            getResultTypes())));
}

LogicalResult CaseRegionOp::verifyRegions() {
  if (getBranches().empty())
    return emitOpError("expects to have at least 1 region");
  for (const auto [index, branch] : llvm::enumerate(getBranches()))
    if (failed(verifyCompatible(*this, "branch #" + Twine(index) + " result", yieldedTypes(branch), "result",
                                getResultTypes())))
      return failure();
  return success();
}

LogicalResult WhileRegionOp::verifyRegions() {
  const TypeRange condition = yieldedTypes(getCond());
  if (condition.empty() || !getElementTypeOrSelf(condition.front()).isInteger(1))
    return emitOpError("condition should yield a tensor<i1>");
  if (condition.size() != 1 && condition.size() != 1 + getNumOperands())
    return emitOpError("condition should yield a tensor<i1> and forward the arguments");
  const bool loose = getShapeInvariant();
  const TypeRange inputs = getOperandTypes();
  return success(succeeded(verifyCompatible(*this, "input", inputs, "result", getResultTypes(), loose)) &&
                 succeeded(verifyCompatible(*this, "input", inputs, "condition input",
                                            getCond().front().getArgumentTypes(), loose)) &&
                 succeeded(verifyCompatible(*this, "input", inputs, "body input",
                                            getBodyRegion().front().getArgumentTypes(), loose)) &&
                 succeeded(verifyCompatible(*this, "body result", yieldedTypes(getBodyRegion()), "result",
                                            getResultTypes(), loose)));
}

} // namespace bs::tf
