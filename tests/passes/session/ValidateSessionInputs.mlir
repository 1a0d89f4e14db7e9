// RUN: %batch %s -tf-tpu-validate-session-inputs --split-input-file --verify-diagnostics

!f32 = tensor<f32>
!flag = tensor<i1>

func.func @main(%p: !flag, %x: !f32) -> !f32 {
  %0 = tf_executor.graph {
    // expected-warning @below {{does not support v1 control flow}}
    %1:3 = tf_executor.Switch %x, %p : !f32 {_tpu_replicate = "a"}
    tf_executor.fetch %1#0 : !f32
  }
  return %0 : !f32
}
