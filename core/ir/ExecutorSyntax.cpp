// Parsers and printers of the `tf_executor` ops.

#include "core/ir/Ops.h"
#include "core/support/Limits.h"

namespace bs::executor {
namespace {

using Operands = SmallVector<OpAsmParser::UnresolvedOperand>;
constexpr int64_t defaultParallelIterations = 10;

Type controlType(OpAsmParser &parser) {
  return ControlType::get(parser.getContext());
}

Type scalarOf(OpAsmParser &parser, unsigned width) {
  return RankedTensorType::get({}, parser.getBuilder().getIntegerType(width));
}

/// The data operand and result types that a node's short form, `: type`, stands for.
struct ShortForm {
  SmallVector<Type> inputs;
  SmallVector<Type> outputs;
};

/// Parses `: type` or `: (types) -> (types)`, then the attributes. Operands beyond the types are controls.
ParseResult parseNodeTail(OpAsmParser &parser, OperationState &result, const Operands &operands,
                          function_ref<ShortForm(Type)> expand) {
  const SMLoc start = parser.getCurrentLocation();
  SmallVector<Type> types;
  if (parser.parseColonTypeList(types))
    return failure();
  if (types.size() != 1)
    return parser.emitError(start, " expects only a single data type");
  ShortForm form;
  if (const auto function = dyn_cast<FunctionType>(types.front())) {
    form = {llvm::to_vector(function.getInputs()), llvm::to_vector(function.getResults())};
  } else {
    form = expand(types.front());
    form.outputs.push_back(controlType(parser));
  }
  if (operands.size() < form.inputs.size())
    return parser.emitError(start, " expects ") << form.inputs.size() << " operands";
  form.inputs.resize(operands.size(), controlType(parser));
  result.addTypes(form.outputs);
  return failure(parser.resolveOperands(operands, form.inputs, start, result.operands) ||
                 parser.parseOptionalAttrDict(result.attributes));
}

void printNodeTail(OpAsmPrinter &printer, Operation *op, bool isShort, ArrayRef<StringRef> elided = {}) {
  printer << " : ";
  if (isShort)
    printer << op->getOperand(0).getType();
  else
    printer.printFunctionalType(op);
  printer.printOptionalAttrDict(op->getAttrs(), elided);
}

ShortForm passThrough(Type type) {
  return {{type}, {type}};
}

ParseResult parsePassThrough(OpAsmParser &parser, OperationState &result) {
  Operands operands;
  return failure(parser.parseOperandList(operands) || parseNodeTail(parser, result, operands, passThrough));
}

void printPassThrough(OpAsmPrinter &printer, Operation *op) {
  printer << ' ' << op->getOperands();
  printNodeTail(printer, op, op->getOperand(0).getType() == op->getResult(0).getType());
}

bool isScalar(Value value) {
  const auto type = dyn_cast<RankedTensorType>(value.getType());
  return type && type.getRank() == 0;
}

bool allHaveType(ValueRange values, Type type) {
  return llvm::all_of(values, [&](Value value) { return value.getType() == type; });
}

} // namespace

ParseResult GraphOp::parse(OpAsmParser &parser, OperationState &result) {
  const SMLoc start = parser.getCurrentLocation();
  Region &body = *result.addRegion();
  if (parser.parseRegion(body))
    return failure();
  ensureTerminator(body, parser.getBuilder(), result.location);
  if (!body.hasOneBlock())
    return parser.emitError(start, "expects a single block region");
  if (!isa<FetchOp>(body.front().back()))
    return parser.emitError(start, "expects a tf_executor.fetch terminator");
  for (const Value fetched : body.front().back().getOperands()) {
    if (isControl(fetched))
      break;
    result.addTypes(fetched.getType());
  }
  return parser.parseOptionalAttrDict(result.attributes);
}

void GraphOp::print(OpAsmPrinter &p) {
  p << ' ';
  p.printRegion(getBodyRegion());
  p.printOptionalAttrDict((*this)->getAttrs());
}

ParseResult IslandOp::parse(OpAsmParser &parser, OperationState &result) {
  Operands controls;
  if (parser.parseOperandList(controls, AsmParser::Delimiter::OptionalParen) ||
      parser.resolveOperands(controls, controlType(parser), result.operands))
    return failure();
  Region &body = *result.addRegion();
  if (succeeded(parser.parseOptionalKeyword("wraps"))) {
    Block &block = body.emplaceBlock();
    Operation *wrapped = parser.parseGenericOperation(&block, block.begin());
    if (wrapped == nullptr)
      return failure();
    OpBuilder builder(parser.getContext());
    builder.setInsertionPointToEnd(&block);
    YieldOp::create(builder, wrapped->getLoc(), wrapped->getResults());
    result.location = wrapped->getLoc();
  } else if (parser.parseRegion(body)) {
    return failure();
  }
  ensureTerminator(body, parser.getBuilder(), result.location);
  llvm::append_range(result.types, body.back().back().getOperandTypes());
  result.addTypes(controlType(parser));
  return parser.parseOptionalAttrDict(result.attributes);
}

void IslandOp::print(OpAsmPrinter &p) {
  if (getNumOperands() != 0)
    p << '(' << getOperands() << ')';
  // The short form has room for one location, which the printer takes from the island.
  Operation *wrapped = (*this)->getAttrs().empty() ? getWrappedOp() : nullptr;
  if (wrapped != nullptr && wrapped->getLoc() == getLoc()) {
    p << " wraps ";
    p.printGenericOp(wrapped);
    return;
  }
  p << ' ';
  p.printRegion(getBodyRegion());
  p.printOptionalAttrDict((*this)->getAttrs());
}

ParseResult SwitchOp::parse(OpAsmParser &parser, OperationState &result) {
  Operands operands;
  return failure(parser.parseOperandList(operands) || parseNodeTail(parser, result, operands, [&](Type type) {
                   return ShortForm{{type, scalarOf(parser, 1)}, {type, type}};
                 }));
}

void SwitchOp::print(OpAsmPrinter &p) {
  p << ' ' << getOperands();
  printNodeTail(p, *this,
                isScalar(getPredicate()) && allHaveType(getResults().drop_back(), getData().getType()));
}

ParseResult SwitchNOp::parse(OpAsmParser &parser, OperationState &result) {
  Operands operands;
  Operands controls;
  int64_t count = 0;
  if (parser.parseOperandList(operands, 2) || parser.parseKeyword("of") || parser.parseInteger(count) ||
      parser.parseOperandList(controls, AsmParser::Delimiter::OptionalParen))
    return failure();
  if (count < 0 || count > limits::resultsPerOp)
    return parser.emitError(parser.getNameLoc(), "has a number of outputs beyond the limit of ")
           << limits::resultsPerOp;
  operands.append(controls);
  result.addAttribute("num_outs", parser.getBuilder().getI64IntegerAttr(count));
  return parseNodeTail(parser, result, operands, [&](Type type) {
    return ShortForm{{type, scalarOf(parser, 32)}, SmallVector<Type>(count, type)};
  });
}

void SwitchNOp::print(OpAsmPrinter &p) {
  p << ' ' << getData() << ", " << getIndex() << " of " << getNumOuts();
  if (!getControlInputs().empty())
    p << " (" << getControlInputs() << ')';
  // TensorFlow reads only the short form of this op.
  printNodeTail(p, *this, true, {"num_outs"});
}

ParseResult MergeOp::parse(OpAsmParser &parser, OperationState &result) {
  Operands operands;
  return failure(parser.parseOperandList(operands) || parseNodeTail(parser, result, operands, [&](Type type) {
                   return ShortForm{{type, type}, {type, scalarOf(parser, 32)}};
                 }));
}

void MergeOp::print(OpAsmPrinter &p) {
  p << ' ' << getOperands();
  const size_t dataCount = getNumOperands() - llvm::count_if(getOperands(), isControl);
  printNodeTail(p, *this,
                dataCount == 2 && isScalar(getValueIndex()) &&
                    allHaveType(getOperands().take_front(2), getOutput().getType()));
}

ParseResult EnterOp::parse(OpAsmParser &parser, OperationState &result) {
  Operands operands;
  std::string frame;
  int64_t parallelIterations = defaultParallelIterations;
  if (parser.parseOperandList(operands) || parser.parseKeyword("frame") || parser.parseString(&frame) ||
      (succeeded(parser.parseOptionalKeyword("parallel_iterations")) &&
       parser.parseInteger(parallelIterations)))
    return failure();
  Builder &builder = parser.getBuilder();
  result.addAttribute("frame_name", builder.getStringAttr(frame));
  result.addAttribute("parallel_iterations", builder.getI64IntegerAttr(parallelIterations));
  result.addAttribute("is_constant", builder.getBoolAttr(succeeded(parser.parseOptionalKeyword("constant"))));
  return parseNodeTail(parser, result, operands, passThrough);
}

void EnterOp::print(OpAsmPrinter &p) {
  p << ' ' << getOperands() << " frame ";
  p.printString(getFrameName());
  if (getParallelIterations() != defaultParallelIterations)
    p << " parallel_iterations " << getParallelIterations();
  if (getIsConstant())
    p << " constant";
  printNodeTail(p, *this, getData().getType() == getOutput().getType(),
                {"frame_name", "parallel_iterations", "is_constant"});
}

ParseResult ExitOp::parse(OpAsmParser &parser, OperationState &result) {
  return parsePassThrough(parser, result);
}

void ExitOp::print(OpAsmPrinter &p) {
  printPassThrough(p, *this);
}

ParseResult LoopCondOp::parse(OpAsmParser &parser, OperationState &result) {
  return parsePassThrough(parser, result);
}

void LoopCondOp::print(OpAsmPrinter &p) {
  printPassThrough(p, *this);
}

} // namespace bs::executor
