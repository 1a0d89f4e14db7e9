// RUN: %batch %s -tf-tpu-reorder-replicate-partitioned-inputs | FileCheck %s

!variable = tensor<!tf_type.resource<tensor<f32>>>

// CHECK: %[[A:.*]] = "tf.TPUReplicatedInput"(%arg0, %arg2)
// CHECK: %[[B:.*]] = "tf.TPUReplicatedInput"(%arg1, %arg3)
// CHECK: "tf.TPUPartitionedInputV2"(%[[A]], %[[B]])
func.func @main(%a: !variable, %b: !variable, %c: !variable, %d: !variable) -> !variable {
  %0 = "tf.TPUPartitionedInputV2"(%a, %b) {_XlaSharding = "", partition_dims = []} : (!variable, !variable) -> !variable
  %1 = "tf.TPUPartitionedInputV2"(%c, %d) {_XlaSharding = "", partition_dims = []} : (!variable, !variable) -> !variable
  %2 = "tf.TPUReplicatedInput"(%0, %1) : (!variable, !variable) -> !variable
  return %2 : !variable
}
