// RUN: %batch %s -tf-tpu-device-propagation | FileCheck %s

!f32 = tensor<f32>

// CHECK: "tf.Identity"(%arg0) {device = "{{.*}}TPU:0"}
func.func @main(%x: !f32 {tf.device = "/job:worker/replica:0/task:0/device:TPU:0"}) -> !f32 {
  %0 = tf_executor.graph {
    %1:2 = tf_executor.island wraps "tf.Identity"(%x) : (!f32) -> !f32
    tf_executor.fetch %1#0 : !f32
  }
  return %0 : !f32
}
