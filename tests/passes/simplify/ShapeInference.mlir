// RUN: %batch %s -tf-shape-inference | FileCheck %s

!matrix = tensor<4x4xf32>
!unranked = tensor<*xf32>

module attributes {tf.versions = {producer = 2129 : i32}} {
  // CHECK: func @main({{.*}}) -> tensor<16xf32>
  func.func @main(%x: !matrix) -> !unranked {
    // CHECK: "tf.MatMul"{{.*}} -> tensor<4x4xf32>
    %0 = "tf.MatMul"(%x, %x) : (!matrix, !matrix) -> !unranked
    %flat = "tf.Const"() {value = dense<-1> : tensor<1xi32>} : () -> tensor<1xi32>
    %1 = "tf.Reshape"(%0, %flat) : (!unranked, tensor<1xi32>) -> !unranked
    return %1 : !unranked
  }
}
