#pragma once

// What turning conditionals and loops into ops that call functions has in common.

#include "core/ir/Ops.h"
#include "core/passes/common/Wrappers.h"

namespace bs::passes {

/// The nodes of a graph that some values need, as far back as a boundary.
class Fragment {
public:
  /// Gives the value that stands for another one, which may be itself.
  using Resolve = std::function<Value(Value)>;

  /// `wanted` holds data and control values.
  Fragment(ArrayRef<Value> wanted, Resolve resolve, function_ref<bool(Operation *)> isInside);

  /// The data and control values that it takes from the other nodes.
  ArrayRef<Value> inputs() const { return outside.getArrayRef(); }
  ArrayRef<Operation *> nodes() const { return inside; }
  bool hasSideEffect() const;

  /// Copies the nodes into a new function. `argumentOf` gives the argument for each data input.
  FuncOp toFunction(SymbolTable &table, Location loc, const Twine &name, TypeRange arguments,
                    function_ref<unsigned(Value)> argumentOf) const;

private:
  Resolve resolve;
  SmallVector<Value> results;
  SetVector<Value> outside;
  SmallVector<Operation *> inside;
};

bool nodeHasSideEffect(Operation *node);

/// The value in front of any `tf.Identity` nodes.
Value beforeIdentities(Value value);

/// Builds an island before `position` that holds the op `name`, in the cluster of `like`.
executor::IslandOp createCallNode(Operation *position, Operation *like, Location loc, StringRef name,
                                  TypeRange results, ValueRange operands, ValueRange controls,
                                  ArrayRef<NamedAttribute> attrs);

/// Moves the nodes from `first` on that need `node` behind it.
void moveUsersBehind(Operation *node, Operation *first);

/// Erases nodes that only use each other.
void eraseNodes(ArrayRef<Operation *> nodes);

/// Both work on the outermost ones in a cluster, or on all outermost ones if `isCluster`, and add the
/// functions that they make to `made`.
LogicalResult functionalizeLoops(executor::GraphOp graph, bool isCluster, SymbolTable &table,
                                 SmallVectorImpl<FuncOp> &made);
LogicalResult functionalizeConditionals(executor::GraphOp graph, bool isCluster, SymbolTable &table,
                                        SmallVectorImpl<FuncOp> &made);

} // namespace bs::passes
