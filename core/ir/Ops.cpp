#include "core/ir/Ops.h"

#include "core/ir/StampLoc.h"

#include <mlir/Dialect/Arith/IR/Arith.h>
#include <mlir/Dialect/ControlFlow/IR/ControlFlow.h>
#include <mlir/Dialect/Tensor/IR/Tensor.h>

namespace bs {

Operation *createOp(OpBuilder &builder, Location loc, StringRef name, TypeRange results, ValueRange operands,
                    ArrayRef<NamedAttribute> attrs) {
  return builder.create(OperationState(loc, name, operands, results, attrs));
}

Value createConst(OpBuilder &builder, Location loc, TypedAttr value) {
  return createOp(builder, loc, "tf.Const", value.getType(), {}, builder.getNamedAttr("value", value))
      ->getResult(0);
}

StringRef stringAttr(Operation *op, StringRef name) {
  const auto text = op->getAttrOfType<StringAttr>(name);
  return text ? text.getValue() : StringRef();
}

bool boolAttr(Operation *op, StringRef name, bool otherwise) {
  return intAttr(op, name, otherwise ? 1 : 0) != 0;
}

int64_t intAttr(Operation *op, StringRef name, int64_t otherwise) {
  const auto number = dyn_cast_or_null<IntegerAttr>(tf::attrOrDefault(op, name));
  if (!number)
    return otherwise;
  return number.getType().isInteger(1) ? static_cast<int64_t>(number.getValue().getBoolValue())
                                       : number.getValue().trySExtValue().value_or(otherwise);
}

SmallVector<int64_t> intsAttr(Operation *op, StringRef name) {
  SmallVector<int64_t> numbers;
  if (const auto array = dyn_cast_or_null<ArrayAttr>(tf::attrOrDefault(op, name)))
    for (const Attribute element : array)
      if (const auto number = dyn_cast<IntegerAttr>(element))
        numbers.push_back(number.getValue().trySExtValue().value_or(0));
  return numbers;
}

StringRef nodeNameOf(Location loc) {
  if (const auto name = dyn_cast<NameLoc>(loc)) // "MatMul:" is the op type; "node@function" is the node.
    return name.getName().strref().ends_with(":") ? StringRef() : name.getName().strref().split('@').first;
  if (const auto call = dyn_cast<CallSiteLoc>(loc))
    return nodeNameOf(call.getCallee());
  if (const auto stamp = dyn_cast<StampLoc>(loc))
    return nodeNameOf(stamp.plain());
  if (const auto fused = dyn_cast<FusedLoc>(loc))
    for (const Location part : fused.getLocations())
      if (const StringRef name = nodeNameOf(part); !name.empty())
        return name;
  return {};
}

void loadDialects(MLIRContext &context) {
  context.loadDialect<func::FuncDialect, arith::ArithDialect, tf::TfDialect, device::DeviceDialect,
                      executor::ExecutorDialect>();
  StampLoc::loadDialect(context);
  // Few graphs use these, so the parser loads them on demand.
  DialectRegistry rare;
  rare.insert<cf::ControlFlowDialect, tensor::TensorDialect>();
  context.appendDialectRegistry(rare);
}

} // namespace bs
