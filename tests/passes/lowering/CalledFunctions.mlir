// The program holds the cluster's function as main, and its callees as private. Both stay as they were.
// RUN: %batch %s -tf-tpu-rewrite | FileCheck %s

// CHECK: func.func @helper(
// CHECK: func.func @entry(
// CHECK: mlir_module = "{{.*}}func.func @main({{.*}}func.func private @helper(
// CHECK: func.func private @body(
module attributes {tf.versions = {producer = 888 : i32}, tf.devices = ["/job:worker/replica:0/task:0/device:CPU:0",
    "/job:worker/replica:0/task:0/device:TPU_SYSTEM:0", "/job:worker/replica:0/task:0/device:TPU:0"]} {
  func.func @helper() {
    return
  }
  func.func @entry() {
    "tf_device.cluster_func"() {func = @body, _xla_compile_device_type = "TPU", _replication_info = "a",
        num_cores_per_replica = 1, step_marker_location = "", topology = "", device_assignment = [],
        input_sharding_configuration = [], output_sharding_configuration = [],
        use_spmd_for_xla_partitioning = false} : () -> ()
    return
  }
  func.func private @body() {
    func.call @helper() : () -> ()
    return
  }
}
