// RUN: %batch %s -tf-canonicalize-compile-and-replicate-attributes | FileCheck %s

!f32 = tensor<f32>

// RUN: %batch %s -tf-canonicalize-compile-and-replicate-attributes \
// RUN:   -tf-convert-to-legacy-compile-and-replicate-attributes | FileCheck %s --check-prefix=BACK
// CHECK: {_replication_info = "a", _xla_compile_device_type = "TPU"}
// BACK: "tf.Exp"(%arg0) {_tpu_replicate = "a"}
func.func @main(%x: !f32) -> !f32 {
  %0 = "tf.Exp"(%x) {_tpu_replicate = "a"} : (!f32) -> !f32
  return %0 : !f32
}
