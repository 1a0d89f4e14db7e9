#include "core/ir/Sharding.h"
#include "core/passes/Pass.h"
#include "core/passes/common/Functions.h"
#include "core/passes/common/TpuDevices.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/sharding/ShardingSearch.h"

namespace bs::passes {
namespace {

class Identification {
public:
  Identification(device::ClusterFuncOp cluster, FuncOp function, SymbolTableCollection &symbols)
      : cluster(cluster), function(function), search(symbols, coresOf(cluster)) {}

  LogicalResult run() {
    bool usesSpmd = boolAttr(cluster, attr::useSpmd);
    if (failed(find(true)))
      return failure();
    // SPMD needs every value on every core, so a maximal or misshapen sharding rules it out.
    if (!suit(inputs, function.getArgumentTypes(), usesSpmd) ||
        !suit(outputs, function.getResultTypes(), usesSpmd)) {
      usesSpmd = false;
      cluster->setAttr(attr::useSpmd, BoolAttr::get(cluster.getContext(), false));
      trace::explain(cluster, trace::Decision::Sharding,
                     {BS_TR("core", "SPMD is switched off, because a sharding names a single core or does "
                                    "not fit its tensor's rank.")});
      if (failed(find(false)))
        return failure();
    }
    const auto otherwise =
        StringAttr::get(cluster.getContext(), usesSpmd ? "" : Sharding::maximal(0).toBytes());
    const SmallVector<Attribute> ofInputs =
        settle(inputs, otherwise, BS_TR("core", "Argument %1 takes its sharding from this annotation."));
    const SmallVector<Attribute> ofOutputs =
        settle(outputs, otherwise, BS_TR("core", "Result %1 takes its sharding from this annotation."));
    trace::explain(
        cluster, trace::Decision::Sharding,
        {usesSpmd ? BS_TR("core",
                          "Arguments and results without an annotation are on every core, since SPMD is on.")
                  : BS_TR("core",
                          "Arguments and results without an annotation are on core 0, since SPMD is off.")});
    setArgumentAttrs(function, attr::argSharding, ofInputs);
    setResultAttrs(function, attr::argSharding, ofOutputs);
    cluster->setAttr(attr::inputSharding, ArrayAttr::get(cluster.getContext(), ofInputs));
    cluster->setAttr(attr::outputSharding, ArrayAttr::get(cluster.getContext(), ofOutputs));
    return success();
  }

private:
  LogicalResult find(bool looksInside) {
    inputs.clear();
    outputs.clear();
    for (const auto [operand, argument] : llvm::zip(cluster.getOperands(), function.getArguments())) {
      const FoundSharding outside = ShardingSearch::ofOperand(operand);
      inputs.push_back(outside || !looksInside ? outside : search.ofArgument(argument));
    }
    for (const auto [result, returned] :
         llvm::zip(cluster.getResults(), function.front().back().getOperands())) {
      const FoundSharding outside = ShardingSearch::ofResult(result);
      outputs.push_back(outside || !looksInside ? outside : search.ofReturned(returned));
    }
    return shareBetweenAliases();
  }

  /// A variable's old and new value have one place, and so one sharding.
  LogicalResult shareBetweenAliases() {
    for (const auto [index, input] : llvm::enumerate(inputs)) {
      const auto alias = function.getArgAttrOfType<IntegerAttr>(index, attr::argAliasingOutput);
      if (!alias || alias.getValue().uge(outputs.size()))
        continue;
      FoundSharding &output = outputs[alias.getValue().getZExtValue()];
      if (input && output && input.text != output.text) {
        const Result<Sharding> a = Sharding::parse(input.text.getValue());
        const Result<Sharding> b = Sharding::parse(output.text.getValue());
        if (a && b && !a->isEquivalentTo(*b))
          return function.emitOpError()
                 << "arg#" << index << " is aliased to retval#" << alias.getValue().getZExtValue()
                 << " but their sharding configurations don't match.";
      }
      input = input ? input : output;
      output = output ? output : input;
    }
    return success();
  }

  static bool suit(ArrayRef<FoundSharding> found, TypeRange types, bool usesSpmd) {
    return llvm::all_of(llvm::zip(found, types), [&](auto pair) {
      const auto &[one, type] = pair;
      const Result<Sharding> sharding = one ? Sharding::parse(one.text.getValue()) : Sharding();
      const auto tensor = dyn_cast<RankedTensorType>(type);
      if (sharding && sharding->kind == Sharding::Kind::Tiled)
        return !tensor || tensor.getRank() >= std::ssize(sharding->tilesPerDimension());
      return !sharding || !usesSpmd || sharding->kind != Sharding::Kind::Maximal;
    });
  }

  SmallVector<Attribute> settle(ArrayRef<FoundSharding> found, StringAttr otherwise, const char *reason) {
    SmallVector<Attribute> texts;
    for (const auto [index, one] : llvm::enumerate(found)) {
      texts.push_back(one ? one.text : otherwise);
      if (one)
        trace::explain(cluster, trace::Decision::Sharding, {reason, {std::to_string(index)}}, one.source);
    }
    return texts;
  }

  device::ClusterFuncOp cluster;
  FuncOp function;
  ShardingSearch search;
  SmallVector<FoundSharding> inputs;
  SmallVector<FoundSharding> outputs;
};

LogicalResult run(ModuleOp module, const Options &) {
  SymbolTableCollection symbols;
  for (const device::ClusterFuncOp cluster : trace::opsAtStart<device::ClusterFuncOp>(module)) {
    if (!cluster->hasAttrOfType<IntegerAttr>(attr::numCoresPerReplica))
      return cluster->emitOpError() << "requires attribute '" << attr::numCoresPerReplica << "'";
    FuncOp function = functionNamedBy(cluster, "func", symbols);
    if (!function.getBody().hasOneBlock())
      return cluster->emitOpError("needs a function with one block");
    if (failed(Identification(cluster, function, symbols).run()))
      return failure();
  }
  return success();
}

const RegisterPass registration({
    .name = "tf-tpu-sharding-identification",
    .description = BS_TR(
        "core", "Finds how each argument and result of a cluster is laid out on the cores, from the nearest "
                "annotation. One without any is replicated under SPMD, and otherwise on core 0."),
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
