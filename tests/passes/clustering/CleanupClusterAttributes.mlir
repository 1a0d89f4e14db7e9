// RUN: %batch %s -tf-tpu-cleanup-cluster-attributes | FileCheck %s

!f32 = tensor<f32>

// CHECK: "tf.Exp"(%arg0) :
func.func @main(%x: !f32) -> !f32 {
  %0 = "tf_device.cluster"() ({
    %1 = "tf.Exp"(%x) {_replication_info = "a", _xla_compile_device_type = "TPU", device = ""} : (!f32) -> !f32
    tf_device.return %1 : !f32
  }) : () -> !f32
  return %0 : !f32
}
