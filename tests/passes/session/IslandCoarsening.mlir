// RUN: %batch %s -tf-executor-island-coarsening | FileCheck %s

!f32 = tensor<f32>

// CHECK: tf_executor.island {
// CHECK-NEXT: "tf.Exp"
// CHECK-NEXT: "tf.Sin"
func.func @main(%x: !f32) -> !f32 {
  %0 = tf_executor.graph {
    %1:2 = tf_executor.island wraps "tf.Exp"(%x) : (!f32) -> !f32
    %2:2 = tf_executor.island wraps "tf.Sin"(%1#0) : (!f32) -> !f32
    tf_executor.fetch %2#0 : !f32
  }
  return %0 : !f32
}
