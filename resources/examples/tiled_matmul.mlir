module attributes {tf.devices = ["/job:worker/replica:0/task:0/device:CPU:0", "/job:worker/replica:0/task:0/device:TPU_SYSTEM:0", "/job:worker/replica:0/task:0/device:TPU:0", "/job:worker/replica:0/task:0/device:TPU:1", "/job:worker/replica:0/task:0/device:TPU:2", "/job:worker/replica:0/task:0/device:TPU:3"], tf.versions = {producer = 2129 : i32}} {
  func.func @main(%arg0: tensor<128x256xf32> {tf._user_specified_name = "a"}, %arg1: tensor<256x64xf32> {tf._user_specified_name = "b"}) -> (tensor<128x64xf32>) attributes {tf.entry_function = {}} {
    %results:1 = tf_executor.graph {
      %n0 = tf_executor.island wraps "tf.TPUReplicateMetadata"() {num_replicas = 1, num_cores_per_replica = 4, topology = "\0A\04\02\01\01\02\10\01\18\04\22\10\00\00\00\00\00\00\00\01\01\00\00\00\01\00\00\01", device_assignment = [0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 1, 0, 0, 1], allow_soft_placement = false, step_marker_location = "STEP_MARK_AT_ENTRY", use_spmd_for_xla_partitioning = true, _tpu_replicate = "step"} : () -> () loc("step/metadata")
      %n1:2 = tf_executor.island wraps "tf.TPUReplicatedInput"(%arg0) {is_mirrored_variable = false} : (tensor<128x256xf32>) -> (tensor<128x256xf32>) loc("a_in")
      %n2:2 = tf_executor.island wraps "tf.XlaSharding"(%n1#0) {_XlaSharding = "\08\03\1A\02\02\02\22\04\00\01\02\03", sharding = "\08\03\1A\02\02\02\22\04\00\01\02\03", _tpu_replicate = "step"} : (tensor<128x256xf32>) -> (tensor<128x256xf32>) loc("a_tiles")
      %n3:2 = tf_executor.island wraps "tf.TPUReplicatedInput"(%arg1) {is_mirrored_variable = false} : (tensor<256x64xf32>) -> (tensor<256x64xf32>) loc("b_in")
      %n4:2 = tf_executor.island wraps "tf.XlaSharding"(%n3#0) {_XlaSharding = "\08\03\1A\02\02\02\22\04\00\01\02\03", sharding = "\08\03\1A\02\02\02\22\04\00\01\02\03", _tpu_replicate = "step"} : (tensor<256x64xf32>) -> (tensor<256x64xf32>) loc("b_tiles")
      %n5:2 = tf_executor.island wraps "tf.MatMul"(%n2#0, %n4#0) {_tpu_replicate = "step"} : (tensor<128x256xf32>, tensor<256x64xf32>) -> (tensor<128x64xf32>) loc("product")
      %n6:2 = tf_executor.island wraps "tf.XlaSharding"(%n5#0) {_XlaSharding = "\08\03\1A\02\02\02\22\04\00\01\02\03", sharding = "\08\03\1A\02\02\02\22\04\00\01\02\03", _tpu_replicate = "step"} : (tensor<128x64xf32>) -> (tensor<128x64xf32>) loc("product_tiles")
      %n7:2 = tf_executor.island wraps "tf.TPUReplicatedOutput"(%n6#0) {} : (tensor<128x64xf32>) -> (tensor<128x64xf32>) loc("result")
      tf_executor.fetch %n7#0 : tensor<128x64xf32>
    }
    return %results#0 : tensor<128x64xf32>
  }
}
