// RUN: %batch %s -tf-extract-tpu-copy-with-dynamic-shape-op | FileCheck %s

!i32 = tensor<i32>
!vector = tensor<4xf32>

// CHECK: "tf_device.launch"{{.*}}CPU:0
// CHECK: "tf_device.launch"{{.*}}TPU:0
// CHECK-NEXT: "tf.TPUCopyWithDynamicShape"
func.func @main(%x: !vector, %size: !i32) -> !vector {
  %0 = "tf_device.launch"() ({
    %1 = "tf.Exp"(%x) : (!vector) -> !vector
    %2 = "tf.TPUCopyWithDynamicShape"(%1, %size) {operandSegmentSizes = array<i32: 1, 1>} : (!vector, !i32) -> !vector
    tf_device.return %2 : !vector
  }) {device = "/job:localhost/replica:0/task:0/device:CPU:0"} : () -> !vector
  return %0 : !vector
}
