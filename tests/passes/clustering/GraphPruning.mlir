// RUN: %batch %s -tf-executor-graph-pruning | FileCheck %s

!f32 = tensor<f32>

// CHECK-NOT: "tf.Exp"
// CHECK: "tf.Sin"
// CHECK: "tf.Cos"
func.func @function(%x: !f32) -> !f32 {
  %0 = tf_executor.graph {
    %unused:2 = tf_executor.island wraps "tf.Exp"(%x) : (!f32) -> !f32
    %waited:2 = tf_executor.island wraps "tf.Sin"(%x) : (!f32) -> !f32
    %1:2 = tf_executor.island(%waited#1) wraps "tf.Cos"(%x) : (!f32) -> !f32
    tf_executor.fetch %1#0 : !f32
  }
  return %0 : !f32
}
