#include "core/passes/Pass.h"
#include "core/passes/common/Functions.h"
#include "core/passes/common/Wrappers.h"

namespace bs::passes {
namespace {

/// The same type with a first dimension that may be anything up to its present size.
Type bounded(RankedTensorType type) {
  SmallVector<std::string> bounds(type.getRank(), "?");
  bounds[0] = std::to_string(type.getDimSize(0));
  const auto encoding = OpaqueAttr::get(StringAttr::get(type.getContext(), "mhlo"),
                                        "type_extensions<bounds = [" + llvm::join(bounds, ", ") + "]>",
                                        NoneType::get(type.getContext()));
  SmallVector<int64_t> shape(type.getShape());
  shape[0] = ShapedType::kDynamic;
  return RankedTensorType::get(shape, type.getElementType(), encoding);
}

bool isAnnotated(Value value) {
  if (auto launch = value.getDefiningOp<device::LaunchOp>())
    value = launch.getBody()->back().getOperand(cast<OpResult>(value).getResultNumber());
  return definingOp(value, "tf.TPUAnnotateTensorsWithDynamicShape") != nullptr;
}

LogicalResult run(ModuleOp module, const Options &) {
  SymbolTableCollection symbols;
  for (device::ClusterFuncOp cluster : trace::opsAtStart<device::ClusterFuncOp>(module)) {
    FuncOp function = functionNamedBy(cluster, "func", symbols);
    SmallVector<int32_t> dynamic;
    for (auto [operand, argument] : llvm::zip(cluster.getOperands(), function.getArguments())) {
      const auto type = dyn_cast<RankedTensorType>(argument.getType());
      if (!isAnnotated(operand) || !type || type.getRank() == 0 || type.isDynamicDim(0))
        continue;
      dynamic.push_back(static_cast<int32_t>(argument.getArgNumber()));
      argument.setType(bounded(type));
    }
    cluster->setAttr("_dynamic_arg_index", Builder(module).getI32ArrayAttr(dynamic));
    if (!dynamic.empty())
      updateFunctionType(function);
  }
  for (Operation *op : trace::opsAtStart(module, {"tf.TPUAnnotateTensorsWithDynamicShape"}))
    if (op->getNumOperands() == op->getNumResults())
      replace(op, op->getOperands());
  return success();
}

const RegisterPass registration({
    .name = "tf-tpu-annotate-dynamic-shape-inputs",
    .description = BS_TR("core", "Gives the cluster's inputs that are annotated as dynamic a bounded first "
                                 "dimension. The annotations themselves are removed."),
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
