// RUN: %batch %s -verify-clustering-pass --split-input-file --verify-diagnostics

!f32 = tensor<f32>

func.func @main(%x: !f32) -> !f32 {
  // expected-error @below {{_xla_outside_compilation}}
  %0 = "tf.Exp"(%x) {_xla_outside_compilation = "0"} : (!f32) -> !f32
  return %0 : !f32
}
