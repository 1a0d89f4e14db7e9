// RUN: %batch %s -tf-tpu-resource-read-for-write | FileCheck %s

!f32 = tensor<f32>
!variable = tensor<!tf_type.resource<tensor<f32>>>

// CHECK: %[[OLD:.*]] = "tf.ReadVariableOp"(%arg0)
// CHECK: "tf_device.cluster_func"(%arg1, %[[OLD]])
func.func @main(%v: !variable, %x: !f32) {
  %0 = "tf_device.cluster_func"(%x) {func = @same} : (!f32) -> !f32
  "tf.AssignVariableOp"(%v, %0) : (!variable, !f32) -> ()
  return
}
func.func private @same(%x: !f32) -> !f32 {
  return %x : !f32
}
