// RUN: %batch %s -tf-device-attribute-to-launch | FileCheck %s

!f32 = tensor<f32>

// CHECK: "tf_device.launch"{{.*}}device = "CPU:0"
// CHECK-NEXT: "tf.Exp"(%arg0) :
func.func @main(%x: !f32) -> !f32 {
  %0 = "tf.Exp"(%x) {device = "CPU:0"} : (!f32) -> !f32
  return %0 : !f32
}
