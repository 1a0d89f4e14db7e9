#include "core/passes/Stage.h"

#include "core/ir/AttrNames.h"
#include "core/ir/Ops.h"
#include "core/passes/Pipelines.h"
#include "core/passes/common/Attributes.h"
#include "core/trace/StepIndex.h"

namespace bs::passes {
namespace {

using trace::OpRecord;

/// The marks that passes leave on a module.
class Marks {
public:
  explicit Marks(const OpRecord &module) { visit(module); }

  bool has(StringRef opName) const {
    return llvm::any_of(names, [&](OperationName name) { return name.getStringRef() == opName; });
  }

  bool clusterAttributes = false;
  bool shardedCluster = false;
  bool largeIsland = false;
  bool entryFunction = false;
  bool nestedModule = false;
  bool mainTakesOrReturns = false;
  bool switchInCluster = false;
  bool oldCluster = false;

private:
  void visit(const OpRecord &op) {
    names.insert(op.name);
    if (op.blocks.empty() && !clusterAttributes && !op.attrs.empty())
      clusterAttributes =
          op.stringAttr(attr::compileDeviceType) == "TPU" || op.attrs.contains(attr::tpuReplicate);
    switchInCluster |= op.is<executor::SwitchOp>() && namesCluster(op.attrs);
    oldCluster |= (op.is<device::ClusterOp>() || op.is<device::ClusterFuncOp>()) &&
                  op.attrs.contains(attr::tpuReplicate);
    shardedCluster |= op.is<device::ClusterFuncOp>() && op.attrs.contains(attr::inputSharding);
    largeIsland |= op.is<executor::IslandOp>() && op.blocks.front().ops.size() > 2;
    if (op.is<FuncOp>()) {
      const auto type = cast<FunctionType>(op.attrs.getAs<TypeAttr>("function_type").getValue());
      entryFunction |= op.attrs.contains(attr::entryFunction);
      mainTakesOrReturns |=
          op.stringAttr("sym_visibility") != "private" && type.getNumInputs() + type.getNumResults() != 0;
    }
    for (const trace::BlockRecord &block : op.blocks)
      for (const OpRecord *child : block.ops) {
        nestedModule |= child->is<ModuleOp>();
        visit(*child);
      }
  }

  DenseSet<OperationName> names;
};

Pipeline after(Pipeline pipeline, StringRef pass) {
  const auto found = llvm::find_if(pipeline, [&](const StepSpec &step) { return step.name == pass; });
  pipeline.erase(pipeline.begin(), found == pipeline.end() ? found : found + 1);
  return pipeline;
}

Stage stageBeforeRewrite(const Marks &marks, const Pipeline &bridge) {
  const char *last =
      marks.has("tf_device.parallel_execute") ? "tf-extract-outside-compilation" : "tf-tpu-cluster-formation";
  if (marks.has("tf_device.cluster_func"))
    last = marks.shardedCluster ? "tf-tpu-sharding-identification" : "tf-device-cluster-outlining";
  Pipeline rest = after(bridge, last);
  // Up to TensorFlow 2.8, a formed cluster kept the attribute that today's passes no longer read.
  if (marks.oldCluster) {
    StepSpec renaming = rest.front();
    renaming.name = "tf-canonicalize-compile-and-replicate-attributes";
    renaming.options.clear();
    rest.insert(rest.begin(), renaming);
  }
  return {BS_TR("core", "Clustered"), true, rest};
}

Stage stageAfterRewrite(const Marks &marks, const Pipeline &bridge) {
  const char *exporting = BS_TR("core", "Being exported");
  if (!marks.has("tf_executor.graph") || marks.nestedModule) {
    const char *last = "tf-tpu-rewrite";
    if (marks.has("tf.TPUReshardVariables"))
      last = "tf-tpu-variable-runtime-reformatting";
    else if (marks.has("tf.TPUExecuteAndUpdateVariables"))
      last = "tf-tpu-merge-variables-with-execute";
    return {BS_TR("core", "Lowered to runtime ops"), true, after(bridge, last)};
  }
  if (marks.largeIsland)
    return {exporting, true, after(bridge, "tf-functional-to-executor-conversion")};
  if (marks.has("tf_device.replicate"))
    return {exporting, true, after(bridge, "tf-executor-split-into-island-per-op")};
  if (marks.has("tf_device.parallel_execute") || marks.has("tf_device.launch"))
    return {exporting, true, after(bridge, "tf-replicate-to-island")};
  return {BS_TR("core", "Through the bridge")};
}

Stage stageOf(const Marks &marks) {
  const bool isSession =
      marks.nestedModule || marks.has("tf_executor.Merge") ||
      (marks.has("tf_executor.graph") && !marks.entryFunction && !marks.mainTakesOrReturns);
  const Pipeline bridge = isSession ? sessionBridge() : functionBridge();
  if (marks.has("tf_device.cluster_func") || marks.has("tf_device.cluster"))
    return stageBeforeRewrite(marks, bridge);
  if (marks.has("tf._TPUCompileMlir"))
    return stageAfterRewrite(marks, marks.nestedModule ? bridge : functionBridge());
  if (!marks.clusterAttributes && !marks.has("tf.TPUReplicateMetadata"))
    return {BS_TR("core", "No TPU cluster"), false};
  if (marks.nestedModule)
    return {BS_TR("core", "Session graph"), true, after(bridge, "tf-executor-tpu-v1-island-outlining")};
  Pipeline steps = marks.switchInCluster ? functionalization() : Pipeline();
  llvm::append_range(steps, bridge);
  return {isSession ? BS_TR("core", "Session graph") : BS_TR("core", "Function graph"), true, steps};
}

} // namespace

Stage stageOf(const trace::Run &run) {
  Stage stage = stageOf(Marks(*run.steps.back()->snapshot->module));
  if (run.steps.size() == 1 || !stage.hasClusters)
    return stage;
  // The names of a dump's steps tell the place more exactly than its ops do.
  const Pipeline whole = stageOf(Marks(*run.step(0).snapshot->module)).remaining;
  auto next = whole.begin();
  for (const auto &step : llvm::drop_begin(run.steps))
    if (const auto found =
            std::find_if(next, whole.end(), [&](const StepSpec &spec) { return spec.name == step->name; });
        found != whole.end() && (found == next || step->changed))
      next = found + 1;
  if (next != whole.begin() && std::cmp_less_equal(whole.end() - next, stage.remaining.size()))
    stage.remaining.assign(next, whole.end());
  return stage;
}

} // namespace bs::passes
