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
    for (Operation &op : part.getBody()->without_terminator())
      if (!isLegacy)
        setText(&op, attr::parallelExecutionIds,
                withBranch(stringAttr(parallel, attr::parallelExecutionIds), 'p', group, std::ssize(parts)));
    llvm::append_range(outputs, part.getOutputs());
    parts.push_back(part);
  }
  replaceIsland(island, parts, outputs, isLegacy);
  if (!isLegacy)
    llvm::for_each(parts, splitIsland);
}

LogicalResult run(FuncOp function, const Options &options) {
  int groups = 0;
  for (const device::ParallelExecuteOp parallel : wrappedInIslands<device::ParallelExecuteOp>(function))
    expand(parallel, groups++, options.flag("legacy-graph-export"));
  return success();
}

const RegisterPass registration({
    .name = "tf-parallel-execute-to-islands",
    .description = BS_TR("core",
                         "Turns each region of a parallel_execute into islands of its own. Their ops are "
                         "marked with their branch, so that no control edge orders the branches."),
    .options = {{"legacy-graph-export", OptionDefinition::Kind::Flag, "true", legacyExportOption}},
    .runOnFunction = run,
});

} // namespace
} // namespace bs::passes
