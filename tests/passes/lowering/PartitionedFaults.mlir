// RUN: %batch %s -tf-tpu-rewrite --split-input-file --verify-diagnostics | FileCheck %s

!f32 = tensor<f32>

module attributes {tf.versions = {producer = 2129 : i32}, tf.devices = ["/job:worker/replica:0/task:0/device:CPU:0", "/job:worker/replica:0/task:0/device:TPU_SYSTEM:0", "/job:worker/replica:0/task:0/device:TPU:0", "/job:worker/replica:0/task:0/device:TPU:1"]} {
  // Core 0 gives both results, and core 1 only the second.
  // CHECK: %[[CORES:.*]]:3 = "tf_device.parallel_execute"
  // CHECK: return %[[CORES]]#0, %[[CORES]]#1, %[[CORES]]#2
  func.func @main(%x: !f32) -> (!f32, !f32, !f32) {
    %0:2 = "tf_device.cluster_func"(%x) {func = @twice, _xla_compile_device_type = "TPU", _replication_info = "a",
        num_cores_per_replica = 2, step_marker_location = "", use_spmd_for_xla_partitioning = false,
        topology = "\0A\04\01\01\01\02\10\01\18\02\22\08\00\00\00\00\00\00\00\01", device_assignment = [0, 0, 0, 0, 0, 0, 0, 1],
        input_sharding_configuration = [""], output_sharding_configuration = ["\08\01\1A\01\01\22\01\00", ""]} : (!f32) -> (!f32, !f32)
    // expected-warning @below {{reads this replicated output from the wrong place}}
    %1:2 = "tf.TPUPartitionedOutputV2"(%0#1) {partition_dims = []} : (!f32) -> (!f32, !f32)
    return %0#0, %1#0, %1#1 : !f32, !f32, !f32
  }
  func.func private @twice(%x: !f32) -> (!f32, !f32) {
    return %x, %x : !f32, !f32
  }
}
