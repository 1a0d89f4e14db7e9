#include "core/passes/Pass.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/export/Islands.h"

namespace bs::passes {
namespace {

void expand(device::ParallelExecuteOp parallel, int group, bool isLegacy) {
  auto island = cast<executor::IslandOp>(parallel->getParentOp());
  OpBuilder builder(island);
  SmallVector<executor::IslandOp> parts;
  SmallVector<Value> outputs;
  for (Region &region : parallel.getRegions()) {
    Operation *terminator = &region.front().back();
    executor::IslandOp part =
        createIsland(builder, island.getLoc(), terminator->getOperandTypes(), island.getControlInputs());
    part.getBodyRegion().takeBody(region);
    terminate(*part.getBody(), terminator->getLoc(), terminator->getOperands());
    terminator->erase();

    llvm::append_range(outputs, part.getOutputs());
    parts.push_back(part);
  }
  const StringRef outer = stringAttr(parallel, attr::parallelExecutionIds);
  replaceIsland(island, parts, outputs, isLegacy);
  for (int64_t branch = 0; branch < std::ssize(parts) && !isLegacy; ++branch)
    markAndSplit(parts[branch], withBranch(outer, 'p', group, branch));
}

LogicalResult run(FuncOp function, const Options &options) {
  // TensorFlow gives every parallel_execute the group 0, so that the same cores of two are ordered.
  for (const device::ParallelExecuteOp parallel : wrappedInIslands<device::ParallelExecuteOp>(function))
    expand(parallel, 0, options.flag("legacy-graph-export"));
  return success();
}

const RegisterPass registration({
    .name = "tf-parallel-execute-to-islands",
    .description = BS_TR("core",
                         "Turns each region of a parallel_execute into islands of its own. Their ops are "
                         "marked with their branch, so that no control edge orders the branches."),
    .options = {{"legacy-graph-export", OptionDefinition::Kind::Flag, "true", legacyExportOption}},
    .actsOn = {device::ParallelExecuteOp::getOperationName()},
    .runOnFunction = run,
});

} // namespace
} // namespace bs::passes
