#include "core/analysis/ShapeRules.h"
#include "core/analysis/folding/Folds.h"
#include "core/analysis/folding/Tensor.h"
#include "core/ir/Ops.h"

namespace bs::analysis {
namespace {

class ConstantOperands final : public OperandValues {
public:
  explicit ConstantOperands(ArrayRef<Attribute> operands) : operands(operands) {}
  Attribute constant(OpOperand &operand) const override { return operands[operand.getOperandNumber()]; }
  bool shapesFollowConstants() const override { return true; }

private:
  ArrayRef<Attribute> operands;
};

const Kernel &kernelFor(Operation *op) {
  static const KernelTable kernels = [] {
    KernelTable table;
    for (const auto add : {addArithmeticKernels, addArrayKernels, addReductionKernels})
      add(table);
    return table;
  }();
  return kernels[tf::infoOf(op)];
}

/// Whether the element types are those of the op's signature, on which the kernels rely.
bool fitsSignature(const KernelCall &call) {
  const tf::OpInfo &info = *tf::infoOf(call.op);
  SmallVector<std::pair<StringRef, Type>, 4> bound;
  const auto fits = [&](ArrayRef<tf::ArgInfo> args, ArrayRef<Tensor> tensors) {
    if (tensors.size() + 1 < args.size() ||
        (tensors.size() != args.size() && std::ranges::none_of(args, &tf::ArgInfo::isList)))
      return false;
    const size_t listLength = tensors.size() + 1 - args.size();
    for (const tf::ArgInfo &arg : args) {
      const size_t length = !arg.isList() ? 1
                            : std::ranges::all_of(args, &tf::ArgInfo::isList)
                                ? (listLength + args.size() - 1) / args.size()
                                : listLength;
      for (const Tensor &tensor : tensors.take_front(length)) {
        const auto *known =
            llvm::find_if(bound, [&](const auto &entry) { return entry.first == arg.typeAttr; });
        if (known != bound.end() ? known->second != tensor.element
                                 : arg.dataType != 0 && tf::dataTypeOf(tensor.element) != arg.dataType)
          return false;
        if (known == bound.end() && !arg.typeAttr.empty())
          bound.emplace_back(arg.typeAttr, tensor.element);
      }
      tensors = tensors.drop_front(std::min(length, tensors.size()));
    }
    return true;
  };
  return fits(info.inputs, call.inputs) && fits(info.outputs, call.outputs);
}

} // namespace

LogicalResult evaluate(Operation *op, ArrayRef<Attribute> operands, SmallVectorImpl<OpFoldResult> &results) {
  const Kernel &kernel = kernelFor(op);
  SmallVector<InferredResult, 1> shapes;
  if (!kernel || operands.empty() || failed(inferShapes(op, ConstantOperands(operands), shapes)))
    return failure();

  KernelCall call{.op = op, .inputs = {}, .outputs = {}};
  for (const auto [type, inferred] : llvm::zip(op->getResultTypes(), shapes)) {
    // A kernel settles the sizes that depend on the data; until then they are zero.
    Ints shape = inferred.shape.dims;
    llvm::replace(shape, unknownDim, int64_t{0});
    if (!inferred.shape.ranked || !isKnown(Shape(shape).elementCount()))
      return failure();
    call.outputs.push_back({.shape = shape, .element = getElementTypeOrSelf(type), .cells = {}});
  }
  const bool settlesSizes = isOp(op, {"tf.Where", "tf.ListDiff"});
  if (!settlesSizes &&
      !llvm::all_of(shapes, [](const InferredResult &result) { return result.shape.isStatic(); }))
    return failure();
  for (const Attribute operand : operands)
    call.inputs.push_back(Tensor::read(cast<DenseElementsAttr>(operand)));
  if (!fitsSignature(call) || !kernel(call))
    return failure();
  for (const auto [type, tensor] : llvm::zip(op->getResultTypes(), call.outputs))
    if (failed(verifyCompatibleShape(type, RankedTensorType::get(tensor.shape, tensor.element))))
      return failure();
  for (const Tensor &tensor : call.outputs)
    results.push_back(tensor.toAttribute());
  return success();
}

} // namespace bs::analysis
