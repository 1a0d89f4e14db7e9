// RUN: %batch %s -tf-tpu-partitioned-op-conversion | FileCheck %s

!matrix = tensor<4x4xf32>

// CHECK: "tf.TPUPartitionedInputV2"{{.*}}partition_dims = [1, 2]
func.func @main(%x: !matrix) -> tensor<4x8xf32> {
  %0 = "tf.TPUPartitionedInput"(%x, %x) {partition_dim = 1} : (!matrix, !matrix) -> tensor<4x8xf32>
  return %0 : tensor<4x8xf32>
}
