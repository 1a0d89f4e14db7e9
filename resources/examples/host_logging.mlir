module attributes {tf.devices = ["/job:worker/replica:0/task:0/device:CPU:0", "/job:worker/replica:0/task:0/device:TPU_SYSTEM:0", "/job:worker/replica:0/task:0/device:TPU:0", "/job:worker/replica:0/task:0/device:TPU:1"], tf.versions = {producer = 2129 : i32}} {
  func.func @main(%arg0: tensor<8x10xf32> {tf._user_specified_name = "x_0"}, %arg1: tensor<8x10xf32> {tf._user_specified_name = "x_1"}) -> (tensor<8x10xf32>, tensor<8x10xf32>) attributes {tf.entry_function = {}} {
    %results:2 = tf_executor.graph {
      %n0 = tf_executor.island wraps "tf.TPUReplicateMetadata"() {num_replicas = 2, num_cores_per_replica = 1, topology = "\0A\04\01\01\01\02\10\01\18\02\22\08\00\00\00\00\00\00\00\01", device_assignment = [0, 0, 0, 0, 0, 0, 0, 1], allow_soft_placement = true, step_marker_location = "STEP_MARK_AT_ENTRY", use_spmd_for_xla_partitioning = false, _tpu_replicate = "step"} : () -> () loc("step/metadata")
      %n1:2 = tf_executor.island wraps "tf.TPUReplicatedInput"(%arg0, %arg1) {is_mirrored_variable = false} : (tensor<8x10xf32>, tensor<8x10xf32>) -> (tensor<8x10xf32>) loc("x_in")
      %n2:2 = tf_executor.island wraps "tf.Softmax"(%n1#0) {_tpu_replicate = "step"} : (tensor<8x10xf32>) -> (tensor<8x10xf32>) loc("scores")
      %n3:2 = tf_executor.island wraps "tf.AsString"(%n2#0) {_tpu_replicate = "step"} : (tensor<8x10xf32>) -> (tensor<8x10x!tf_type.string>) loc("text")
      %n4:2 = tf_executor.island wraps "tf.StringToNumber"(%n3#0) {_tpu_replicate = "step"} : (tensor<8x10x!tf_type.string>) -> (tensor<8x10xf32>) loc("rounded")
      %n5:2 = tf_executor.island wraps "tf.Sub"(%n2#0, %n4#0) {_tpu_replicate = "step"} : (tensor<8x10xf32>, tensor<8x10xf32>) -> (tensor<8x10xf32>) loc("rounding_error")
      %n6:3 = tf_executor.island wraps "tf.TPUReplicatedOutput"(%n5#0) {} : (tensor<8x10xf32>) -> (tensor<8x10xf32>, tensor<8x10xf32>) loc("result")
      tf_executor.fetch %n6#0, %n6#1 : tensor<8x10xf32>, tensor<8x10xf32>
    }
    return %results#0, %results#1 : tensor<8x10xf32>, tensor<8x10xf32>
  }
}
