// RUN: %batch %s -tf-verify-for-export --split-input-file --verify-diagnostics

!f32 = tensor<f32>

func.func @main(%x: !f32) -> !f32 {
  // expected-error @below {{first op in function is not a tf_executor.graph}}
  %0 = "tf.Exp"(%x) : (!f32) -> !f32
  return %0 : !f32
}
