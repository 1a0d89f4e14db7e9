#include "core/passes/Pass.h"
#include "core/passes/simplify/Canonicalizer.h"

namespace bs::passes {
namespace {

using Kind = OptionDefinition::Kind;

LogicalResult run(ModuleOp module, const Options &options) {
  Canonicalizer canonicalizer(module.getContext(), options.number("max-iterations"));
  module.walk<WalkOrder::PreOrder>([&](FuncOp function) {
    canonicalizer.simplify(function);
    return WalkResult::skip();
  });
  return success();
}

const RegisterPass registration({
    .name = "canonicalize",
    .description = BS_TR("core", "Folds constants, simplifies patterns of ops and removes the ops that "
                                 "nothing needs. Equal constants are merged at the top of their function."),
    .options = {{"max-iterations", Kind::Number, "10", BS_TR("core", "The most rounds over a function.")},
                {"max-num-rewrites", Kind::Number, "-1", fixedOption},
                {"region-simplify", Kind::Text, "normal", fixedOption},
                {"test-convergence", Kind::Flag, "false", fixedOption},
                {"top-down", Kind::Flag, "true", fixedOption}},
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
