#include "core/passes/Pass.h"
#include "core/passes/common/Functions.h"
#include "core/passes/common/Replicates.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/resources/RegionLifting.h"

namespace bs::passes {
namespace {

LogicalResult run(ModuleOp module, const Options &) {
  constexpr int64_t several = -1;
  SymbolTableCollection symbols;
  for (device::ClusterFuncOp cluster : trace::opsAtStart<device::ClusterFuncOp>(module)) {
    DenseMap<Value, int64_t> outputOf;
    for (const auto [index, result] : llvm::enumerate(resultsOutside(cluster)))
      if (result && result.hasOneUse() && isWrite(*result.user_begin()))
        if (const auto [entry, isNew] = outputOf.try_emplace(result.user_begin()->getOperand(0), index);
            !isNew)
          entry->second = several;
    DenseMap<Value, int64_t> inputOf;
    for (const auto [index, operand] : llvm::enumerate(cluster.getOperands()))
      if (isRead(operand.getDefiningOp()) && operand.hasOneUse())
        if (const auto [entry, isNew] = inputOf.try_emplace(operand.getDefiningOp()->getOperand(0), index);
            !isNew)
          entry->second = several;

    FuncOp function = functionNamedBy(cluster, "func", symbols);
    SmallVector<Attribute> aliases(function.getNumArguments());
    for (const auto &[variable, input] : inputOf)
      if (const int64_t output = outputOf.lookup_or(variable, several); input != several && output != several)
        aliases[input] = Builder(module).getI64IntegerAttr(output);
    setArgumentAttrs(function, attr::argAliasingOutput, aliases);
  }
  return success();
}

const RegisterPass registration({
    .name = "tf-device-mark-input-output-aliases",
    .description = BS_TR("core", "Marks each argument that is a variable's old value with the result that is "
                                 "its new one. XLA can then update the variable in place."),
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
