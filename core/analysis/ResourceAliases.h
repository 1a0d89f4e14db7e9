#pragma once

#include "core/ir/Ops.h"

namespace bs::analysis {

/// Names one resource within a function.
using ResourceId = int64_t;
constexpr ResourceId unknownResource = -1;

/// The functions that `op` may run: a callee, the branches of an If or Case, or the body of a While.
/// A function that does not exist is null.
SmallVector<FuncOp, 2> functionsRunBy(Operation *op, SymbolTableCollection &symbols);

/// Follows values back through identities, islands, clusters and calls, to where they are made.
class ValueOrigins {
public:
  explicit ValueOrigins(SymbolTableCollection &symbols) : symbols(symbols) {}

  Value originOf(Value value);

  /// The argument of `region` that it returns as its result `index`, if it does.
  std::optional<unsigned> returnedArgument(Region &region, unsigned index);

  SymbolTableCollection &symbols;

private:
  Value stepBack(OpResult result);

  DenseMap<std::pair<Region *, unsigned>, std::optional<unsigned>> returned;
  int depth = 0;
};

/// Which resources each handle in a function may stand for.
class ResourceAliases {
public:
  ResourceAliases(FuncOp function, ValueOrigins &origins);

  /// In rising order. Just `unknownResource` if the handle could be any resource.
  ArrayRef<ResourceId> idsOf(Value handle) const;
  bool isUnknown(Value handle) const { return idsOf(handle).front() == unknownResource; }

private:
  bool add(Value handle, ResourceId id);
  bool inherit(Value handle, Value from);
  void addArguments(FuncOp function);
  void addResults(Operation *op);
  void addLoopResults(Operation *loop, Region *body);
  void addCalledResult(OpResult result, ArrayRef<FuncOp> callees, unsigned firstArgument);
  void addAllocatedResult(OpResult result);

  ValueOrigins &origins;
  DenseMap<Value, SmallVector<ResourceId, 1>> ids;
  StringMap<ResourceId> named;
  ResourceId nextId = 0;
};

} // namespace bs::analysis
