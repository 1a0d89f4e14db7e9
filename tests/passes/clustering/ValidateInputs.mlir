// RUN: %batch %s -tf-tpu-validate-inputs --split-input-file --verify-diagnostics

!f32 = tensor<f32>

func.func @main(%x: !f32) -> !f32 {
  %0 = tf_executor.graph {
    %meta = tf_executor.island wraps "tf.TPUReplicateMetadata"() {_tpu_replicate = "a", num_replicas = 2} : () -> ()
    // expected-error @below {{num_replicas=2 no. of inputs=3}}
    %1:2 = tf_executor.island wraps "tf.TPUReplicatedInput"(%x, %x, %x) : (!f32, !f32, !f32) -> !f32
    %2:2 = tf_executor.island wraps "tf.Exp"(%1#0) {_tpu_replicate = "a"} : (!f32) -> !f32
    %3:3 = tf_executor.island wraps "tf.TPUReplicatedOutput"(%2#0) : (!f32) -> (!f32, !f32)
    tf_executor.fetch %3#0 : !f32
  }
  return %0 : !f32
}
