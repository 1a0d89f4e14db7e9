// RUN: %batch %s -tf-executor-break-up-islands | FileCheck %s

!f32 = tensor<f32>
!variable = tensor<!tf_type.resource<tensor<f32>>>

// CHECK: %[[WRITE:.*]] = tf_executor.island wraps "tf.AssignVariableOp"
// CHECK: tf_executor.island(%[[WRITE]]) wraps "tf.ReadVariableOp"
func.func @main(%v: !variable, %x: !f32) -> !f32 {
  %0 = tf_executor.graph {
    %1:2 = tf_executor.island {
      "tf.AssignVariableOp"(%v, %x) : (!variable, !f32) -> ()
      %2 = "tf.ReadVariableOp"(%v) : (!variable) -> !f32
      tf_executor.yield %2 : !f32
    }
    tf_executor.fetch %1#0 : !f32
  }
  return %0 : !f32
}
