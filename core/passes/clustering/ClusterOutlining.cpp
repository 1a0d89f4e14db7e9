#include "core/passes/Pass.h"
#include "core/passes/common/Functions.h"
#include "core/passes/common/Wrappers.h"

namespace bs::passes {
namespace {

LogicalResult run(ModuleOp module, const Options &) {
  constexpr StringLiteral nameAttr = "_cluster_outlined_function_name";
  SymbolTableCollection symbols;
  for (device::ClusterOp cluster : trace::opsAtStart<device::ClusterOp>(module)) {
    const SetVector<Value> inputs = capturedBy(cluster);
    const StringRef name = stringAttr(cluster, nameAttr);
    FuncOp function =
        outline(symbols.getSymbolTable(cluster->getParentOfType<ModuleOp>()), cluster.getBodyRegion(),
                inputs.getArrayRef(), name.empty() ? "_func" : name, cluster.getLoc());
    OpBuilder builder(cluster);
    auto call = device::ClusterFuncOp::create(builder, cluster.getLoc(), cluster.getResultTypes(),
                                              function.getName(), inputs.getArrayRef());
    call->setDiscardableAttrs(cluster->getRawDictionaryAttrs());
    call->removeAttr(nameAttr);
    replace(cluster, call.getResults());
  }
  return success();
}

const RegisterPass registration({
    .name = "tf-device-cluster-outlining",
    .description = BS_TR("core",
                         "Moves the body of each cluster into a function, which a tf_device.cluster_func "
                         "calls. The values that the body used from outside become its arguments."),
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
