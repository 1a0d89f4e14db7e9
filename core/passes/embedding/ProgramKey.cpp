// The ops that prepare mini-batches need the key of the compiled program, in place of a constant.

#include "core/passes/Pass.h"
#include "core/passes/common/Wrappers.h"

namespace bs::passes {
namespace {

bool needsKey(Operation *op) {
  const DictionaryAttr attrs = op->getRawDictionaryAttrs();
  return op->getNumOperands() > 0 &&
         (attrs.contains("mini_batch_splits") || attrs.contains("mini_batch_in_csr"));
}

/// The op that holds `inner` in the innermost block that holds `other` too.
Operation *ancestorBeside(Operation *inner, Operation *other) {
  while (inner->getBlock()->findAncestorOpInBlock(*other) == nullptr)
    inner = inner->getParentOp();
  return inner;
}

/// The compile op that shares the innermost region with `op`.
Operation *compileOpFor(Operation *op) {
  for (Operation *scope = op->getParentOp(); !isa<ModuleOp>(scope); scope = scope->getParentOp())
    if (const SmallVector<Operation *> found = allNamed(scope, {"tf._TPUCompileMlir"}); !found.empty())
      return found.front();
  return nullptr;
}

/// The key as a result of `outer`, an op around the compile op; null if it is not handed out.
Value keyOutside(Operation *compile, Operation *outer) {
  Value key = compile->getNumResults() > 1 ? compile->getResult(1) : Value();
  for (Operation *op = compile; key && op != outer; op = op->getParentOp()) {
    const ValueRange returned = op->getBlock()->back().getOperands();
    const size_t index = llvm::find(returned, key) - returned.begin();
    auto replicate = dyn_cast<device::ReplicateOp>(op->getParentOp());
    key = index < returned.size() && isa<device::LaunchOp, device::ReplicateOp>(op->getParentOp())
              ? op->getParentOp()->getResult(index * (replicate ? replicate.getN() : 1))
              : Value();
  }
  return key;
}

/// `first` and the ops after it, up to `end`, that need its results.
SmallVector<Operation *> withUsers(Operation *first, Operation *end) {
  SetVector<Operation *> ops;
  ops.insert(first);
  for (Operation *op = first->getNextNode(); op != end; op = op->getNextNode())
    forEachOperandWithin(op, [&](OpOperand &use) {
      if (ops.contains(use.get().getDefiningOp()))
        ops.insert(op);
    });
  return ops.takeVector();
}

/// Moves the ops that need the key, and their users, into a second launch right after theirs.
Operation *splitOff(device::LaunchOp launch) {
  Block &body = *launch.getBody();
  SetVector<Operation *> unordered;
  for (Operation &op : body)
    if (needsKey(&op))
      unordered.insert_range(withUsers(&op, &body.back()));
  SmallVector<Operation *> moved = unordered.takeVector();
  llvm::sort(moved, std::mem_fn(&Operation::isBeforeInBlock));
  const SmallVector<Value> returned(body.back().getOperands());
  for (Operation *op : llvm::reverse(moved))
    op->moveAfter(launch);
  body.back().setOperands({});
  for (auto [result, value] : llvm::zip(launch.getResults(), returned))
    result.replaceAllUsesWith(value);
  OpBuilder builder(launch);
  const auto relaunch = [&](ArrayRef<Operation *> ops, ArrayRef<Value> alsoReturned) {
    SetVector<Value> results(llvm::from_range, resultsUsedOutside(ops));
    results.insert_range(llvm::make_filter_range(
        alsoReturned, [&](Value value) { return llvm::is_contained(ops, value.getDefiningOp()); }));
    device::LaunchOp part = createLaunch(builder, launch.getLoc(), launch.getDevice(),
                                         ValueRange(results.getArrayRef()).getTypes());
    moveInto(part, ops, results.getArrayRef());
    return part;
  };
  const SmallVector<Operation *> staying =
      llvm::to_vector(llvm::make_pointer_range(body.without_terminator()));
  for (Operation *op : staying)
    op->moveBefore(launch);
  if (!staying.empty())
    relaunch(staying, returned);
  Operation *second = relaunch(moved, returned);
  launch.erase();
  return second;
}

LogicalResult run(FuncOp function, const Options &) {
  SmallVector<Operation *> ops;
  function.walk([&](Operation *op) {
    if (needsKey(op))
      ops.push_back(op);
  });
  for (Operation *op : ops) {
    Operation *compile = compileOpFor(op);
    if (compile == nullptr)
      continue;
    Operation *source = ancestorBeside(compile, op);
    Operation *user = ancestorBeside(op, compile);
    if (user->isBeforeInBlock(source)) {
      if (auto launch = dyn_cast<device::LaunchOp>(user); launch && op->getParentOp() == launch)
        user = splitOff(launch);
      const SmallVector<Operation *> early = withUsers(user, source);
      for (Operation *late : llvm::reverse(early))
        late->moveAfter(source);
    }
    const Value key = keyOutside(compile, source);
    if (!key)
      return op->emitOpError("cannot reach the key of the compiled program");
    op->setOperand(0, key);
  }
  return success();
}

const RegisterPass registration({
    .name = "tf-embedding-program-key",
    .description = BS_TR("core", "Gives the ops that prepare embedding mini-batches the key of the compiled "
                                 "program. Those that came before the compile op move behind it."),
    .runOnFunction = run,
});

} // namespace
} // namespace bs::passes
