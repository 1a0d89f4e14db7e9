// RUN: %batch %s -tf-hoist-replicate-invariant-resource-writes | FileCheck %s

!f32 = tensor<f32>
!variable = tensor<!tf_type.resource<tensor<f32>>>

// The values leave the replicate in reverse order, and the writes keep theirs.
// CHECK: %[[OUT:.*]]:4 = tf_device.replicate
// CHECK: "tf.AssignVariableOp"(%arg0, %[[OUT]]#2)
// CHECK: "tf.AssignVariableOp"(%arg1, %[[OUT]]#0)
func.func @main(%v: !variable {tf._resource_arg_unique_id = 0}, %w: !variable {tf._resource_arg_unique_id = 1}, %x: !f32, %y: !f32) {
  tf_device.replicate([%x, %y] as %part: !f32) {n = 2 : i32} {
    %0 = "tf.Exp"(%part) : (!f32) -> !f32
    "tf.AssignVariableOp"(%v, %part) : (!variable, !f32) -> ()
    "tf.AssignVariableOp"(%w, %0) : (!variable, !f32) -> ()
    tf_device.return
  }
  return
}
