#include "core/passes/Pass.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/Functions.h"
#include "core/passes/common/Wrappers.h"

namespace bs::passes {
namespace {

/// The conversion runs where `op` does.
Value asPredicate(OpBuilder &builder, Operation *op, Value value) {
  const Type predicate = RankedTensorType::get({}, builder.getI1Type());
  if (value.getType() == predicate)
    return value;
  Operation *toBool = createOp(builder, op->getLoc(), "tf.ToBool", predicate, value);
  copyPlacement(op, toBool);
  return toBool->getResult(0);
}

/// Fills `block` with a call, and returns its results.
SmallVector<Value> callIn(Block &block, Location loc, FuncOp callee, ValueRange inputs) {
  OpBuilder builder = OpBuilder::atBlockEnd(&block);
  SmallVector<Value> arguments;
  for (const auto [input, type] : llvm::zip(inputs, callee.getArgumentTypes()))
    arguments.push_back(castTo(builder, loc, input, type));
  return func::CallOp::create(builder, loc, callee, arguments).getResults();
}

ValueRange addArguments(Block &block, TypeRange types, Location loc) {
  block.addArguments(types, SmallVector<Location>(types.size(), loc));
  return block.getArguments();
}

class Converter {
public:
  explicit Converter(bool forwardsArguments) : forwardsArguments(forwardsArguments) {}

  LogicalResult convert(Operation *op) {
    OpBuilder builder(op);
    Operation *converted = isOp(op, "tf.While")              ? convertLoop(builder, op)
                           : isOp(op, "tf.GeneratorDataset") ? convertGenerator(builder, op)
                                                             : convertBranches(builder, op);
    if (converted == nullptr)
      return op->emitOpError("failed to convert to region form");
    copyPlacement(op, converted);
    replace(op, converted->getResults());
    return success();
  }

private:
  Operation *convertBranches(OpBuilder &builder, Operation *op) {
    const bool isIf = isOp(op, "tf.If");
    SmallVector<FuncOp> branches;
    if (isIf)
      branches = {functionNamedBy(op, "then_branch", symbols), functionNamedBy(op, "else_branch", symbols)};
    else
      for (const Attribute name : op->getAttrOfType<ArrayAttr>("branches"))
        branches.push_back(isa<SymbolRefAttr>(name)
                               ? symbols.lookupNearestSymbolFrom<FuncOp>(op, cast<SymbolRefAttr>(name))
                               : FuncOp());
    if (llvm::is_contained(branches, FuncOp()))
      return nullptr;
    SmallVector<NamedAttribute> attrs = {named(builder, attr::isStateless, boolAttr(op, attr::isStateless))};
    if (isIf)
      attrs.append({namedText(builder, "_then_func_name", branches[0].getName()),
                    namedText(builder, "_else_func_name", branches[1].getName())});
    const Location loc = op->getLoc();
    Operation *converted = createWithRegions(
        builder, loc, isIf ? "tf.IfRegion" : "tf.CaseRegion", op->getResultTypes(),
        isIf ? asPredicate(builder, op, op->getOperand(0)) : op->getOperand(0), branches.size(), attrs);
    for (auto [region, branch] : llvm::zip(converted->getRegions(), branches))
      terminate(region.front(), loc, callIn(region.front(), loc, branch, op->getOperands().drop_front()));
    return converted;
  }

  Operation *convertLoop(OpBuilder &builder, Operation *op) {
    FuncOp condition = functionNamedBy(op, "cond", symbols);
    FuncOp body = functionNamedBy(op, "body", symbols);
    if (!condition || !body || condition.getNumResults() != 1)
      return nullptr;
    const Location loc = op->getLoc();
    auto loop = tf::WhileRegionOp::create(builder, loc, op->getResultTypes(), op->getOperands(),
                                          intAttr(op, "parallel_iterations", 10),
                                          boolAttr(op, attr::isStateless), op->hasAttr(attr::shapeInvariant));
    Block &test = loop.getCond().emplaceBlock();
    SmallVector<Value> yielded =
        callIn(test, loc, condition, addArguments(test, condition.getArgumentTypes(), loc));
    OpBuilder inTest = OpBuilder::atBlockEnd(&test);
    yielded[0] = asPredicate(inTest, op, yielded[0]);
    if (forwardsArguments)
      llvm::append_range(yielded, test.getArguments());
    terminate(test, loc, yielded);
    Block &step = loop.getBodyRegion().emplaceBlock();
    terminate(step, loc, callIn(step, loc, body, addArguments(step, body.getArgumentTypes(), loc)));
    return loop;
  }

  Operation *convertGenerator(OpBuilder &builder, Operation *op) {
    SmallVector<FuncOp> functions;
    NamedAttrList attrs(op->getRawDictionaryAttrs());
    for (const StringRef name : {"init_func", "next_func", "finalize_func"}) {
      functions.push_back(functionNamedBy(op, name, symbols));
      attrs.erase(name);
    }
    if (llvm::is_contained(functions, FuncOp()))
      return nullptr;
    const Location loc = op->getLoc();
    Operation *converted = createWithRegions(builder, loc, "tf.GeneratorDatasetRegion", op->getResultTypes(),
                                             op->getOperands(), 3, attrs);
    for (auto [region, function] : llvm::zip(converted->getRegions(), functions)) {
      Block &block = region.front();
      terminate(block, loc,
                callIn(block, loc, function, addArguments(block, function.getArgumentTypes(), loc)));
    }
    return converted;
  }

  SymbolTableCollection symbols;
  const bool forwardsArguments;
};

const std::initializer_list<StringRef> functionalOps = {"tf.If", "tf.Case", "tf.While",
                                                        "tf.GeneratorDataset"};

LogicalResult run(ModuleOp module, const Options &options) {
  Converter converter(options.flag("allow-passthrough-args"));
  return success(llvm::all_of(trace::opsAtStart(module, functionalOps),
                              [&](Operation *op) { return succeeded(converter.convert(op)); }));
}

const RegisterPass registration({
    .name = "tf-functional-control-flow-to-regions",
    .description = BS_TR("core", "Turns If, Case and While into their region forms, each region holding one "
                                 "call. The inliner then brings the branches and bodies in."),
    .options = {{"allow-passthrough-args", OptionDefinition::Kind::Flag, "false",
                 BS_TR("core", "A loop's condition also yields its arguments.")}},
    .actsOn = functionalOps,
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
