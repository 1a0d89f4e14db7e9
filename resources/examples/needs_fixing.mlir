module attributes {tf.devices = ["/job:worker/replica:0/task:0/device:CPU:0", "/job:worker/replica:0/task:0/device:TPU_SYSTEM:0", "/job:worker/replica:0/task:0/device:TPU:0", "/job:worker/replica:0/task:0/device:TPU:1"], tf.versions = {producer = 2129 : i32}} {
  func.func @main(%arg0: tensor<8x16xf32> {tf._user_specified_name = "x"}) -> (tensor<8x16xi32>) attributes {tf.entry_function = {}} {
    %results:1 = tf_executor.graph {
      %n0 = tf_executor.island wraps "tf.TPUReplicateMetadata"() {num_replicas = 1, num_cores_per_replica = 2, topology = "\0A\04\01\01\01\02\10\01\18\02\22\08\00\00\00\00\00\00\00\01", device_assignment = [0, 0, 0, 0, 0, 0, 0, 1], allow_soft_placement = false, step_marker_location = "STEP_MARK_AT_ENTRY", use_spmd_for_xla_partitioning = true, _tpu_replicate = "step"} : () -> () loc("step/metadata")
      %n1:2 = tf_executor.island wraps "tf.TPUReplicatedInput"(%arg0) {is_mirrored_variable = false} : (tensor<8x16xf32>) -> (tensor<8x16xf32>) loc("x_in")
      %n2:2 = tf_executor.island wraps "tf.XlaSharding"(%n1#0) {_XlaSharding = "\08\03\1A\02\02\02\22\04\00\01\02\03", sharding = "\08\03\1A\02\02\02\22\04\00\01\02\03", _tpu_replicate = "step"} : (tensor<8x16xf32>) -> (tensor<8x16xf32>) loc("x_tiles")
      %n3:2 = tf_executor.island wraps "tf.Relu"(%n2#0) {_tpu_replicate = "step"} : (tensor<8x16xf32>) -> (tensor<8x16xf32>) loc("activation")
      %n4:2 = tf_executor.island wraps "tf.AsString"(%n3#0) {_tpu_replicate = "step"} : (tensor<8x16xf32>) -> (tensor<8x16x!tf_type.string>) loc("text")
      %n5:2 = tf_executor.island wraps "tf.StringLength"(%n4#0) {_tpu_replicate = "step"} : (tensor<8x16x!tf_type.string>) -> (tensor<8x16xi32>) loc("length")
      %n6:2 = tf_executor.island wraps "tf.Square"(%n5#0) {_tpu_replicate = "step"} : (tensor<8x16xi32>) -> (tensor<8x16xi32>) loc("square")
      %n7:2 = tf_executor.island wraps "tf.TPUReplicatedOutput"(%n6#0) {} : (tensor<8x16xi32>) -> (tensor<8x16xi32>) loc("result")
      tf_executor.fetch %n7#0 : tensor<8x16xi32>
    }
    return %results#0 : tensor<8x16xi32>
  }
}
