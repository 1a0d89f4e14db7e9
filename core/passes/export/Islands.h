// What the passes that work on graphs of islands share.

#pragma once

#include "core/ir/Ops.h"
#include "core/support/Message.h"

namespace bs::passes {

/// The function's graph, if it holds nothing else.
executor::GraphOp onlyGraphOf(FuncOp function);

/// Checks that the function is one graph whose islands hold one op each.
LogicalResult checkOneOpPerIsland(FuncOp function);

/// Adds control inputs to a node or a fetch.
void addControlInputs(Operation *node, ValueRange controls);

/// The islands that hold just one op of this class.
template <typename OpClass>
SmallVector<OpClass> wrappedInIslands(Operation *root) {
  SmallVector<OpClass> found;
  root->walk([&](executor::IslandOp island) {
    if (auto op = dyn_cast_or_null<OpClass>(island.getWrappedOp()))
      found.push_back(op);
  });
  return found;
}

/// Replaces an island by several. Its control users wait for all of them. In the legacy form, the fetch
/// waits for those that nothing else uses, since no later pass adds control edges.
void replaceIsland(executor::IslandOp island, ArrayRef<executor::IslandOp> parts, ValueRange outputs,
                   bool isLegacy);

/// Gives each op in the island one of its own, without control edges between them.
void splitIsland(executor::IslandOp island);

/// Splits an island that is one branch of a parallel group, and gives its ops these ids.
void markAndSplit(executor::IslandOp island, const std::string &ids);

inline constexpr const char *legacyExportOption =
    BS_TR("core", "As for session graphs: islands may keep several ops, and control edges are kept.");

/// `ids` with a branch of a parallel group added, as `_parallel_execution_ids` spells them.
std::string withBranch(StringRef ids, char kind, int group, int64_t branch);

} // namespace bs::passes
