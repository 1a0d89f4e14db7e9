// RUN: %batch %s -tf-resource-device-inference | FileCheck %s

!variable = tensor<!tf_type.resource<tensor<f32>>>

// CHECK: "tf.Identity"(%arg0) {device = "/TPU:0"}
func.func @main(%v: !variable {tf.device = "/TPU:0"}) -> !variable {
  %0 = "tf.Identity"(%v) : (!variable) -> !variable
  return %0 : !variable
}
