// RUN: %batch %s -tf-executor-update-control-dependencies | FileCheck %s

!f32 = tensor<f32>
!variable = tensor<!tf_type.resource<tensor<f32>>>

// The read waits for the write, and the pure op for nothing.
// CHECK: %[[WRITE:.*]] = tf_executor.island wraps "tf.AssignVariableOp"
// CHECK: tf_executor.island(%[[WRITE]]) wraps "tf.ReadVariableOp"
// CHECK: tf_executor.island wraps "tf.Exp"
func.func @main(%v: !variable, %x: !f32) -> !f32 {
  %0 = tf_executor.graph {
    %write = tf_executor.island wraps "tf.AssignVariableOp"(%v, %x) : (!variable, !f32) -> ()
    %1:2 = tf_executor.island wraps "tf.ReadVariableOp"(%v) : (!variable) -> !f32
    %2:2 = tf_executor.island(%write) wraps "tf.Exp"(%1#0) : (!f32) -> !f32
    tf_executor.fetch %2#0 : !f32
  }
  return %0 : !f32
}
