// RUN: %batch %s -tf-tpu-update-embedding-enqueue-op-inputs | FileCheck %s

!matrix = tensor<4x4xf32>
!string = tensor<!tf_type.string>

// CHECK: %[[MODE:.*]] = "tf.Const"{{.*}}"train"
// CHECK: "tf.EnqueueTPUEmbeddingSparseTensorBatch"(%[[MODE]])
func.func @main(%mode: !string) {
  "tf.EnqueueTPUEmbeddingSparseTensorBatch"(%mode) {_tpu_embedding_layer = "a", table_ids = []} : (!string) -> ()
  %0 = "tf.RecvTPUEmbeddingActivations"() {_tpu_embedding_layer = "a", config = ""} : () -> !matrix
  "tf.SendTPUEmbeddingGradients"(%0) {_tpu_embedding_layer = "a", config = "", operandSegmentSizes = array<i32: 1, 0>} : (!matrix) -> ()
  return
}
