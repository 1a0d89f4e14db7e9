#include "core/passes/session/IslandMerging.h"

#include "core/passes/common/Wrappers.h"

namespace bs::passes {

executor::IslandOp mergeIslands(ArrayRef<executor::IslandOp> islands, Operation *position) {
  const DenseSet<Operation *> members(islands.begin(), islands.end());
  const auto isInside = [&](Operation *user) {
    return members.contains(position->getBlock()->findAncestorOpInBlock(*user));
  };
  SetVector<Value> controls;
  SmallVector<Value> outputs;
  for (executor::IslandOp island : islands) {
    for (const Value control : island.getControlInputs())
      if (!members.contains(control.getDefiningOp()))
        controls.insert(control);
    for (auto [output, inner] : llvm::zip(island.getOutputs(), island.getYield().getOperands())) {
      output.replaceUsesWithIf(inner, [&](OpOperand &use) { return isInside(use.getOwner()); });
      if (!output.use_empty())
        outputs.push_back(output);
    }
  }
  OpBuilder builder(position);
  executor::IslandOp merged =
      createIsland(builder, position->getLoc(), ValueRange(outputs).getTypes(), controls.getArrayRef());
  Block &body = *merged.getBody();
  SmallVector<Value> yielded;
  for (auto [output, result] : llvm::zip(outputs, merged.getOutputs())) {
    yielded.push_back(
        bodyOf(output.getDefiningOp()).back().getOperand(cast<OpResult>(output).getResultNumber()));
    output.replaceAllUsesWith(result);
  }
  for (executor::IslandOp island : islands) {
    Block &part = *island.getBody();
    body.getOperations().splice(body.end(), part.getOperations(), part.begin(), std::prev(part.end()));
    island.getControl().replaceAllUsesWith(merged.getControl());
  }
  terminate(body, merged.getLoc(), yielded);
  for (executor::IslandOp island : islands)
    island.erase();
  return merged;
}

} // namespace bs::passes
