#include "core/analysis/ResourceAliases.h"
#include "core/passes/Pass.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/Functions.h"
#include <map>

namespace bs::passes {
namespace {

/// The device of each resource in one function.
struct Placements {
  Placements(FuncOp function, analysis::ValueOrigins &origins) : aliases(function, origins) {}

  StringRef deviceOf(Value handle) const {
    StringRef found;
    for (const analysis::ResourceId id : aliases.idsOf(handle)) {
      const StringRef device = devices.lookup(id);
      if (id == analysis::unknownResource || (!found.empty() && !device.empty() && device != found))
        return {};
      found = device.empty() ? found : device;
    }
    return found;
  }

  LogicalResult place(Value handle, StringRef device, Operation *blamed) {
    if (device.empty() || aliases.isUnknown(handle))
      return success();
    for (const analysis::ResourceId id : aliases.idsOf(handle)) {
      const auto [known, isNew] = devices.try_emplace(id, device);
      if (known->second != device)
        return blamed->emitError("Conflicting device assignment for resource: ")
               << known->second << " and " << device;
    }
    return success();
  }

  analysis::ResourceAliases aliases;
  DenseMap<analysis::ResourceId, StringRef> devices;
};

class Inference {
public:
  LogicalResult run(ModuleOp module) {
    for (FuncOp function : module.getOps<FuncOp>())
      if (!function.isExternal())
        pending.insert(function);
    while (!pending.empty())
      for (Operation *function : pending.takeVector())
        if (failed(visit(cast<FuncOp>(function))))
          return failure();
    return success();
  }

private:
  Placements &placementsOf(FuncOp function) {
    return placements.try_emplace(function, function, origins).first->second;
  }

  LogicalResult visit(FuncOp function) {
    Placements &ours = placementsOf(function);
    SmallVector<Attribute> inferred(function.getNumArguments());
    for (const BlockArgument argument : function.getArguments()) {
      if (!tf::isResource(argument))
        continue;
      const auto given = function.getArgAttrOfType<StringAttr>(argument.getArgNumber(), attr::argDevice);
      if (given && failed(ours.place(argument, given, function)))
        return failure();
      if (const StringRef device = ours.deviceOf(argument); (!given || given.empty()) && !device.empty())
        inferred[argument.getArgNumber()] = StringAttr::get(function.getContext(), device);
    }
    if (llvm::any_of(inferred, llvm::IsaAndPresentPred<StringAttr>))
      setArgumentAttrs(function, attr::argDevice, inferred);
    return failure(function.getBody()
                       .walk<WalkOrder::PreOrder>([&](Operation *op) { return WalkResult(visit(op, ours)); })
                       .wasInterrupted());
  }

  LogicalResult visit(Operation *op, Placements &ours) {
    if (isOp(op, "tf.VarHandleOp"))
      return ours.place(op->getResult(0), stringAttr(op, attr::device), op);
    if (isOp(op, "tf.Identity") && tf::isResource(op->getResult(0)) &&
        !ours.deviceOf(op->getResult(0)).empty())
      setText(op, attr::device, ours.deviceOf(op->getResult(0)));
    if (isa<tf::WhileRegionOp>(op))
      for (Region &region : op->getRegions())
        if (failed(handOn(op, op->getOperands(), ours, region, ours)))
          return failure();
    if (!isa<CallOpInterface>(op) && !isOp(op, {"tf.While", "tf.If", "tf.Case"}))
      return success();
    for (FuncOp callee : calleesOf(op, symbols)) {
      Placements &theirs = placementsOf(callee);
      const size_t before = theirs.devices.size();
      if (failed(handOn(op, op->getOperands().drop_front(isOp(op, {"tf.If", "tf.Case"}) ? 1 : 0), ours,
                        callee.getBody(), theirs)))
        return failure();
      if (theirs.devices.size() != before)
        pending.insert(callee);
    }
    return success();
  }

  static LogicalResult handOn(Operation *op, ValueRange operands, const Placements &from, Region &region,
                              Placements &to) {
    for (const auto [operand, argument] : llvm::zip(operands, region.getArguments()))
      if (tf::isResource(operand) && tf::isResource(argument) &&
          failed(to.place(argument, from.deviceOf(operand), op)))
        return failure();
    return success();
  }

  SymbolTableCollection symbols;
  analysis::ValueOrigins origins{symbols};
  std::map<Operation *, Placements> placements;
  SetVector<Operation *> pending;
};

LogicalResult run(ModuleOp module, const Options &) {
  return Inference().run(module);
}

const RegisterPass registration({
    .name = "tf-resource-device-inference",
    .description = BS_TR("core", "Carries the device of each variable through identities, calls and control "
                                 "flow. Arguments and identities of resources get that device."),
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
