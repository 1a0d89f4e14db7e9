// RUN: %batch %s -tf-hoist-broadcast-read | FileCheck %s

!f32 = tensor<f32>
!variable = tensor<!tf_type.resource<tensor<f32>>>

// CHECK: "tf.ReadVariableOp"
// CHECK-NEXT: tf_device.replicate
func.func @main(%v: !variable {tf.device = "/job:worker/replica:0/task:0/device:CPU:0"}) {
  %0:2 = tf_device.replicate {n = 2 : i32} {
    %1 = "tf.ReadVariableOp"(%v) : (!variable) -> !f32
    tf_device.return %1 : !f32
  }
  return
}
