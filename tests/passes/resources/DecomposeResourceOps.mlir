// RUN: %batch %s -tf-device-decompose-resource-ops | FileCheck %s

!f32 = tensor<f32>
!variable = tensor<!tf_type.resource<tensor<f32>>>

// RUN: %batch %s -tf-device-decompose-resource-ops-in-cluster | FileCheck %s --check-prefix=OUTSIDE
// CHECK: %[[OLD:.*]] = "tf.ReadVariableOp"(%arg0)
// CHECK: %[[NEW:.*]] = "tf.AddV2"(%[[OLD]], %arg1)
// CHECK: "tf.AssignVariableOp"(%arg0, %[[NEW]])
// OUTSIDE: "tf.AssignAddVariableOp"
func.func @main(%v: !variable, %x: !f32) {
  "tf.AssignAddVariableOp"(%v, %x) : (!variable, !f32) -> ()
  return
}
