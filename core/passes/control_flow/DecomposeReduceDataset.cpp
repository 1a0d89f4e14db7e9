#include "core/passes/Pass.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/Functions.h"
#include "core/passes/common/Wrappers.h"

namespace bs::passes {
namespace {

/// Builds the loop that takes elements from `iterator` and folds them into the state.
class ReduceLoop {
public:
  ReduceLoop(Operation *reduce, FuncOp function)
      : reduce(reduce), function(function), builder(reduce), loc(reduce->getLoc()),
        states(reduce->getNumResults()), elements(function.getArgumentTypes().drop_front(states).drop_back(
                                             reduce->getNumOperands() - 1 - states)) {
    SmallVector<Attribute> shapes;
    SmallVector<Attribute> types;
    for (const Type element : elements) {
      shapes.push_back(tf::shapeOf(cast<ShapedType>(element)));
      types.push_back(TypeAttr::get(getElementTypeOrSelf(element)));
    }
    elementAttrs = {builder.getNamedAttr("output_shapes", builder.getArrayAttr(shapes)),
                    builder.getNamedAttr("output_types", builder.getArrayAttr(types))};
  }

  void build() {
    const Type handle = scalar(tf::ResourceType::get(builder.getContext(), {}));
    const Value iterator =
        createOp(builder, loc, "tf.AnonymousIteratorV3", handle, {}, elementAttrs)->getResult(0);
    createOp(builder, loc, "tf.MakeIterator", {}, {reduce->getOperand(0), iterator});
    SmallVector<Value> carried(reduce->getOperands());
    carried[0] = createConst(builder, loc, DenseElementsAttr::get(scalar(builder.getI1Type()), true));
    const TypeRange types = ValueRange(carried).getTypes();
    auto loop = tf::WhileRegionOp::create(builder, loc, types, carried, 10, false, false);
    loop->setAttr(lowerAttr, builder.getBoolAttr(true));
    for (Region &region : loop->getRegions())
      region.emplaceBlock().addArguments(types, SmallVector<Location>(types.size(), loc));
    terminate(loop.getCond().front(), loc, loop.getCond().getArgument(0));
    buildStep(loop.getBodyRegion().front(), iterator);
    replace(reduce, loop.getResults().slice(1, states));
  }

private:
  static constexpr StringLiteral lowerAttr = "_lower_using_switch_merge";
  static RankedTensorType scalar(Type element) { return RankedTensorType::get({}, element); }

  void buildStep(Block &body, Value iterator) {
    builder.setInsertionPointToEnd(&body);
    const Type variant = scalar(tf::VariantType::get(builder.getContext(), {}));
    const Value next =
        createOp(builder, loc, "tf.IteratorGetNextAsOptional", variant, iterator, elementAttrs)->getResult(0);
    const Value hasNext =
        createOp(builder, loc, "tf.OptionalHasValue", scalar(builder.getI1Type()), next)->getResult(0);
    const ValueRange state = body.getArguments().slice(1, states);
    const ValueRange others = body.getArguments().drop_front(1 + states);
    Operation *choice =
        createWithRegions(builder, loc, "tf.IfRegion", state.getTypes(), hasNext, 2,
                          {named(builder, attr::isStateless, false), named(builder, lowerAttr, true)});
    builder.setInsertionPointToEnd(&bodyOf(choice));
    SmallVector<Value> arguments(state);
    llvm::append_range(arguments,
                       createOp(builder, loc, "tf.OptionalGetValue", elements, next)->getResults());
    llvm::append_range(arguments, others);
    auto call = func::CallOp::create(builder, loc, function, arguments);
    copyPlacement(reduce, call);
    terminate(bodyOf(choice, 0), loc, call.getResults());
    terminate(bodyOf(choice, 1), loc, state);

    SmallVector<Value> yielded = {hasNext};
    llvm::append_range(yielded, choice->getResults());
    llvm::append_range(yielded, others);
    terminate(body, loc, yielded);
  }

  Operation *reduce;
  FuncOp function;
  OpBuilder builder;
  Location loc;
  unsigned states;
  ArrayRef<Type> elements;
  SmallVector<NamedAttribute> elementAttrs;
};

LogicalResult run(ModuleOp module, const Options &) {
  SymbolTableCollection symbols;
  for (Operation *reduce : allNamed(module, {"tf.ReduceDataset"})) {
    if (!reduce->hasAttr(attr::compileDeviceType))
      continue;
    FuncOp function = functionNamedBy(reduce, "f", symbols);
    if (!function || reduce->getNumOperands() <= reduce->getNumResults() ||
        function.getNumArguments() + 1 < reduce->getNumOperands() ||
        !llvm::all_of(function.getArgumentTypes(), llvm::IsaPred<TensorType>))
      return reduce->emitOpError("needs a function that takes its state, an element and its other arguments");
    ReduceLoop(reduce, function).build();
  }
  return success();
}

const RegisterPass registration({
    .name = "tf-decompose-reduce-dataset",
    .description = BS_TR("core", "Turns a ReduceDataset that is marked for compilation into a loop over an "
                                 "iterator. Only the reducing function is then compiled."),
    .actsOn = {"tf.ReduceDataset"},
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
