#include "core/passes/Pass.h"
#include "core/passes/common/Functions.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/resources/RegionLifting.h"

namespace bs::passes {
namespace {

LogicalResult run(ModuleOp module, const Options &) {
  SymbolTableCollection symbols;
  for (device::ClusterFuncOp cluster : allOf<device::ClusterFuncOp>(module)) {
    DenseSet<Value> read;
    for (const Value operand : cluster.getOperands())
      if (isRead(operand.getDefiningOp()))
        read.insert(operand.getDefiningOp()->getOperand(0));
    OpBuilder builder(isa<device::ParallelExecuteOp>(cluster->getParentOp()) ? cluster->getParentOp()
                                                                             : cluster);
    FuncOp function = functionNamedBy(cluster, "func", symbols);
    SmallVector<Value> added;
    for (const Value result : cluster.getResults()) {
      Operation *write = result.hasOneUse() ? *result.user_begin() : nullptr;
      if (isWrite(write) && !read.contains(write->getOperand(0)))
        added.push_back(createRead(builder, write->getLoc(), write->getOperand(0), result.getType()));
    }
    if (added.empty() || function.isExternal())
      continue;
    cluster.getInputsMutable().append(added);
    for (const Value value : added)
      (void)function.insertArgument(function.getNumArguments(), value.getType(), {}, value.getLoc());
  }
  return success();
}

const RegisterPass registration({
    .name = "tf-tpu-resource-read-for-write",
    .description = BS_TR("core", "Adds a read, as an unused argument, for each variable that a cluster only "
                                 "writes. The new value can then take the old one's memory."),
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
