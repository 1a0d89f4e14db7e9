#include "core/ir/WrappedOp.h"
#include "core/passes/Pass.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/resources/RegionLifting.h"

namespace bs::passes {
namespace {

struct Access {
  unsigned input = 0;
  Operation *read = nullptr;
  int64_t output = -1;
  Operation *write = nullptr;
};

bool mayTouchAnyVariable(Operation *op) {
  if (isRead(op) || isWrite(op) || isOp(op, "tf.Identity"))
    return false;
  bool touches = false;
  forEachOperandWithin(op, [&](OpOperand &use) { touches |= tf::isResource(use.get()); });
  return touches;
}

class Merger {
public:
  Merger(Operation *execute, device::LaunchOp launch)
      : execute(execute), launch(launch),
        parallel(dyn_cast<device::ParallelExecuteOp>(launch->getParentOp())),
        outer(parallel ? parallel.getOperation() : launch),
        replicate(execute->getParentOfType<device::ReplicateOp>()) {}

  LogicalResult merge() {
    findReads();
    dropStaleReads();
    if (accesses.empty())
      return success();
    findWrites();
    for (const auto [index, operand] : llvm::enumerate(execute->getOperands()))
      if (tf::isResource(operand))
        return execute->emitError("operand #") << index
                                               << " is a resource that was neither read nor written to; this "
                                                  "resource potentially failed to be hoisted";
    rebuild();
    return success();
  }

private:
  /// A variable must live where the program runs. In a replicate, each replica's own one does.
  bool isOnOurDevice(Value variable) {
    if (replicate) {
      while (Operation *identity = definingOp(variable, "tf.Identity"))
        variable = identity->getOperand(0);
      return isa<BlockArgument>(variable) && variable.getParentBlock() == replicate.getBody();
    }
    if (Operation *source = variable.getDefiningOp())
      return stringAttr(source, attr::device) == launch.getDevice();
    auto function = dyn_cast<FuncOp>(variable.getParentBlock()->getParentOp());
    return function && function.getArgAttr(cast<BlockArgument>(variable).getArgNumber(), attr::argDevice) ==
                           launch.getDeviceAttr();
  }

  /// A variable that is read twice or written twice stays as it is.
  void findReads() {
    DenseSet<Value> repeated;
    for (const auto [index, operand] : llvm::enumerate(execute->getOperands()))
      if (Operation *read = operand.getDefiningOp();
          isRead(read) && read->getBlock() == outer->getBlock() && isOnOurDevice(read->getOperand(0)))
        if (!accesses.try_emplace(read->getOperand(0), Access{static_cast<unsigned>(index), read}).second)
          repeated.insert(read->getOperand(0));
    if (accesses.empty())
      return;
    DenseSet<Value> written;
    for (const Value output : outputs())
      if (output.hasOneUse() && isWrite(*output.user_begin()) &&
          !written.insert(output.user_begin()->getOperand(0)).second)
        repeated.insert(output.user_begin()->getOperand(0));
    accesses.remove_if([&](const auto &entry) { return repeated.contains(entry.first); });
  }

  /// A read cannot move past something that may write its variable.
  void dropStaleReads() {
    DenseSet<Value> written;
    DenseSet<Value> fresh;
    for (Operation *op = outer->getPrevNode();
         op != nullptr && fresh.size() < accesses.size() && !mayTouchAnyVariable(op);
         op = op->getPrevNode()) {
      if (isWrite(op))
        written.insert(op->getOperand(0));
      else if (isRead(op) && accesses.lookup(op->getOperand(0)).read == op &&
               !written.contains(op->getOperand(0)))
        fresh.insert(op->getOperand(0));
    }
    accesses.remove_if([&](const auto &entry) { return !fresh.contains(entry.first); });
  }

  ResultRange outputs() {
    return parallel ? parallel.getRegionResults(launch->getParentRegion()->getRegionNumber())
                    : launch.getResults();
  }

  /// A write cannot move before something that may use its variable.
  void findWrites() {
    DenseMap<Operation *, int64_t> candidates;
    for (const auto [index, output] : llvm::enumerate(outputs()))
      if (output.hasOneUse() && isWrite(*output.user_begin()) &&
          accesses.contains(output.user_begin()->getOperand(0)))
        candidates[*output.user_begin()] = static_cast<int64_t>(index);
    DenseSet<Value> used;
    for (Operation *op = outer->getNextNode();
         op != nullptr && !candidates.empty() && !mayTouchAnyVariable(op); op = op->getNextNode()) {
      if (!isRead(op) && !isWrite(op))
        continue;
      if (used.insert(op->getOperand(0)).second && candidates.contains(op)) {
        accesses[op->getOperand(0)].output = candidates[op];
        accesses[op->getOperand(0)].write = op;
      }
      candidates.erase(op);
    }
  }

  void rebuild() {
    SmallVector<Value> operands(execute->getOperands());
    SmallVector<int64_t> reads;
    SmallVector<int64_t> updates;

    BitVector merged(execute->getNumResults());
    for (const auto &[variable, access] : accesses) {
      operands[access.input] = variable;
      reads.push_back(access.input);
      updates.push_back(access.output);
      if (access.write != nullptr) {
        merged.set(access.output);
        access.write->erase();
      }
    }
    OpBuilder builder(execute);
    Operation *fused = createOp(
        builder, execute->getLoc(), "tf.TPUExecuteAndUpdateVariables", execute->getResultTypes(), operands,
        {builder.getNamedAttr("device_var_reads_indices", builder.getI64ArrayAttr(reads)),
         builder.getNamedAttr("device_var_updates_indices", builder.getI64ArrayAttr(updates))});
    if (const Attribute producer = execute->getAttr("_producer_name"))
      fused->setAttr("_producer_name", producer);
    replace(execute, fused->getResults());
    if (parallel) {
      BitVector ofParallel(parallel.getNumResults());
      for (const unsigned index : merged.set_bits())
        ofParallel.set(outputs()[index].getResultNumber());
      launch->getBlock()->back().eraseOperands(merged);
      eraseResults(parallel, ofParallel);
    }
    launch.getBody()->back().eraseOperands(merged);
    eraseResults(launch, merged);
    eraseResults(fused, merged);
    for (const auto &[variable, access] : accesses)
      if (access.read->use_empty())
        access.read->erase();
  }

  Operation *execute;
  device::LaunchOp launch;
  device::ParallelExecuteOp parallel;
  Operation *outer;
  device::ReplicateOp replicate;
  MapVector<Value, Access> accesses;
};

LogicalResult run(FuncOp function, const Options &) {
  for (Operation *execute : allNamed(function, {"tf.TPUExecute"})) {
    auto launch = dyn_cast<device::LaunchOp>(execute->getParentOp());
    if (!launch || launch.getWrappedOp() != execute ||
        (isa<device::ParallelExecuteOp>(launch->getParentOp()) && wrappedOpOf(*launch->getBlock()) != launch))
      continue;
    if (failed(Merger(execute, launch).merge()))
      return failure();
  }
  return success();
}

const RegisterPass registration({
    .name = "tf-tpu-merge-variables-with-execute",
    .description = BS_TR("core", "Folds the reads before an execute op and the writes after it into that op, "
                                 "for the variables on its device. They are then updated in place."),
    .runOnFunction = run,
});

} // namespace
} // namespace bs::passes
