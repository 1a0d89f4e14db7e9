// Walks each function in order, and enters a callee or a region once its inputs are known. A body is
// walked again only if it holds an op that learns from later ones, or if its inputs have changed.

#include "core/passes/Pass.h"
#include "core/passes/common/Functions.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/simplify/OpShapes.h"
#include "core/passes/simplify/Refinement.h"
#include "core/support/Limits.h"
#include "core/trace/ModuleText.h"

#include <llvm/Support/SaveAndRestore.h>
#include <unordered_map>

namespace bs::passes {
namespace {

using Kind = OptionDefinition::Kind;

/// Whether `other` says no less about a shape than `known` does.
bool keepsShape(TensorType known, TensorType other) {
  return !known.hasRank() ||
         (other.hasRank() && llvm::equal(known.getShape(), other.getShape(), [](int64_t a, int64_t b) {
            return a == b || ShapedType::isDynamic(a);
          }));
}

/// `shaped` with what `other` knows about the contents of a handle.
Type withHeldOf(Type shaped, Type other) {
  return refinedBy(shaped, UnrankedTensorType::get(getElementTypeOrSelf(other)));
}

/// The types inside a loop. With `shape_invariant`, only what its inputs and results agree on is sure.
SmallVector<Type> carriedTypes(Operation *loop, TypeRange declared) {
  SmallVector<Type> types(loop->getOperandTypes());
  if (!loop->hasAttr(attr::shapeInvariant))
    return types;
  for (auto [type, result, inside] : llvm::zip(types, loop->getResultTypes(), declared)) {
    const auto first = dyn_cast<RankedTensorType>(type);
    const auto last = dyn_cast<RankedTensorType>(result);
    if (first && last && first.getRank() == last.getRank()) {
      SmallVector<int64_t> shape(first.getShape());
      for (auto [size, other] : llvm::zip(shape, last.getShape()))
        size = size == other ? size : ShapedType::kDynamic;
      type = first.clone(shape);
    } else if (type != result) {
      type = withHeldOf(inside, type);
    }
  }
  return types;
}

class Inference {
public:
  Inference(ModuleOp module, int64_t maxIterations) : maxIterations(maxIterations) {
    if (auto main = module.lookupSymbol<FuncOp>("main"))
      pending.insert(main);
    for (FuncOp function : module.getOps<FuncOp>()) {
      pending.insert(function);
      function.walk([&](Operation *op) {
        for (const FuncOp callee : calleesOf(op, symbols))
          users[callee].insert(op);
      });
    }
  }

  void run() {
    for (int64_t round = 0; round < maxIterations && !pending.empty(); ++round)
      for (Operation *function : pending.takeVector())
        if (!upToDate.contains(function))
          inferFunction(cast<FuncOp>(function));
  }

private:
  void refine(Value value, Type other) {
    changes += setRefinedType(value, refinedBy(value.getType(), other)) ? 1 : 0;
  }

  void refineAll(ValueRange targets, TypeRange others) {
    for (const auto [target, other] : llvm::zip(targets, others))
      refine(target, other);
  }

  void inferFunction(FuncOp function) {
    if (function.isExternal() || depth > limits::nesting || !active.insert(function).second)
      return;
    const llvm::SaveAndRestore deeper(depth, depth + 1);
    for (int64_t round = 0; round < maxIterations; ++round) {
      const llvm::SaveAndRestore fresh(feedsBack, false);
      const size_t before = changes;
      inferRegion(function.getBody());
      if (!feedsBack || changes == before)
        break;
    }
    upToDate.insert(function);
    if (refineSignature(function))
      for (Operation *user : users[function])
        if (Operation *caller = user->getParentOfType<FuncOp>(); !active.contains(caller)) {
          upToDate.erase(caller);
          pending.insert(caller);
        }
    active.erase(function);
  }

  /// Drops the casts that only hide precision from the callers. Returns whether the results changed.
  bool refineSignature(FuncOp function) {
    const auto returns = llvm::to_vector(function.getOps<func::ReturnOp>());
    if (returns.size() != 1)
      return false;
    for (OpOperand &returned : returns[0]->getOpOperands()) {
      Operation *cast = returned.get().getDefiningOp();
      if (!isOp(cast, {"tf.Cast", "tensor.cast"}))
        continue;
      const Type precise = refinedBy(returned.get().getType(), cast->getOperand(0).getType());
      if (precise == returned.get().getType())
        continue;
      OpBuilder builder(returns[0]);
      returned.set(castTo(builder, cast->getLoc(), cast->getOperand(0), precise));
      if (cast->use_empty()) {
        values.forget(cast->getResult(0));
        cast->erase();
      }
    }
    const FunctionType before = function.getFunctionType();
    function.setFunctionType(
        before.clone(function.front().getArgumentTypes(), returns[0]->getOperandTypes()));
    return before.getResults() != function.getResultTypes();
  }

  void inferRegion(Region &region) {
    for (Operation &op : region.getOps())
      infer(&op);
  }

  bool setArguments(Region &region, TypeRange types) {
    const size_t before = changes;
    for (const auto [argument, type] : llvm::zip(region.getArguments(), types))
      changes += setRefinedType(argument, type) ? 1 : 0;
    return changes != before;
  }

  /// Specialises a function for its user, unless others use it with other types.
  void enter(FuncOp callee, TypeRange types, ValueRange constantsFrom = {}) {
    if (!callee || callee.isExternal() || callee.getNumArguments() != types.size())
      return;
    const auto &all = users[callee];
    if (all.size() > 1 && !llvm::all_of(all, [&](Operation *user) {
          return isa<CallOpInterface>(user) && llvm::equal(user->getOperandTypes(), types);
        }))
      return;
    bool isNew = setArguments(callee.getBody(), types);
    callee.setFunctionType(callee.getFunctionType().clone(types, callee.getResultTypes()));
    for (const auto [argument, operand] : llvm::zip(callee.getArguments(), constantsFrom))
      isNew |= all.size() == 1 && values.record(argument, values.of(operand));
    if (isNew || !upToDate.contains(callee))
      inferFunction(callee);
  }

  void inferCall(CallOpInterface call) {
    auto callee = dyn_cast_or_null<FuncOp>(call.resolveCallableInTable(&symbols));
    if (!callee)
      return;
    const bool isTfCall = isa<tf::TfDialect>(call->getDialect());
    if (isTfCall)
      enter(callee, call.getArgOperands().getTypes(), call.getArgOperands());
    else if (!upToDate.contains(callee))
      inferFunction(callee);
    refineAll(call->getResults(), callee.getResultTypes());
    if (isTfCall && callee.getBody().hasOneBlock())
      for (const auto [result, returned] : llvm::zip(call->getResults(), callee.front().back().getOperands()))
        values.record(result, values.of(returned));
  }

  /// A result takes a type on which all branches agree.
  void joinBranches(Operation *op, ArrayRef<TypeRange> branches) {
    for (const OpResult result : op->getResults()) {
      const unsigned index = result.getResultNumber();
      if (!branches.empty() && llvm::all_of(branches, [&](TypeRange types) {
            return index < types.size() && types[index] == branches[0][index];
          }))
        refine(result, branches[0][index]);
    }
  }

  void finishLoop(Operation *loop, TypeRange yielded) {
    if (!loop->hasAttr(attr::shapeInvariant))
      return refineAll(loop->getResults(), loop->getOperandTypes());
    feedsBack = true;
    for (const auto [result, input, last] : llvm::zip(loop->getResults(), loop->getOperandTypes(), yielded)) {
      const bool keeps = keepsShape(cast<TensorType>(result.getType()), cast<TensorType>(last));
      refine(result, keeps ? last : withHeldOf(result.getType(), input));
    }
  }

  void inferWithRegions(Operation *op) {
    if (isa<tf::WhileRegionOp>(op)) {
      const SmallVector<Type> types = carriedTypes(op, bodyOf(op, 1).getArgumentTypes());
      for (Region &region : op->getRegions())
        setArguments(region, types);
    }
    SmallVector<TypeRange, 2> yielded;
    for (Region &region : op->getRegions()) {
      inferRegion(region);
      if (!region.empty() && !region.front().empty())
        yielded.emplace_back(ValueRange(region.front().back().getOperands()));
    }
    if (isa<tf::WhileRegionOp>(op))
      finishLoop(op, yielded.back());
    else if (isa<tf::IfRegionOp, tf::CaseRegionOp>(op))
      joinBranches(op, yielded);
    else if (isa<executor::GraphOp, executor::IslandOp, device::LaunchOp, device::ClusterOp>(op))
      refineAll(op->getResults(), yielded.front());
  }

  /// The element types of the dataset that an op makes, as its attributes give them.
  static std::optional<SmallVector<Type>> elementsOf(Value dataset) {
    Operation *source = dataset.getDefiningOp();
    while (isOp(source, "tf.Identity"))
      source = source->getOperand(0).getDefiningOp();
    const auto shapes = source != nullptr ? source->getAttrOfType<ArrayAttr>("output_shapes") : nullptr;
    const auto types = source != nullptr ? source->getAttrOfType<ArrayAttr>("output_types") : nullptr;
    if (!shapes || !types || !llvm::all_of(shapes, llvm::IsaPred<tf::ShapeAttr>) ||
        !llvm::all_of(types, llvm::IsaPred<TypeAttr>))
      return std::nullopt;
    SmallVector<Type> elements;
    for (const auto [shape, type] : llvm::zip(shapes, types))
      elements.push_back(tf::tensorOf(cast<tf::ShapeAttr>(shape), cast<TypeAttr>(type).getValue()));
    return elements;
  }

  /// A dataset's function takes any state, then an element, then the op's other operands.
  void enterDatasetFunction(Operation *op, FuncOp callee) {
    const auto elements = elementsOf(op->getOperand(0));
    const size_t states = isOp(op, "tf.ReduceDataset") ? op->getNumResults() : 0;
    if (!elements || op->getNumOperands() <= states)
      return;
    SmallVector<Type> types(op->getOperands().drop_front().getTypes());
    types.insert(types.begin() + states, elements->begin(), elements->end());
    types.truncate(std::min<size_t>(types.size(), callee.getNumArguments()));
    for (auto [index, type] : llvm::enumerate(types))
      type = index < states ? callee.getArgumentTypes()[index]
                            : refinedBy(callee.getArgumentTypes()[index], type);
    enter(callee, types);
  }

  /// Returns whether that is all there is to infer about the op.
  bool inferWithFunctions(Operation *op, ArrayRef<FuncOp> callees) {
    if (isOp(op, {"tf.If", "tf.Case"})) {
      SmallVector<TypeRange> results;
      forEachCalleeName(op, [&](StringAttr name) {
        auto branch = symbols.lookupNearestSymbolFrom<FuncOp>(op, name);
        enter(branch, op->getOperands().drop_front().getTypes());
        results.push_back(branch ? branch.getResultTypes() : TypeRange());
      });
      joinBranches(op, results);
      return true;
    }
    if (FuncOp body = isOp(op, "tf.While") ? functionNamedBy(op, "body", symbols) : nullptr) {
      const SmallVector<Type> types = carriedTypes(op, body.getArgumentTypes());
      enter(functionNamedBy(op, "cond", symbols), types);
      enter(body, types);
      finishLoop(op, body.getResultTypes());
      return true;
    }
    const bool takesScalars = isOp(
        op, {"tf.XlaReduceWindow", "tf.XlaSelectAndScatter", "tf.XlaVariadicReduceV2", "tf.XlaVariadicSort"});
    for (FuncOp callee : callees) {
      if (takesScalars)
        enter(callee, llvm::map_to_vector(callee.getArgumentTypes(), [](Type type) -> Type {
                return RankedTensorType::get({}, getElementTypeOrSelf(type));
              }));
      else if (isOp(op, {"tf.MapDataset", "tf.ReduceDataset", "tf.TakeWhileDataset", "tf.ParallelMapDataset",
                         "tf.ParallelMapDatasetV2"}))
        enterDatasetFunction(op, callee);
    }
    return false;
  }

  /// The host's part of the computation travels with the op, so that its results can be inferred.
  void inferHostCompute(Operation *op) {
    const StringRef text = stringAttr(op, attr::hostMlirModule);
    if (text.empty() || llvm::none_of(op->getResultTypes(), canBeRefined))
      return;
    const OwningOpRef<ModuleOp> host = trace::parseModule(text.str(), "", *op->getContext());
    FuncOp function = host ? host.get().lookupSymbol<FuncOp>("host_func") : nullptr;
    if (!function)
      return;
    Inference(*host, maxIterations).enter(function, op->getOperandTypes());
    refineAll(op->getResults(), function.getResultTypes());
  }

  void infer(Operation *op) {
    if (op->getNumRegions() != 0)
      return inferWithRegions(op);
    if (auto call = dyn_cast<CallOpInterface>(op))
      return inferCall(call);
    if (isa_and_present<tf::TfDialect>(op->getDialect())) {
      if (isOp(op, "tf._XlaHostComputeMlir"))
        return inferHostCompute(op);
      if (!users.empty())
        if (const auto callees = calleesOf(op, symbols);
            (!callees.empty() || isOp(op, "tf.If")) && inferWithFunctions(op, callees))
          return;
      feedsBack |= looksAhead(op);
      changes += inferFromOperands(op, values) ? 1 : 0;
    } else if (auto sink = dyn_cast<executor::NextIterationSinkOp>(op)) {
      feedsBack = true;
      refine(sink.getToken().getDefiningOp()->getResult(0), sink.getInput().getType());
    } else if (isOp(op, "tensor.cast") && llvm::any_of(op->getUsers(), acceptsRefinedOperand)) {
      refine(op->getResult(0), op->getOperand(0).getType());
    }
  }

  const int64_t maxIterations;
  SymbolTableCollection symbols;
  KnownValues values;
  std::unordered_map<Operation *, llvm::SmallSetVector<Operation *, 2>> users;
  SetVector<Operation *> pending;
  DenseSet<Operation *> upToDate;
  DenseSet<Operation *> active;
  size_t changes = 0;
  bool feedsBack = false;
  int64_t depth = 0;
};

LogicalResult run(ModuleOp module, const Options &options) {
  // TensorFlow's shape functions depend on the graph's version, so without one it infers nothing.
  if (module->hasAttr(attr::versions))
    Inference(module, options.number("max-iterations")).run();
  return success();
}

const RegisterPass registration({
    .name = "tf-shape-inference",
    .description = BS_TR(
        "core", "Works out the shape of each value from its op and operands, through calls, branches and "
                "loops. It computes constants where shapes depend on them, but leaves their ops in place."),
    .options = {{"max-iterations", Kind::Number, "10", BS_TR("core", "The most rounds over a function.")},
                {"enable-stablehlo-propagation", Kind::Flag, "false", fixedOption},
                {"input-arg-shapes", Kind::Text, "", fixedOption}},
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
