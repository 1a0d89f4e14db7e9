// An identity or shape op runs where its operands are, if that is a TPU.

#include "core/passes/Pass.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/Functions.h"
#include "core/passes/export/Islands.h"

namespace bs::passes {
namespace {

bool isTpu(StringRef device) {
  return device.contains("device:TPU:");
}

class Propagation {
public:
  explicit Propagation(FuncOp function) {
    for (const BlockArgument argument : function.getArguments())
      if (const auto device = function.getArgAttrOfType<StringAttr>(argument.getArgNumber(), attr::argDevice);
          device && isTpu(device))
        devices[argument] = device;
  }

  /// Returns whether a loop's back edge has news, so that another round is due.
  bool visit(Operation &node) {
    if (auto sink = dyn_cast<executor::NextIterationSinkOp>(node)) {
      Operation *source = sink.getToken().getDefiningOp();
      const StringAttr device = deviceOf(sink.getInput());
      if (!device || !stringAttr(source, attr::device).empty() || !stringAttr(sink, attr::device).empty())
        return false;
      source->setAttr(attr::device, device);
      sink->setAttr(attr::device, device);
      return true;
    }
    if (auto source = dyn_cast<executor::NextIterationSourceOp>(node);
        source && stringAttr(source, attr::device) != stringAttr(source.getSink(), attr::device))
      return false;
    auto island = dyn_cast<executor::IslandOp>(node);
    Operation *op = island ? island.getWrappedOp() : &node;
    const bool follows = isOp(op, {"tf.Identity", "tf.IdentityN", "tf.Shape"}) ||
                         isa<executor::EnterOp, executor::ExitOp, executor::MergeOp, executor::SwitchOp>(op);
    place(op, &node, follows ? ValueRange(op->getOperands()) : ValueRange());
    return false;
  }

  StringAttr deviceOf(Value value) const { return devices.lookup(value); }

private:
  void place(Operation *op, Operation *node, ValueRange inputs) {
    auto device = op->getAttrOfType<StringAttr>(attr::device);
    if (!device || device.empty()) {
      device = commonDevice(op, inputs);
      if (device)
        op->setAttr(attr::device, device);
    }
    if (device && isTpu(device))
      for (const Value result : node->getResults())
        devices[result] = device;
  }

  StringAttr commonDevice(Operation *op, ValueRange inputs) const {
    StringAttr common;
    for (const Value input : inputs) {
      const StringAttr device = deviceOf(input);
      // A loop's predicate, and its back edge before the first round, do not count.
      const bool isIgnored =
          isControl(input) || (isa<executor::SwitchOp>(op) && input.getDefiningOp<executor::LoopCondOp>()) ||
          (!device && isa<executor::MergeOp>(op) && input.getDefiningOp<executor::NextIterationSourceOp>());
      if (isIgnored)
        continue;
      if (!device || (common && common != device))
        return {};
      common = device;
    }
    return common;
  }

  DenseMap<Value, StringAttr> devices;
};

LogicalResult run(FuncOp function, const Options &) {
  executor::GraphOp graph = onlyGraphOf(function);
  if (!graph || !llvm::equal(graph.getResults(), function.front().back().getOperands()) ||
      !llvm::all_of(graph.getOps<executor::IslandOp>(), std::mem_fn(&executor::IslandOp::getWrappedOp)))
    return success();
  Propagation propagation(function);
  for (bool again = true; std::exchange(again, false);)
    for (Operation &node : graph.getBody()->without_terminator())
      again |= propagation.visit(node);

  SmallVector<Attribute> ofResults;
  for (unsigned index = 0; index < graph.getNumResults(); ++index) {
    const auto given = function.getResultAttrOfType<StringAttr>(index, attr::argDevice);
    ofResults.push_back(given && !given.empty() ? given
                                                : propagation.deviceOf(graph.getFetch().getOperand(index)));
  }
  setResultAttrs(function, attr::argDevice, ofResults);
  return success();
}

const RegisterPass registration({
    .name = "tf-tpu-device-propagation",
    .description = BS_TR("core", "Places identities, shapes and control flow on the TPU that their operands "
                                 "are on. Their values then need not leave that TPU."),
    .runOnFunction = run,
});

} // namespace
} // namespace bs::passes
