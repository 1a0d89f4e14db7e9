module attributes {tf.devices = ["/job:worker/replica:0/task:0/device:CPU:0", "/job:worker/replica:0/task:0/device:TPU_SYSTEM:0", "/job:worker/replica:0/task:0/device:TPU:0", "/job:worker/replica:0/task:0/device:TPU:1"], tf.versions = {producer = 2129 : i32}} {
  func.func @main(%arg0: tensor<32x16xf32> {tf._user_specified_name = "x_0"}, %arg1: tensor<32x16xf32> {tf._user_specified_name = "x_1"}, %arg2: tensor<32x4xf32> {tf._user_specified_name = "labels_0"}, %arg3: tensor<32x4xf32> {tf._user_specified_name = "labels_1"}, %arg4: tensor<!tf_type.resource<tensor<16x4xf32>>> {tf._user_specified_name = "weights_0", tf.device = "/job:worker/replica:0/task:0/device:TPU:0"}, %arg5: tensor<!tf_type.resource<tensor<16x4xf32>>> {tf._user_specified_name = "weights_1", tf.device = "/job:worker/replica:0/task:0/device:TPU:1"}) -> (tensor<f32>, tensor<f32>) attributes {tf.entry_function = {}} {
    %results:2 = tf_executor.graph {
      %n0 = tf_executor.island wraps "tf.TPUReplicateMetadata"() {num_replicas = 2, num_cores_per_replica = 1, topology = "\0A\04\01\01\01\02\10\01\18\02\22\08\00\00\00\00\00\00\00\01", device_assignment = [0, 0, 0, 0, 0, 0, 0, 1], allow_soft_placement = false, step_marker_location = "STEP_MARK_AT_ENTRY", use_spmd_for_xla_partitioning = false, _tpu_replicate = "step"} : () -> () loc("step/metadata")
      %n1:2 = tf_executor.island wraps "tf.TPUReplicatedInput"(%arg0, %arg1) {is_mirrored_variable = false} : (tensor<32x16xf32>, tensor<32x16xf32>) -> (tensor<32x16xf32>) loc("x_in")
      %n2:2 = tf_executor.island wraps "tf.TPUReplicatedInput"(%arg2, %arg3) {is_mirrored_variable = false} : (tensor<32x4xf32>, tensor<32x4xf32>) -> (tensor<32x4xf32>) loc("labels_in")
      %n3:2 = tf_executor.island wraps "tf.TPUReplicatedInput"(%arg4, %arg5) {is_mirrored_variable = true} : (tensor<!tf_type.resource<tensor<16x4xf32>>>, tensor<!tf_type.resource<tensor<16x4xf32>>>) -> (tensor<!tf_type.resource<tensor<16x4xf32>>>) loc("weights_in")
      %n4:2 = tf_executor.island wraps "tf.ReadVariableOp"(%n3#0) {_tpu_replicate = "step"} : (tensor<!tf_type.resource<tensor<16x4xf32>>>) -> (tensor<16x4xf32>) loc("dense/read")
      %n5:2 = tf_executor.island wraps "tf.MatMul"(%n1#0, %n4#0) {_tpu_replicate = "step"} : (tensor<32x16xf32>, tensor<16x4xf32>) -> (tensor<32x4xf32>) loc("dense/product")
      %n6:2 = tf_executor.island wraps "tf.Sub"(%n5#0, %n2#0) {_tpu_replicate = "step"} : (tensor<32x4xf32>, tensor<32x4xf32>) -> (tensor<32x4xf32>) loc("loss/error")
      %n7:2 = tf_executor.island wraps "tf.Const"() {value = dense<[0, 1]> : tensor<2xi32>, _tpu_replicate = "step"} : () -> (tensor<2xi32>) loc("loss/axes")
      %n8:2 = tf_executor.island wraps "tf.Square"(%n6#0) {_tpu_replicate = "step"} : (tensor<32x4xf32>) -> (tensor<32x4xf32>) loc("loss/square")
      %n9:2 = tf_executor.island wraps "tf.Mean"(%n8#0, %n7#0) {_tpu_replicate = "step"} : (tensor<32x4xf32>, tensor<2xi32>) -> (tensor<f32>) loc("loss/mean")
      %n10:2 = tf_executor.island wraps "tf.MatMul"(%n1#0, %n6#0) {transpose_a = true, _tpu_replicate = "step"} : (tensor<32x16xf32>, tensor<32x4xf32>) -> (tensor<16x4xf32>) loc("update/gradient")
      %n11:2 = tf_executor.island wraps "tf.Const"() {value = dense<[[0, 1]]> : tensor<1x2xi32>, _tpu_replicate = "step"} : () -> (tensor<1x2xi32>) loc("update/replicas")
      %n12:2 = tf_executor.island wraps "tf.CrossReplicaSum"(%n10#0, %n11#0) {_tpu_replicate = "step"} : (tensor<16x4xf32>, tensor<1x2xi32>) -> (tensor<16x4xf32>) loc("update/sum")
      %n13:2 = tf_executor.island wraps "tf.Const"() {value = dense<0.1> : tensor<f32>, _tpu_replicate = "step"} : () -> (tensor<f32>) loc("update/rate")
      %n14 = tf_executor.island(%n4#1) wraps "tf.ResourceApplyGradientDescent"(%n3#0, %n13#0, %n12#0) {_tpu_replicate = "step"} : (tensor<!tf_type.resource<tensor<16x4xf32>>>, tensor<f32>, tensor<16x4xf32>) -> () loc("update/apply")
      %n15:3 = tf_executor.island wraps "tf.TPUReplicatedOutput"(%n9#0) {} : (tensor<f32>) -> (tensor<f32>, tensor<f32>) loc("loss")
      tf_executor.fetch %n15#0, %n15#1, %n14 : tensor<f32>, tensor<f32>, !tf_executor.control
    }
    return %results#0, %results#1 : tensor<f32>, tensor<f32>
  }
}
