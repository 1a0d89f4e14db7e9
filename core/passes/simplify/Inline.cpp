#include "core/passes/Pass.h"
#include "core/passes/common/CallGraph.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/simplify/Canonicalizer.h"

#include <mlir/Dialect/Func/Extensions/InlinerExtension.h>
#include <mlir/Pass/Pass.h>
#include <mlir/Pass/PassManager.h>
#include <mlir/Transforms/InliningUtils.h>
#include <mlir/Transforms/Passes.h>

namespace bs::passes {
namespace {

using Kind = OptionDefinition::Kind;

/// MLIR lets any unknown op end a function, but can only inline one that returns.
bool endsFunction(Operation *op) {
  return isa<FuncOp>(op->getParentOp()) && op->getNextNode() == nullptr;
}

struct AnythingInlines : DialectInlinerInterface {
  using DialectInlinerInterface::DialectInlinerInterface;
  bool isLegalToInline(Operation *, Operation *, bool) const override { return true; }
  bool isLegalToInline(Operation *op, Region *, bool, IRMapping &) const override {
    return !endsFunction(op);
  }
  bool isLegalToInline(Region *, Region *source, bool, IRMapping &) const override {
    return source->hasOneBlock();
  }
};

struct ExecutorInlines final : AnythingInlines {
  using AnythingInlines::AnythingInlines;
  using AnythingInlines::isLegalToInline;
  bool isLegalToInline(Region *into, Region *source, bool, IRMapping &) const override {
    return isa<executor::IslandOp>(into->getParentOp()) && source->hasOneBlock();
  }
};

struct DeviceInlines final : AnythingInlines {
  using AnythingInlines::AnythingInlines;
};

struct TfInlines final : AnythingInlines {
  using AnythingInlines::AnythingInlines;
  using AnythingInlines::isLegalToInline;

  bool isLegalToInline(Operation *call, Operation *callee, bool) const override {
    return !isOp(call, "tf.TPUPartitionedCall") && !boolAttr(callee, "tf._noinline");
  }

  /// A body that moves is always fine. One that is copied may not hold an op that must exist only once.
  bool isLegalToInline(Operation *op, Region *, bool wouldBeCloned, IRMapping &) const override {
    const auto canBeCopied = [op] {
      return !tf::hasFlag(op, tf::OpFlag::CannotDuplicate) &&
             (isMemoryEffectFree(op) || boolAttr(op, attr::isStateless, op->isRegistered()));
    };
    return !endsFunction(op) && (!wouldBeCloned || canBeCopied());
  }

  /// The ops of the body run where the call did, unless they say otherwise.
  void processInlinedCallBlocks(Operation *call, iterator_range<Region::iterator> blocks) const override {
    if (stringAttr(call, attr::device).empty())
      return;
    for (Block &block : blocks)
      block.walk([&](Operation *op) {
        if (isa_and_present<tf::TfDialect>(op->getDialect()) && stringAttr(op, attr::device).empty())
          op->setAttr(attr::device, call->getAttr(attr::device));
      });
  }

  Operation *materializeCallConversion(OpBuilder &builder, Value input, Type type,
                                       Location loc) const override {
    if (!isa<TensorType>(type) || !isa<TensorType>(input.getType()))
      return nullptr;
    return createOp(builder, loc, "tf.Cast", type, input,
                    builder.getNamedAttr("Truncate", builder.getBoolAttr(false)));
  }
};

const RegisterContextHook inlining([](MLIRContext &context) {
  DialectRegistry registry;
  func::registerInlinerExtension(registry);
  context.appendDialectRegistry(registry);
  context.getLoadedDialect<tf::TfDialect>()->addInterfaces<TfInlines>();
  context.getLoadedDialect<device::DeviceDialect>()->addInterfaces<DeviceInlines>();
  context.getLoadedDialect<executor::ExecutorDialect>()->addInterfaces<ExecutorInlines>();
});

/// What the inliner runs on each function between its rounds.
struct Simplify final : PassWrapper<Simplify, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Simplify)
  explicit Simplify(Canonicalizer &canonicalizer) : canonicalizer(canonicalizer) {}
  void runOnOperation() override { canonicalizer.simplify(getOperation()); }
  Canonicalizer &canonicalizer;
};

LogicalResult run(ModuleOp module, const Options &options) {
  // MLIR's inliner crashes on an op that may or may not be a symbol table.
  const WalkResult walked = module.walk([](Operation *op) -> WalkResult {
    if (op->getNumRegions() == 1 && op->getDialect() == nullptr)
      return op->emitOpError("has a region and is of an unknown dialect, so its calls cannot be followed");
    return WalkResult::advance();
  });
  if (walked.wasInterrupted())
    return failure();
  Canonicalizer canonicalizer(module.getContext());
  const bool simplifies = !options.text("default-pipeline").empty();
  if (!llvm::hasSingleElement(*module.getBody())) {
    SymbolTable table(module);
    CallGraph graph = callGraphOf(module, table);
    callersFirst(graph);
    if (failed(checkExpansion(module, graph)))
      return failure();
  } else if (auto alone = dyn_cast<FuncOp>(module.getBody()->front()); alone && alone.isPublic()) {
    if (simplifies)
      canonicalizer.simplify(alone);
    return success();
  }
  PassManager manager(module.getContext(), ModuleOp::getOperationName());
  manager.enableVerifier(false);
  manager.addPass(createInlinerPass({}, [&](OpPassManager &each) {
    if (simplifies)
      each.addPass(std::make_unique<Simplify>(canonicalizer));
  }));
  return manager.run(module);
}

const RegisterPass registration({
    .name = "inline",
    .description = BS_TR("core",
                         "Replaces calls by the bodies of their functions, and simplifies each function on "
                         "the way. Private functions that are no longer called are removed."),
    .options = {{"default-pipeline", Kind::Text, "canonicalize",
                 BS_TR("core", "Empty to inline without simplifying.")},
                {"inlining-threshold", Kind::Number, "4294967295", fixedOption},
                {"max-iterations", Kind::Number, "4", fixedOption}},
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
