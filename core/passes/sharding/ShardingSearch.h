#pragma once

#include "core/ir/Ops.h"

namespace bs::passes {

/// A sharding as an attribute holds it, and the op that gave it.
struct FoundSharding {
  StringAttr text = {};
  Operation *source = nullptr;
  explicit operator bool() const { return text != nullptr; }
};

/// Looks for the annotation that says how a cluster's input or output is sharded.
class ShardingSearch {
public:
  ShardingSearch(SymbolTableCollection &symbols, int64_t cores) : symbols(symbols), cores(cores) {}

  /// Outside the cluster, on a partitioned input or output.
  static FoundSharding ofOperand(Value operand);
  static FoundSharding ofResult(Value result);
  /// Inside it: the nearest one among an argument's users, or among the sources of a returned value.
  FoundSharding ofArgument(Value argument);
  FoundSharding ofReturned(Value returned);

private:
  FoundSharding fromCorePlacement(Operation *op) const;
  FuncOp calleeOf(Operation *op);

  SymbolTableCollection &symbols;
  int64_t cores;
  DenseSet<Value> deadEnds; ///< Values from which no annotation can be reached forwards.
  DenseSet<Value> barren;   ///< Values from which no annotation can be reached backwards.
};

} // namespace bs::passes
