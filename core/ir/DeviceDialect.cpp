#include "core/ir/CatalogueOps.h"
#include "core/ir/Ops.h"
#include "core/ir/WrappedOp.h"
#include "core/support/Limits.h"

#include "core/ir/DeviceOpsDialect.cpp.inc"
#define GET_OP_CLASSES
#include "core/ir/DeviceOps.cpp.inc"

namespace bs::device {
namespace {

LogicalResult verifyResultCount(Operation *op) {
  const unsigned returned = op->getRegion(0).front().getTerminator()->getNumOperands();
  // TensorFlow lets a body return too little, which is harmless while nothing uses the rest.
  if (returned <= op->getNumResults() && ResultRange(op->getResults().drop_front(returned)).use_empty())
    return success();
  return op->emitOpError() << "has " << op->getNumResults() << " results, but its body returns " << returned;
}

/// One `[%a, %b] as %x: type` or `%a as %x: type` of a replicate.
struct ReplicateInput {
  SmallVector<OpAsmParser::UnresolvedOperand> operands;
  OpAsmParser::Argument argument;
  bool packed = false;
};

ParseResult parseReplicateInput(OpAsmParser &parser, ReplicateInput &input) {
  input.packed = failed(parser.parseOptionalLSquare());
  const ParseResult operands =
      input.packed ? parser.parseOperand(input.operands.emplace_back())
                   : failure(parser.parseOperandList(input.operands) || parser.parseRSquare());
  return failure(operands || parser.parseKeyword("as", " between replicated inputs and block argument") ||
                 parser.parseArgument(input.argument, true));
}

LogicalResult verifyDevices(ReplicateOp op) {
  const DictionaryAttr devices = op.getDevicesAttr();
  for (const NamedAttribute alias : devices ? devices.getValue() : ArrayRef<NamedAttribute>()) {
    const auto list = dyn_cast<ArrayAttr>(alias.getValue());
    if (!list || !llvm::all_of(list, llvm::IsaPred<StringAttr>))
      return op.emitError("expects 'devices' to be a map from alias to a list of device names");
    if (list.size() != op.getN())
      return op.emitOpError() << "expects number of devices (" << list.size() << ") to be equal to 'n' ("
                              << op.getN() << ")";
  }
  return success();
}

} // namespace

void DeviceDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "core/ir/DeviceOps.cpp.inc"
      >();
  if (const auto name = RegisteredOperationName::lookup(ClusterFuncOp::getOperationName(), getContext()))
    tf::attachCallInterface(*name);
}

LogicalResult LaunchOp::verifyRegions() {
  return verifyResultCount(*this);
}

Operation *LaunchOp::getWrappedOp() {
  return wrappedOpOf(*getBody());
}

LogicalResult ClusterOp::verifyRegions() {
  return verifyResultCount(*this);
}

LogicalResult ClusterFuncOp::verifySymbolUses(SymbolTableCollection &symbolTable) {
  if (symbolTable.lookupNearestSymbolFrom<FuncOp>(*this, getFuncAttr()))
    return success();
  return emitError("'func' attribute refers to an undefined function: ") << getFunc();
}

LogicalResult ParallelExecuteOp::verify() {
  if (getNumRegions() == 0)
    return emitOpError("must have at least one region.");
  SmallVector<Type> returned;
  for (Region &region : (*this)->getRegions())
    llvm::append_range(returned, region.front().back().getOperandTypes());
  if (returned.size() != getNumResults())
    return emitOpError() << "number of output types (" << getNumResults()
                         << ") must match the total number of outputs from all regions (" << returned.size()
                         << ").";
  if (!llvm::equal(returned, getResultTypes()))
    return emitOpError("output types must be a concatenated list of output types for each regions.");
  return success();
}

ResultRange ParallelExecuteOp::getRegionResults(unsigned index) {
  const auto count = [&](unsigned region) {
    return (*this)->getRegion(region).front().back().getNumOperands();
  };
  size_t first = 0;
  for (unsigned region = 0; region < index; ++region)
    first += count(region);
  return (*this)->getResults().slice(first, count(index));
}

MutableArrayRef<OpOperand> ReplicateOp::getOperandsOf(BlockArgument argument) {
  const size_t index = argument.getArgNumber();
  if (isPacked(argument))
    return (*this)->getOpOperands().slice(getReplicatedInputs().size() + index - getNumReplicatedArguments(),
                                          1);
  return (*this)->getOpOperands().slice(index * getN(), getN());
}

LogicalResult ReplicateOp::verify() {
  if (failed(verifyDevices(*this)))
    return failure();
  const size_t replicas = getN();
  const size_t replicated = getReplicatedInputs().size();
  Block &body = *getBody();
  if (replicated % replicas != 0)
    return emitOpError() << "expects number of replicated inputs (" << replicated
                         << ") to be evenly divisible by 'n' (" << replicas << ")";
  if (replicated / replicas + getNumPackedArguments() != body.getNumArguments())
    return emitOpError() << "expects number of block arguments (" << body.getNumArguments()
                         << ") to be equal to number of replicated inputs (" << replicated << ") / 'n' ("
                         << replicas << ") + number of packed inputs (" << getNumPackedArguments() << ")";
  for (const BlockArgument argument : body.getArguments())
    for (OpOperand &operand : getOperandsOf(argument))
      if (!tf::areCastCompatible(operand.get().getType(), argument.getType()))
        return emitOpError() << "expects operand " << operand.getOperandNumber() << " ("
                             << operand.get().getType() << ") and block argument " << argument.getArgNumber()
                             << " (" << argument.getType() << ") to have compatible types";

  Operation &terminator = body.back();
  if (getNumResults() != replicas * terminator.getNumOperands())
    return emitOpError() << "expects number of results (" << getNumResults()
                         << ") to be equal to 'n' * number of terminator operands (" << replicas << " * "
                         << terminator.getNumOperands() << ")";
  for (const OpResult result : (*this)->getResults()) {
    const unsigned returned = result.getResultNumber() / replicas;
    if (!tf::areCastCompatible(result.getType(), terminator.getOperand(returned).getType()))
      return emitOpError() << "incompatible types for result " << result.getResultNumber()
                           << " and terminator operand " << returned;
  }
  return success();
}

ParseResult ReplicateOp::parse(OpAsmParser &parser, OperationState &result) {
  const SMLoc start = parser.getCurrentLocation();
  SmallVector<ReplicateInput, 0> inputs;
  if (parser.parseCommaSeparatedList(AsmParser::Delimiter::OptionalParen,
                                     [&] { return parseReplicateInput(parser, inputs.emplace_back()); }) ||
      parser.parseOptionalAttrDict(result.attributes))
    return failure();

  const auto count = dyn_cast_or_null<IntegerAttr>(result.attributes.get("n"));
  if (!count)
    return parser.emitError(start, "expects 'n' to be present");
  const int64_t replicas = count.getValue().trySExtValue().value_or(0);
  if (replicas < 2)
    return parser.emitError(start, "expects 'n' to be at least 2, got ") << replicas;
  if (replicas > limits::replicas)
    return parser.emitError(start, "has more replicas than the limit of ") << limits::replicas;

  std::ranges::stable_partition(inputs, [](const ReplicateInput &input) { return !input.packed; });
  SmallVector<OpAsmParser::Argument> arguments;
  std::array<int32_t, 2> segments = {0, 0};
  for (const ReplicateInput &input : inputs) {
    if (!input.packed && std::cmp_not_equal(input.operands.size(), replicas))
      return parser.emitError(start, "expects number of operands for replicated input ")
             << arguments.size() << " to be 'n' (" << replicas << "), got " << input.operands.size();
    if (parser.resolveOperands(input.operands, input.argument.type, result.operands))
      return failure();
    segments[input.packed ? 1 : 0] += static_cast<int32_t>(input.operands.size());
    arguments.push_back(input.argument);
  }
  result.attributes.erase("operand_segment_sizes");
  result.attributes.erase("operandSegmentSizes");
  result.getOrAddProperties<Properties>().operandSegmentSizes = segments;

  Region &body = *result.addRegion();
  if (parser.parseRegion(body, arguments))
    return failure();
  ensureTerminator(body, parser.getBuilder(), result.location);
  if (!body.hasOneBlock())
    return parser.emitError(start, "expects a single block region");
  if (!isa<ReturnOp>(body.front().back()))
    return parser.emitError(start, "expects a tf_device.return terminator");
  for (const Type type : body.front().back().getOperandTypes())
    result.types.append(replicas, type);
  return success();
}

void ReplicateOp::print(OpAsmPrinter &p) {
  if (getBody()->getNumArguments() != 0) {
    p << '(';
    llvm::interleaveComma(getBody()->getArguments(), p, [&](BlockArgument argument) {
      p << (isPacked(argument) ? "" : "[");
      llvm::interleaveComma(getOperandsOf(argument), p, [&](OpOperand &operand) { p << operand.get(); });
      p << (isPacked(argument) ? " as " : "] as ") << argument << ": " << argument.getType();
    });
    p << ')';
  }
  p.printOptionalAttrDict((*this)->getAttrs(), {"operandSegmentSizes"});
  p << ' ';
  p.printRegion(getBodyRegion(), false);
}

} // namespace bs::device
