#include "core/passes/Pipelines.h"

namespace bs::passes {
namespace {

Pipeline inPhase(const char *phase, Pipeline steps) {

  for (StepSpec &step : steps)
    step.phase = phase;
  return steps;
}

Pipeline joined(std::initializer_list<Pipeline> parts) {
  Pipeline all;
  for (const Pipeline &part : parts)
    all.insert(all.end(), part.begin(), part.end());
  return all;
}

Pipeline clustering() {
  const Pipeline steps = {
      // Check the graph and leave the executor dialect.
      {"tf-tpu-validate-inputs"},
      {"tf-canonicalize-compile-and-replicate-attributes"},
      {"tf-executor-graph-pruning",
       "ops-to-preserve=tf.TPUReplicateMetadata,tf.TPUCompilationResult,tf.TPUReplicatedOutput"},
      {"tf-executor-to-functional-conversion"},
      {"tf-guarantee-all-funcs-one-use"},
      {"tf-shape-inference"},
      // Form clusters and replicates.
      {"tf-tpu-partitioned-op-conversion"},
      {"tf-tpu-reorder-replicate-partitioned-inputs"},
      {"tf-decompose-reduce-dataset"},
      {"tf-embedding-pipelining"},
      {"tf-embedding-sequencing"},
      {"tf-tpu-cluster-formation"},
      {"tf-guarantee-all-funcs-one-use"},
      {"tf-tpu-cleanup-cluster-attributes"},
      {"tf-device-attribute-to-launch"},
      // Make variables plain values, and control flow regions.
      {"canonicalize"},
      {"tf-device-decompose-resource-ops-in-cluster"},
      {"tf-tpu-host-computation-expansion"},
      {"tf-tpu-update-embedding-enqueue-op-inputs"},
      {"tf-launch-to-device-attribute", "legacy-graph-export=true"},
      {"tf-functional-control-flow-to-regions"},
      {"inline"},
      {"tf-drop-while-shape-invariant-in-device-cluster"},
      {"tf-shape-inference"},
      {"canonicalize"},
      {"tf-tpu-cleanup-cluster-attributes"},
      {"tf-resource-op-lifting"},
      {"canonicalize"},
      {"cse"},
      // Move ops that the TPU cannot run to the host.
      {"tf-merge-control-flow"},
      {"tf-mark-ops-for-outside-compilation"},
      {"tf-extract-head-tail-outside-compilation"},
      {"tf-extract-outside-compilation"},
      {"verify-no-outside-compilation-markers"},
      // Outline each cluster and decide how its arguments are laid out.
      {"tf-device-constant-sinking"},
      {"tf-resource-device-inference"},
      {"tf-hoist-broadcast-read"},
      {"tf-xla-broadcast"},
      {"tf-device-cluster-outlining"},
      {"tf-tpu-resource-read-for-write"},
      {"tf-device-mark-input-output-aliases"},
      {"tf-tpu-sharding-identification"},
      {"tf-tpu-resource-partition"},
      {"tf-annotate-parameter-replication"},
      {"tf-rewrite-tpu-embedding-ops"},
      {"tf-tpu-annotate-dynamic-shape-inputs"},
      {"tf-hoist-replicate-invariant-resource-writes"},
      {"verify-clustering-pass"},
  };
  return inPhase(BS_TR("core", "Clustering"), steps);
}

Pipeline lowering() {
  const Pipeline steps = {
      {"tf-tpu-rewrite"},
      {"symbol-dce"},
      {"tf-replicate-invariant-op-hoisting"},
      {"tf-embedding-program-key"},
      {"tf-tpu-merge-variables-with-execute"},
      {"tf-extract-tpu-copy-with-dynamic-shape-op"},
      {"tf-tpu-colocate-composite-resource-ops"},
      {"tf-tpu-variable-runtime-reformatting"},
  };
  return inPhase(BS_TR("core", "Lowering"), steps);
}

Pipeline exporting() {
  const Pipeline steps = {
      // One island per op, then one per replica and core.
      {"tf-region-control-flow-to-functional"},
      {"tf-functional-to-executor-conversion"},
      {"tf-executor-split-into-island-per-op"},
      {"tf-replicate-to-island", "legacy-graph-export=false"},
      {"tf-replica-id-to-device-ordinal"},
      {"tf-parallel-execute-to-islands", "legacy-graph-export=false"},
      {"tf-launch-to-device-attribute", "legacy-graph-export=false"},
      // Order side effects, and drop what nothing needs.
      {"tf-executor-update-control-dependencies"},
      {"tf-tpu-device-propagation"},
      {"tf-tpu-colocate-splits"},
      {"symbol-dce"},
      {"tf-executor-graph-pruning"},
      {"tf-verify-for-export"},
  };
  return inPhase(BS_TR("core", "Export"), steps);
}

/// Outlines the clusters of a session graph, so that the other passes can treat them as functions.
Pipeline sessionImport() {
  const Pipeline steps = {
      {"tf-tpu-validate-session-inputs"},       {"tf-canonicalize-compile-and-replicate-attributes"},
      {"tf-guarantee-all-funcs-one-use"},       {"tf-shape-inference"},
      {"tf-executor-tpu-v1-island-coarsening"}, {"tf-executor-tpu-v1-island-outlining"},
  };
  return inPhase(BS_TR("core", "Session import"), steps);
}

Pipeline sessionReturn() {
  const Pipeline steps = {
      {"tf-executor-tpu-v1-island-inlining"},
      {"tf-convert-to-legacy-compile-and-replicate-attributes"},
  };
  return inPhase(BS_TR("core", "Export"), steps);
}

/// Each breaking up of islands gives the ops that the step before it made their control edges.
Pipeline sessionExport() {
  const Pipeline steps = {
      {"tf-region-control-flow-to-functional"},
      {"tf-functional-to-executor-conversion"},
      {"tf-executor-break-up-islands"},
      {"tf-replicate-to-island", "legacy-graph-export=true"},
      {"tf-executor-break-up-islands"},
      {"tf-replica-id-to-device-ordinal"},
      {"tf-executor-break-up-islands"},
      {"tf-parallel-execute-to-islands", "legacy-graph-export=true"},
      {"tf-executor-break-up-islands"},
      {"tf-launch-to-device-attribute", "legacy-graph-export=true"},
      {"tf-executor-break-up-islands"},
      {"tf-tpu-device-propagation"},
      {"tf-tpu-colocate-splits"},
      {"symbol-dce"},
      {"tf-verify-for-export"},
  };
  return inPhase(BS_TR("core", "Export"), steps);
}

} // namespace

std::optional<Pipeline> namedPipeline(std::string_view name) {
  if (name == "tf-replicated-clustering-bridge-v2")
    return clustering();
  if (name == "tfrt-lower-cluster-to-runtime-ops-tpu")
    return lowering();
  if (name == "tf-dialect-to-executor-v2")
    return exporting();
  if (name == "tf-replicated-clustering-bridge-v1")
    return sessionImport();
  if (name == "tf-dialect-to-executor-v1")
    return joined({sessionReturn(), sessionExport()});
  return std::nullopt;
}

Pipeline sessionBridge() {
  Pipeline nested = joined({clustering(), lowering()});
  // The import has checked the graph and rewritten its attributes.
  nested.erase(nested.begin(), nested.begin() + 2);
  for (StepSpec &step : nested)
    step.inNestedModules = true;
  return joined({sessionImport(), nested, sessionReturn(), sessionExport()});
}

Pipeline functionalization() {
  return inPhase(BS_TR("core", "Session import"), {{"tf-functionalize-control-flow"}});
}

Pipeline functionBridge() {
  return joined({clustering(), lowering(), exporting()});
}

} // namespace bs::passes
