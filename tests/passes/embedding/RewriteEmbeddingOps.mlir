// RUN: %batch %s -tf-rewrite-tpu-embedding-ops | FileCheck %s

!matrix = tensor<4x4xf32>

// CHECK: %[[DATA:.*]] = "tf.XlaRecvTPUEmbeddingDeduplicationData"
// CHECK: %[[VALUES:.*]] = "tf.XlaRecvTPUEmbeddingActivations"(%[[DATA]])
// CHECK: "tf.XlaSendTPUEmbeddingGradients"(%[[VALUES]], %[[DATA]])
func.func @main() {
  %0 = "tf.RecvTPUEmbeddingActivations"() {config = ""} : () -> !matrix
  "tf.SendTPUEmbeddingGradients"(%0) {config = "", operandSegmentSizes = array<i32: 1, 0>} : (!matrix) -> ()
  return
}
