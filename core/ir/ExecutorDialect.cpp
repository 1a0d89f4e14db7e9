// The `tf_executor` dialect and its verifiers. ExecutorSyntax.cpp has the parsers and printers.

#include "core/ir/Ops.h"
#include "core/ir/WrappedOp.h"

#include <mlir/Dialect/Traits.h>
#include <mlir/IR/DialectImplementation.h>

#include "core/ir/ExecutorOpsDialect.cpp.inc"
#define GET_TYPEDEF_CLASSES
#include "core/ir/ExecutorOpsTypes.cpp.inc"
#define GET_OP_CLASSES
#include "core/ir/ExecutorOps.cpp.inc"

namespace bs::executor {
namespace {

Type withoutRefOrSubtypes(Type type) {
  return tf::dropSubtypes(tf::dropRef(type));
}

bool areBroadcastable(Type a, Type b) {
  return OpTrait::util::getBroadcastedType(withoutRefOrSubtypes(a), withoutRefOrSubtypes(b)) != nullptr;
}

bool isRef(Type type) {
  return isa<tf::RefType>(getElementTypeOrSelf(type));
}

LogicalResult verifyForwarded(Operation *op, Value data, Value result, StringRef resultName) {
  if (areBroadcastable(data.getType(), result.getType()))
    return success();
  return op->emitOpError("failed to verify that data operand must be broadcastable to ") << resultName;
}

LogicalResult verifyControlsComeLast(Operation *op) {
  bool afterControl = false;
  for (OpOperand &operand : op->getOpOperands()) {
    if (afterControl && !isControl(operand.get()))
      return op->emitOpError() << "found non-control operand #" << operand.getOperandNumber()
                               << " after control operand";
    afterControl = isControl(operand.get());
  }
  return success();
}

} // namespace

void ExecutorDialect::initialize() {
  addTypes<ControlType, TokenType>();
  addOperations<
#define GET_OP_LIST
#include "core/ir/ExecutorOps.cpp.inc"
      >();
}

FetchOp GraphOp::getFetch() {
  return cast<FetchOp>(getBody()->back());
}

LogicalResult GraphOp::verify() {
  for (Operation &node : *getBody()) {
    if (node.getDialect() != (*this)->getDialect())
      return node.emitOpError("unallowed inside a tf_executor.graph region");
    if (isa<GraphOp>(node))
      return node.emitOpError("unallowed directly inside another tf_executor.graph");
  }
  Operation &fetch = getBody()->back();
  if (!isa<FetchOp>(fetch))
    return fetch.emitOpError("invalid tf_executor.graph terminator, fetch expected");
  if (fetch.getNumOperands() < getNumResults())
    return fetch.emitOpError("does not have enough operands to cover the graph returned values");
  for (const auto [index, value] : llvm::enumerate(fetch.getOperands())) {
    if (isControl(value)) {
      if (index < getNumResults())
        return fetch.emitOpError() << "operand #" << index
                                   << " is a control type, can't be bound to a graph result";
      break;
    }
    if (index >= getNumResults())
      return fetch.emitOpError() << "operand #" << index << " does not have a graph results to bind";
    if (value.getType() != getResult(index).getType())
      return fetch.emitOpError() << "operand #" << index << " type mismatch graph results ("
                                 << getResult(index).getType() << " != " << value.getType() << ")";
  }
  return verifyControlsComeLast(&fetch);
}

YieldOp IslandOp::getYield() {
  return cast<YieldOp>(getBody()->back());
}

Operation *IslandOp::getWrappedOp() {
  return wrappedOpOf(*getBody());
}

void IslandOp::getAsmResultNames(OpAsmSetValueNameFn setNameFn) {
  if (!getOutputs().empty())
    setNameFn(getOutputs().front(), "outputs");
  setNameFn(getControl(), "control");
}

LogicalResult IslandOp::verify() {
  if (getBody()->getNumArguments() != 0)
    return emitOpError("expects body without any arguments");
  Operation &yield = getBody()->back();
  if (!isa<YieldOp>(yield))
    return yield.emitOpError("invalid tf_executor.island terminator, yield expected");
  if (yield.getNumOperands() != getOutputs().size())
    return yield.emitOpError() << "has " << yield.getNumOperands() << " operand, but island returns "
                               << getOutputs().size();
  for (const auto [index, value] : llvm::enumerate(yield.getOperands())) {
    if (value.getType() != getResult(index).getType())
      return yield.emitOpError() << "operand #" << index << " type mismatch island results";
    if (isControl(value))
      return yield.emitOpError() << "unexpected control type for operand #" << index;
  }
  return success();
}

LogicalResult SwitchOp::verify() {
  return success(succeeded(verifyForwarded(*this, getData(), getTrueOutput(), "true result")) &&
                 succeeded(verifyForwarded(*this, getData(), getFalseOutput(), "false result")));
}

LogicalResult SwitchNOp::verify() {
  if (getOutputs().size() != getNumOuts())
    return emitOpError() << "expect `num_outs` (" << getNumOuts() << ") results but got "
                         << getOutputs().size();
  const Type data = getData().getType();
  if (!isa<TensorType>(data))
    return emitOpError() << "expects data operand to have tensor type but got " << data;
  for (const Type output : getOutputs().getTypes()) {
    if (!isa<TensorType>(output))
      return emitOpError() << "expects outputs to have tensor type but got " << output;
    if (isRef(output) && !isRef(data))
      return emitOpError() << "expects same operand and output element type but got " << data << " vs "
                           << output;
    if (!areBroadcastable(data, output))
      return emitOpError() << "expects data operand to be broadcastable with all output types but got "
                           << data << " vs " << output;
  }
  return success();
}

LogicalResult MergeOp::verify() {
  if (getNumOperands() == 0)
    return emitOpError("expects at least one operand");
  if (isControl(getOperand(0)))
    return emitOpError("expects a non-control input");
  const Type output = getOutput().getType();
  for (const Type data : getOperandTypes()) {
    if (isa<ControlType>(data))
      break;
    if (!isa<TensorType>(data))
      return emitOpError() << "expects data operands to have tensor type but got " << data;
    if (isRef(output) && !isRef(data))
      return emitOpError() << "expects same operand and output element type but got " << data << " vs "
                           << output;
    if (!areBroadcastable(data, output))
      return emitOpError() << "expects all operands to be broadcastable with output type but got " << data
                           << " vs " << output;
  }
  return verifyControlsComeLast(*this);
}

LogicalResult EnterOp::verify() {
  return verifyForwarded(*this, getData(), getOutput(), "result");
}

LogicalResult ExitOp::verify() {
  return verifyForwarded(*this, getData(), getOutput(), "result");
}

NextIterationSinkOp NextIterationSourceOp::getSink() {
  return cast<NextIterationSinkOp>(*getToken().user_begin());
}

LogicalResult NextIterationSourceOp::verify() {
  if (!getToken().hasOneUse())
    return emitOpError("expects a single user for produced token");
  if (!isa<NextIterationSinkOp>(*getToken().user_begin()))
    return emitOpError("token should be consumed by a sink op");
  return success();
}

LogicalResult NextIterationSinkOp::verify() {
  auto source = getToken().getDefiningOp<NextIterationSourceOp>();
  if (!source)
    return emitOpError("expects a token produced by a tf_executor.NextIteration.Source op");
  if (source.getOutput().getType() != getInput().getType())
    return emitOpError() << "input type " << getInput().getType()
                         << " mismatch the tf_executor.NextIteration.Source output type: "
                         << source.getOutput().getType();
  return success();
}

} // namespace bs::executor
