// RUN: %batch %s -tf-tpu-host-computation-expansion | FileCheck %s

!f32 = tensor<f32>

// CHECK: "tf.Identity"(%arg0) {_xla_outside_compilation
func.func @main(%x: !f32) {
  "tf_device.cluster"() ({
    %0 = "tf.Identity"(%x) : (!f32) -> !f32
    %1 = "tf.Exp"(%0) {_xla_outside_compilation = "0"} : (!f32) -> !f32
    tf_device.return
  }) : () -> ()
  return
}
