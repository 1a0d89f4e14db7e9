#include "core/passes/sharding/ShardingSearch.h"

#include "core/analysis/Constants.h"
#include "core/ir/AttrNames.h"
#include "core/ir/DeviceName.h"
#include "core/ir/Sharding.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/resources/RegionLifting.h"

namespace bs::passes {
namespace {

FoundSharding annotationOf(Operation *op) {
  return op != nullptr ? FoundSharding{op->getAttrOfType<StringAttr>(attr::xlaSharding), op}
                       : FoundSharding();
}

bool isBroadcastScalar(OpOperand &use) {
  return tf::hasFlag(use.getOwner(), tf::OpFlag::CwiseBinary) && analysis::rankOf(use.get()) == 0;
}

/// Whether the op's result is laid out like its operands.
bool keepsLayout(Operation *op) {
  using tf::OpFlag;
  return tf::hasFlag(op, OpFlag::SameShape) || tf::hasFlag(op, OpFlag::SameType) ||
         isOp(op, {"tf.Identity", "tf.XlaAllReduce"}) ||
         (tf::hasFlag(op, OpFlag::SameElementType) && tf::hasFlag(op, OpFlag::CwiseBinary));
}

} // namespace

FoundSharding ShardingSearch::ofOperand(Value operand) {
  if (isRead(operand.getDefiningOp()))
    operand = operand.getDefiningOp()->getOperand(0);
  return annotationOf(definingOp(operand, "tf.TPUPartitionedInputV2"));
}

FoundSharding ShardingSearch::ofResult(Value result) {
  Operation *user = result.hasOneUse() ? *result.user_begin() : nullptr;
  if (isWrite(user))
    return annotationOf(definingOp(user->getOperand(0), "tf.TPUPartitionedInputV2"));
  return isOp(user, "tf.TPUPartitionedOutputV2") ? annotationOf(user) : FoundSharding();
}

FoundSharding ShardingSearch::fromCorePlacement(Operation *op) const {
  const StringRef device = stringAttr(op, attr::device);
  const std::optional<int> core = device.empty() ? std::nullopt : replicatedCoreOf(device);
  if (!core || *core >= cores)
    return {};
  return {StringAttr::get(op->getContext(), Sharding::maximal(*core).toBytes()), op};
}

FuncOp ShardingSearch::calleeOf(Operation *op) {
  auto call = dyn_cast<CallOpInterface>(op);
  auto callee = call ? dyn_cast_or_null<FuncOp>(call.resolveCallableInTable(&symbols)) : nullptr;
  return callee && callee.getBody().hasOneBlock() ? callee : nullptr;
}

FoundSharding ShardingSearch::ofArgument(Value argument) {
  llvm::SmallSetVector<Value, 8> reached;
  reached.insert(argument);
  for (size_t next = 0; next < reached.size(); ++next)
    for (OpOperand &use :
         deadEnds.contains(reached[next]) ? Value::use_range({}, {}) : reached[next].getUses()) {
      Operation *user = use.getOwner();
      const unsigned index = use.getOperandNumber();
      if (isOp(user, "tf.XlaSharding"))
        return annotationOf(user);
      if (const FoundSharding placed = fromCorePlacement(user))
        return placed;
      if (isa<tf::WhileRegionOp>(user))
        reached.insert_range(
            std::array<Value, 2>{bodyOf(user, 0).getArgument(index), bodyOf(user, 1).getArgument(index)});
      else if ((keepsLayout(user) || isRead(user)) && user->getNumResults() == 1 && !isBroadcastScalar(use))
        reached.insert(user->getResult(0));
      else if (FuncOp callee = calleeOf(user); callee && index < callee.getNumArguments())
        reached.insert(callee.getArgument(index));
    }
  deadEnds.insert_range(reached);
  return {};
}

FoundSharding ShardingSearch::ofReturned(Value returned) {
  DenseSet<Value> visited;
  SmallVector<Value> pending = {returned};
  while (!pending.empty()) {
    const auto value = dyn_cast<OpResult>(pending.pop_back_val());
    if (!value || barren.contains(value) || !visited.insert(value).second)
      continue;
    Operation *op = value.getOwner();
    if (const FoundSharding annotated = annotationOf(op))
      return annotated;
    if (const FoundSharding placed = fromCorePlacement(op))
      return placed;
    if (keepsLayout(op))
      llvm::append_range(pending, op->getOperands());
    else if (isa<tf::WhileRegionOp>(op))
      pending.push_back(bodyOf(op, 1).back().getOperand(value.getResultNumber()));
    else if (FuncOp callee = calleeOf(op); callee && value.getResultNumber() < callee.getNumResults())
      pending.push_back(callee.front().back().getOperand(value.getResultNumber()));
  }
  barren.insert_range(visited);
  return {};
}

} // namespace bs::passes
