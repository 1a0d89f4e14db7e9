#include "core/passes/host/HostSegment.h"

#include "core/analysis/TpuSupport.h"
#include "core/passes/common/Functions.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/host/HostOps.h"
#include "core/passes/simplify/Refinement.h"
#include "core/trace/Explain.h"

namespace bs::passes {

bool hasDynamicResults(Operation *op) {
  return llvm::any_of(op->getResultTypes(), canBeRefined);
}

bool hasDynamicOperands(Operation *op) {
  bool found = false;
  forEachOperandWithin(op, [&](OpOperand &use) { found |= canBeRefined(use.get().getType()); });
  return found;
}

bool HostSegment::hasDynamicResults() const {
  return llvm::any_of(ops, [&](Operation *op) {
    return llvm::any_of(op->getUses(), [&](OpOperand &use) {
      return !ops.contains(use.getOwner()) && canBeRefined(use.get().getType());
    });
  });
}

SetVector<Value> HostSegment::inputs(Operation *cluster) const {
  // To infer dynamic shapes, the compiler needs every operand, even those that the host already has.
  const bool takesAll = hasDynamicResults();
  SetVector<Value> values;
  for (Operation *op : ops)
    forEachOperandWithin(op, [&](OpOperand &use) {
      Value value = use.get();
      Operation *source = value.getDefiningOp();
      const bool isTransfer = isOp(use.getOwner(), {"tf._XlaRecvAtHostV2", "tf._XlaSendFromHostV2"});
      if (!analysis::isXlaType(value.getType()) || op->isAncestor(value.getParentBlock()->getParentOp()))
        return;
      if (takesAll
              ? !ops.contains(source)
              : !isTransfer && (source == nullptr ? cluster->isAncestor(value.getParentBlock()->getParentOp())
                                                  : cluster->isAncestor(source) && !runsOnHost(source) &&
                                                        !isOp(source, "tf._XlaRecvAtHostV2")))
        values.insert(value);
    });
  return values;
}

SetVector<Value> HostSegment::outputs(SmallVectorImpl<Value> *returned) const {
  const bool sendsAll = hasDynamicResults();
  SetVector<Value> values;
  for (Operation *op : ops)
    for (Operation *user : llvm::SmallSetVector<Operation *, 4>(op->user_begin(), op->user_end())) {
      if (ops.contains(user) || (runsOnHost(user) && !sendsAll && !passes::hasDynamicResults(user)))
        continue;
      for (const Value value : user->getOperands()) {
        if (value.getDefiningOp() != op)
          continue;
        if (!isa<device::ReturnOp>(user) && analysis::isXlaType(value.getType()))
          values.insert(value);
        else if (isa<device::ReturnOp>(user) && returned != nullptr)
          returned->push_back(value);
      }
    }
  return values;
}

bool HostSegment::isComplete() const {
  bool isOpen = false;
  for (const Value value : outputs()) {
    if (!canBeRefined(value.getType()))
      continue;
    if (!llvm::all_of(value.getUsers(), runsOnHost))
      return true;
    isOpen = true;
  }
  return !isOpen;
}

StringAttr HostSegment::asModule(ArrayRef<Value> inputs, ArrayRef<Value> outputs) const {
  const Location loc = ops.front()->getLoc();
  OwningOpRef<ModuleOp> module = ModuleOp::create(loc);
  SymbolTable table(*module);
  FuncOp function = createFunction(table, loc, "host_func");
  function.setPublic();
  IRMapping copies;
  for (const Value input : inputs)
    copies.map(input, function.front().addArgument(input.getType(), loc));
  OpBuilder builder = OpBuilder::atBlockEnd(&function.front());
  // Strings and resources stay on the host, so here they come from nowhere.
  for (Operation *op : ops) {
    forEachOperandWithin(op, [&](OpOperand &use) {
      if (!copies.contains(use.get()) && !op->isAncestor(use.get().getParentBlock()->getParentOp()))
        copies.map(use.get(),
                   createOp(builder, loc, "tf.Placeholder", use.get().getType(), {})->getResult(0));
    });
    builder.clone(*op, copies);
  }
  terminate(function.front(), loc,
            llvm::map_to_vector(outputs, [&](Value value) { return copies.lookup(value); }));
  updateFunctionType(function);
  return trace::embedModule(*module);
}

} // namespace bs::passes
