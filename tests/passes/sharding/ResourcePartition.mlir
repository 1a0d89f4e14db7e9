// RUN: %batch %s -tf-tpu-resource-partition | FileCheck %s

!f32 = tensor<f32>
!variable = tensor<!tf_type.resource<tensor<f32>>>

// CHECK: %[[A:.*]] = "tf.ReadVariableOp"(%arg0)
// CHECK: %[[B:.*]] = "tf.ReadVariableOp"(%arg1)
// CHECK: "tf.TPUPartitionedInputV2"(%[[A]], %[[B]])
// CHECK: %[[PARTS:.*]]:2 = "tf.TPUPartitionedOutputV2"
// CHECK: "tf.AssignVariableOp"(%arg0, %[[PARTS]]#0)
// CHECK: "tf.AssignVariableOp"(%arg1, %[[PARTS]]#1)
func.func @main(%a: !variable, %b: !variable) {
  %0 = "tf.TPUPartitionedInputV2"(%a, %b) {_XlaSharding = "", partition_dims = []} : (!variable, !variable) -> !variable
  %1 = "tf.ReadVariableOp"(%0) : (!variable) -> !f32
  %2 = "tf_device.cluster_func"(%1) {func = @same, use_spmd_for_xla_partitioning = true, num_cores_per_replica = 2} : (!f32) -> !f32
  "tf.AssignVariableOp"(%0, %2) : (!variable, !f32) -> ()
  return
}
func.func private @same(%x: !f32) -> !f32 {
  return %x : !f32
}
