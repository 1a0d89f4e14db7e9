#include "core/passes/Pass.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/BranchNames.h"
#include "core/passes/common/Functions.h"
#include "core/passes/common/Wrappers.h"

namespace bs::passes {
namespace {

/// The call that is all that a region does, apart from casts before it and, in a condition, a ToBool after
/// it.
func::CallOp onlyCallIn(Region &region, bool isCondition) {
  Operation *consumer = &region.front().back();
  ValueRange consumed = isCondition ? consumer->getOperands().take_front() : consumer->getOperands();
  if (Operation *toBool = consumer->getPrevNode(); isCondition && isOp(toBool, "tf.ToBool")) {
    if (toBool->getResult(0) != consumed.front())
      return {};
    consumer = toBool;
    consumed = toBool->getOperands();
  }
  auto call = dyn_cast_or_null<func::CallOp>(consumer->getPrevNode());
  if (!call || !llvm::equal(call.getResults(), consumed))
    return {};
  for (Operation *op = call->getPrevNode(); op != nullptr; op = op->getPrevNode())
    if (!isOp(op, "tf.Cast") || boolAttr(op, "Truncate"))
      return {};
  return call;
}

/// The call's operands, before the casts that change only their shapes.
SmallVector<Value> uncastOperands(func::CallOp call) {
  SmallVector<Value> values(call.getOperands());
  for (Value &value : values)
    while (Operation *cast = definingOp(value, "tf.Cast")) {
      if (getElementTypeOrSelf(value) != getElementTypeOrSelf(cast->getOperand(0)))
        break;
      value = cast->getOperand(0);
    }
  return values;
}

/// The values from outside that the regions use. Constants are copied in instead.
SmallVector<Value> captureAllButConstants(MutableArrayRef<Region> regions) {
  SetVector<Value> captured;
  for (Region &region : regions) {
    SetVector<Value> used;
    getUsedValuesDefinedAbove(region, used);
    for (const Value value : used) {
      if (!matchPattern(value, m_Constant()))
        captured.insert(value);
      else
        replaceAllUsesInRegionWith(
            value, OpBuilder::atBlockBegin(&region.front()).clone(*value.getDefiningOp())->getResult(0),
            region);
    }
  }
  return SmallVector<Value>(captured.getArrayRef());
}

class Converter {
public:
  /// Outer ops capture what the ops inside them capture, so inner ones go first.
  void convert(Operation *op) {
    if (auto loop = dyn_cast<tf::WhileRegionOp>(op))
      convertLoop(loop);
    else if (isa<tf::GeneratorDatasetRegionOp>(op))
      convertGenerator(op);
    else
      convertBranches(op);
  }

private:
  FuncOp outlineRegion(Region &region, ArrayRef<Value> captured, const Twine &suffix,
                       StringRef nameAttr = "") {
    Operation *op = region.getParentOp();
    const StringRef given = nameAttr.empty() ? "" : stringAttr(op, nameAttr);
    const StringRef node = nodeNameOf(op->getLoc());
    const std::string name =
        !given.empty() ? given.str() : ((node.empty() ? op->getName().getStringRef() : node) + suffix).str();
    return outline(symbols.getSymbolTable(op->getParentOfType<ModuleOp>()), region, captured, name,
                   op->getLoc());
  }

  static void finish(Operation *op, StringRef name, TypeRange results, ValueRange operands,
                     ArrayRef<NamedAttribute> attrs) {
    OpBuilder builder(op);
    Operation *converted = createOp(builder, op->getLoc(), name, results, operands, attrs);
    if (isa<tf::GeneratorDatasetRegionOp>(op))
      converted->removeAttr(attr::device);
    else
      copyPlacement(op, converted);
    for (const NamedAttribute hint : branchNamesOf(op))
      converted->setAttr(hint.getName(), hint.getValue());
    if (!isa<tf::GeneratorDatasetRegionOp>(op))
      converted->setAttr("_xla_propagate_compile_time_consts", builder.getBoolAttr(true));
    replace(op, converted->getResults().take_front(op->getNumResults()));
  }

  /// The callees, if each region only calls a function, and all with the same values.
  static SmallVector<Attribute> calleesOfBranches(Operation *op, SmallVector<Value> &inputs) {
    SmallVector<Attribute> callees;
    for (Region &region : op->getRegions()) {
      func::CallOp call = onlyCallIn(region, false);
      if (!call || (!callees.empty() && uncastOperands(call) != inputs))
        return {};
      inputs = uncastOperands(call);
      if (llvm::any_of(inputs, [&](Value input) { return input.getParentRegion() == &region; }))
        return {};
      callees.push_back(call.getCalleeAttr());
    }
    return callees;
  }

  void convertBranches(Operation *op) {
    const bool isIf = isa<tf::IfRegionOp>(op);
    SmallVector<Value> inputs;
    SmallVector<Attribute> callees = calleesOfBranches(op, inputs);
    if (callees.empty()) {
      inputs = captureAllButConstants(op->getRegions());
      for (const auto [index, region] : llvm::enumerate(op->getRegions())) {
        const std::string suffix = !isIf ? "_branch" + std::to_string(index) : index == 0 ? "_then" : "_else";
        callees.push_back(SymbolRefAttr::get(outlineRegion(region, inputs, suffix, suffix + "_func_name")));
      }
    }
    Operation *toBool = isIf ? definingOp(op->getOperand(0), "tf.ToBool") : nullptr;
    inputs.insert(inputs.begin(), (toBool != nullptr ? toBool : op)->getOperand(0));
    Builder builder(op);
    SmallVector<NamedAttribute> attrs = {named(builder, attr::isStateless, boolAttr(op, attr::isStateless))};
    if (isIf)
      attrs.append(
          {builder.getNamedAttr("then_branch", callees[0]), builder.getNamedAttr("else_branch", callees[1])});
    else
      attrs.push_back(builder.getNamedAttr("branches", builder.getArrayAttr(callees)));

    finish(op, isIf ? "tf.If" : "tf.Case", op->getResultTypes(), inputs, attrs);
    if (toBool != nullptr && toBool->use_empty())
      toBool->erase();
  }

  /// The callee, if the region only calls a function with its own arguments.
  static Attribute calleeOfArguments(Region &region, bool isCondition) {
    func::CallOp call = onlyCallIn(region, isCondition);
    return call && llvm::equal(uncastOperands(call), region.getArguments()) ? call.getCalleeAttr()
                                                                            : Attribute();
  }

  void convertLoop(tf::WhileRegionOp loop) {
    Attribute condition = calleeOfArguments(loop.getCond(), true);
    Attribute body = calleeOfArguments(loop.getBodyRegion(), false);
    SmallVector<Value> inputs(loop.getOperands());
    SmallVector<Type> results(loop.getResultTypes());
    if (!condition || !body) {
      // What the regions capture goes round the loop unchanged.
      const SmallVector<Value> captured = captureAllButConstants(loop->getRegions());
      Operation &test = loop.getCond().front().back();
      test.eraseOperands(1, test.getNumOperands() - 1);
      Operation &yield = loop.getBodyRegion().front().back();
      yield.insertOperands(yield.getNumOperands(), captured);
      condition = SymbolRefAttr::get(outlineRegion(loop.getCond(), captured, "_cond"));
      body = SymbolRefAttr::get(outlineRegion(loop.getBodyRegion(), captured, "_body"));
      llvm::append_range(inputs, captured);
      llvm::append_range(results, ValueRange(captured).getTypes());
    }
    Builder builder(loop);
    SmallVector<NamedAttribute> attrs = {
        builder.getNamedAttr("cond", condition), builder.getNamedAttr("body", body),
        named(builder, attr::isStateless, loop.getIsStateless()),
        named(builder, "parallel_iterations", static_cast<int64_t>(loop.getParallelIterations()))};
    if (loop.getShapeInvariant())
      attrs.push_back(builder.getNamedAttr(attr::shapeInvariant, builder.getUnitAttr()));
    finish(loop, "tf.While", results, inputs, attrs);
  }

  void convertGenerator(Operation *op) {
    auto generator = cast<tf::GeneratorDatasetRegionOp>(op);
    Builder builder(op);
    NamedAttrList attrs(op->getRawDictionaryAttrs());
    SmallVector<Value> inputs;
    SmallVector<int32_t> counts;
    const std::array<StringRef, 3> names = {"init", "next", "finalize"};
    for (const auto [index, region] : llvm::enumerate(op->getRegions())) {
      SmallVector<Value> operands(generator.getODSOperands(index));
      Attribute callee = calleeOfArguments(region, false);
      if (!callee) {
        const SmallVector<Value> captured = captureAllButConstants(region);
        callee = SymbolRefAttr::get(outlineRegion(region, captured, "_" + names[index]));
        llvm::append_range(operands, captured);
      }
      attrs.set((names[index] + "_func").str(), callee);
      llvm::append_range(inputs, operands);
      counts.push_back(static_cast<int32_t>(operands.size()));
    }
    attrs.set("operandSegmentSizes", builder.getDenseI32ArrayAttr(counts));
    finish(op, "tf.GeneratorDataset", op->getResultTypes(), inputs, attrs);
  }

  SymbolTableCollection symbols;
};

LogicalResult run(ModuleOp module, const Options &) {
  Converter converter;
  for (Operation *op :
       allNamed(module, {"tf.IfRegion", "tf.CaseRegion", "tf.WhileRegion", "tf.GeneratorDatasetRegion"}))
    converter.convert(op);
  return success();
}

const RegisterPass registration({
    .name = "tf-region-control-flow-to-functional",
    .description = BS_TR("core", "Moves the regions of conditionals and loops into functions, as a GraphDef "
                                 "needs them. The values that a region used from outside become operands."),
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
