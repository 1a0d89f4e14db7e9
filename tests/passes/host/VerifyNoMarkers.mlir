// RUN: %batch %s -verify-no-outside-compilation-markers --split-input-file --verify-diagnostics

!f32 = tensor<f32>

func.func @main(%x: !f32) {
  "tf_device.cluster"() ({
    // expected-error @below {{_xla_outside_compilation}}
    %0 = "tf.Exp"(%x) {_xla_outside_compilation = "0"} : (!f32) -> !f32
    tf_device.return
  }) : () -> ()
  return
}
