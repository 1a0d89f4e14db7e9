#pragma once

#include <llvm/ADT/StringRef.h>

/// The attribute names that carry meaning from one pass to another.
namespace bs::attr {

using Name = llvm::StringLiteral;

// On the module.
constexpr Name devices = "tf.devices";
constexpr Name versions = "tf.versions";

// On functions, their arguments and their results.
constexpr Name entryFunction = "tf.entry_function";
constexpr Name statefulSignature = "tf.signature.is_stateful";
constexpr Name skipOutlining = "_skip_island_outlining";
constexpr Name argDevice = "tf.device";
constexpr Name argUserName = "tf._user_specified_name";
constexpr Name argResourceId = "tf._resource_arg_unique_id";
constexpr Name argAliasingOutput = "tf.aliasing_output";
constexpr Name argSharding = "mhlo.sharding";
constexpr Name argSameAcrossReplicas = "mhlo.is_same_data_across_replicas";

// Placement and clustering.
constexpr Name device = "device";
constexpr Name colocation = "_class";
constexpr Name tpuReplicate = "_tpu_replicate";
constexpr Name replicaId = "_xla_replica_id";
constexpr Name replicationInfo = "_replication_info";
constexpr Name compileDeviceType = "_xla_compile_device_type";
constexpr Name mustCompile = "_XlaMustCompile";
constexpr Name compilationStatus = "_tpu_compilation_status";
constexpr Name outsideCompilation = "_xla_outside_compilation";
constexpr Name parallelExecutionIds = "_parallel_execution_ids";
constexpr Name mirroredVariableIndices = "_mirrored_variable_indices";
constexpr Name iciWeightDistribution = "_ici_weight_distribution_mlir_bridge_marker";
constexpr Name embeddingPipelining = "_embedding_pipelining";

// On TPUReplicateMetadata, and then on the cluster.
constexpr Name numReplicas = "num_replicas";
constexpr Name numCoresPerReplica = "num_cores_per_replica";
constexpr Name topology = "topology";
constexpr Name deviceAssignment = "device_assignment";
constexpr Name allowSoftPlacement = "allow_soft_placement";
constexpr Name stepMarkerLocation = "step_marker_location";
constexpr Name useSpmd = "use_spmd_for_xla_partitioning";

// Sharding and compilation.
constexpr Name xlaSharding = "_XlaSharding";
constexpr Name inputSharding = "input_sharding_configuration";
constexpr Name outputSharding = "output_sharding_configuration";
constexpr Name compileMetadata = "metadata";
constexpr Name mlirModule = "mlir_module";
constexpr Name hostMlirModule = "host_mlir_module";

// Control flow.
constexpr Name isStateless = "is_stateless";
constexpr Name shapeInvariant = "shape_invariant";
constexpr Name outputShapes = "_output_shapes";

} // namespace bs::attr
