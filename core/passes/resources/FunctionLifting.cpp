#include "core/passes/resources/FunctionLifting.h"

#include "core/passes/common/Functions.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/resources/RegionLifting.h"

namespace bs::passes {
namespace {

struct Use {
  Type type; ///< Null if no function reads or writes the variable.
  bool isWritten = false;
};

bool isLoop(Operation *op) {
  return isOp(op, "tf.While");
}

unsigned firstArgumentOf(Operation *op) {
  return isOp(op, {"tf.If", "tf.Case"}) ? 1 : 0;
}

/// Makes the users of resource results use the operands that they stand for, and marks those results.
LogicalResult bypassResults(Operation *op, ArrayRef<FuncOp> functions, BitVector &bypassed) {
  for (OpResult result : op->getResults()) {
    const unsigned index = result.getResultNumber();
    if (!tf::isResource(result))
      continue;
    std::optional<unsigned> common;
    for (FuncOp function : isLoop(op) ? functions.take_front() : functions) {
      const auto argument = dyn_cast<BlockArgument>(function.front().back().getOperand(index));
      if (!argument && isa<CallOpInterface>(op))
        return function.emitOpError(
            "unsupported function call: resource return value does not alias an input.");
      if (!argument || (isLoop(op) && argument.getArgNumber() != index))
        return op->emitOpError("result #")
               << index << " not tied to function argument for branch @" << function.getName();
      if (common.value_or(argument.getArgNumber()) != argument.getArgNumber())
        return op->emitError("result #") << index << " is not tied to the same argument across all branches";
      common = argument.getArgNumber();
    }
    result.replaceAllUsesWith(op->getOperand(firstArgumentOf(op) + *common));
    bypassed.set(index);
  }
  return success();
}

/// False if a function does something else with the variable, which must then stay a variable.
bool findUse(ArrayRef<FuncOp> functions, unsigned index, Use &use) {
  for (FuncOp function : functions)
    for (Operation *user : function.getArgument(index).getUsers()) {
      if (isa<func::ReturnOp>(user))
        continue;
      if ((!isRead(user) && !isWrite(user)) || user->getParentOp() != function)
        return false;
      use.type = (isRead(user) ? user->getResult(0) : user->getOperand(1)).getType();
      use.isWritten |= isWrite(user);
    }
  return true;
}

/// Makes a resource argument carry the variable's value, and returns the value at the function's end.
Value passByValue(BlockArgument argument, Type type) {
  Value last = argument;
  argument.setType(type);
  const SmallVector<Operation *> users(argument.getUsers());
  for (Operation *read : llvm::make_filter_range(users, isRead))
    read->getResult(0).replaceAllUsesWith(argument);
  for (Operation *user : llvm::SmallSetVector<Operation *, 4>(users.begin(), users.end())) {
    last = isWrite(user) ? user->getOperand(1) : last;
    if (!isa<func::ReturnOp>(user))
      user->erase();
  }
  return last;
}

/// Marks the results and arguments that nothing needs once resources no longer pass through.
void markUnused(Operation *op, ArrayRef<FuncOp> functions, BitVector &results, BitVector &arguments) {
  if (results.none() || isa<CallOpInterface>(op))
    return;
  for (const OpResult result : op->getResults()) {
    const unsigned index = result.getResultNumber();
    if (!result.use_empty() || tf::isResource(result))
      continue;
    FuncOp body = functions.front();
    const bool onlyGoesRound = isLoop(op) && FuncOp(functions.back()).getArgument(index).use_empty() &&
                               body.getArgument(index).hasOneUse() &&
                               body.front().back().getOperand(index) == body.getArgument(index);
    results[index] = !isLoop(op) || onlyGoesRound;
    if (onlyGoesRound)
      arguments.set(index);
  }
  for (unsigned index = 0; !isLoop(op) && index < arguments.size(); ++index)
    arguments[index] = llvm::all_of(functions, [&](FuncOp function) {
      return llvm::all_of(function.getArgument(index).getUses(), [&](OpOperand &use) {
        return isa<func::ReturnOp>(use.getOwner()) && results[use.getOperandNumber()];
      });
    });
}

} // namespace

FunctionLifting::FunctionLifting(ModuleOp module, SymbolTableCollection &symbols) : symbols(symbols) {
  module.walk([&](Operation *op) {
    for (const FuncOp callee : calleesOf(op, symbols))
      ++uses[callee];
  });
}

SmallVector<FuncOp> FunctionLifting::ownFunctionsOf(Operation *op) {
  if (!isOp(op, {"tf.While", "tf.If", "tf.Case", "tf.PartitionedCall", "tf.StatefulPartitionedCall"}))
    return {};
  SmallVector<FuncOp> functions;
  size_t named = 0;
  forEachCalleeName(op, [&](StringAttr) { ++named; });
  for (FuncOp callee : calleesOf(op, symbols))
    if (callee.getBody().hasOneBlock() &&
        callee.getNumArguments() + firstArgumentOf(op) == op->getNumOperands())
      functions.push_back(callee);
  if (functions.size() != named)
    return {};
  if (llvm::none_of(op->getOperands(), [](Value operand) { return tf::isResource(operand); }))
    return functions;
  // Others may call the originals with resources.
  SetVector<FuncOp> copies;
  for (FuncOp original : SetVector<FuncOp>(functions.begin(), functions.end())) {
    if (!isa<CallOpInterface>(op) && uses.lookup(original) == 1) {
      copies.insert(original);
      continue;
    }
    FuncOp copy = original.clone();
    copy.setPrivate();
    copy.setName((original.getName() + "_resource_lifted").str());
    renameCallee(op, original.getNameAttr(), symbols.getSymbolTable(original->getParentOp()).insert(copy));
    copy.walk([&](Operation *inner) {
      for (const FuncOp callee : calleesOf(inner, symbols))
        ++uses[callee];
    });
    --uses[original];
    copies.insert(copy);
  }
  return SmallVector<FuncOp>(copies.getArrayRef());
}

LogicalResult FunctionLifting::lift(Operation *op, ArrayRef<FuncOp> functions) {
  const unsigned first = firstArgumentOf(op);
  const ArrayRef<FuncOp> returning = isLoop(op) ? functions.take_front() : functions;
  BitVector droppedResults(op->getNumResults());
  BitVector droppedArguments(op->getNumOperands() - first);
  if (failed(bypassResults(op, functions, droppedResults)))
    return failure();
  markUnused(op, functions, droppedResults, droppedArguments);

  OpBuilder builder(op);
  SmallVector<Type> resultTypes(op->getResultTypes());
  SmallVector<std::pair<Value, unsigned>> writes;
  for (unsigned index = 0; index < droppedArguments.size(); ++index) {
    const Value variable = op->getOperand(first + index);
    Use use;
    if (!tf::isResource(variable))
      continue;
    if (!findUse(functions, index, use)) {
      if (isLoop(op))
        droppedResults.reset(index);
      continue;
    }
    droppedArguments[index] = !use.type;
    if (!use.type)
      continue;
    op->setOperand(first + index, createRead(builder, op->getLoc(), variable, use.type));
    const unsigned slot = isLoop(op) ? index : resultTypes.size();
    for (FuncOp function : functions) {
      const Value last = passByValue(function.getArgument(index), use.type);
      if (isLoop(op) && function == functions.front())
        function.front().back().setOperand(slot, last);
      else if (!isLoop(op) && use.isWritten)
        function.front().back().insertOperands(slot, last);
    }
    if (isLoop(op)) {
      resultTypes[slot] = use.type;
      droppedResults.reset(slot);
    } else if (use.isWritten) {
      resultTypes.push_back(use.type);
      droppedResults.push_back(false);
    }
    if (use.isWritten)
      writes.emplace_back(variable, slot);
  }

  for (FuncOp function : returning)
    function.front().back().eraseOperands(droppedResults);
  for (FuncOp function : functions) {
    (void)function.eraseArguments(droppedArguments);
    function.removeResAttrsAttr();
    updateFunctionType(function);
  }
  SmallVector<Value> operands(op->getOperands().take_front(first));
  for (const auto [index, operand] : llvm::enumerate(op->getOperands().drop_front(first)))
    if (!droppedArguments[index])
      operands.push_back(operand);
  Operation *lifted = recreate(op, operands, resultTypes);
  replace(op, lifted->getResults().take_front(op->getNumResults()));
  builder.setInsertionPointAfter(lifted);
  for (const auto &[variable, slot] : writes)
    createWrite(builder, lifted->getLoc(), variable, lifted->getResult(slot));
  eraseResults(lifted, droppedResults);
  return success();
}

} // namespace bs::passes
