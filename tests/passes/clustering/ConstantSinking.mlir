// RUN: %batch %s -tf-device-constant-sinking | FileCheck %s

!f32 = tensor<f32>

// CHECK: func @main
// CHECK-NEXT: "tf_device.cluster"
// CHECK-NEXT: "tf.Const"
func.func @main(%x: !f32) -> !f32 {
  %two = "tf.Const"() {value = dense<2.0> : !f32} : () -> !f32
  %0 = "tf_device.cluster"() ({
    %1 = "tf.Mul"(%x, %two) : (!f32, !f32) -> !f32
    tf_device.return %1 : !f32
  }) : () -> !f32
  return %0 : !f32
}
