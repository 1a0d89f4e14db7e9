// The cast for an unknown op has a known value, and must still keep its type.
// RUN: %batch %s -tf-shape-inference | FileCheck %s

// CHECK: %[[RANK:.*]] = "tf.Rank"({{.*}} -> tensor<i32>
// CHECK-NEXT: %[[CAST:.*]] = "tf.Cast"(%[[RANK]]) {{.*}} -> tensor<*xi32>
// CHECK-NEXT: "other.op"(%[[CAST]])
module attributes {tf.versions = {producer = 2129 : i32}} {
  func.func @main() {
    %0 = "tf.Const"() {value = dense<1> : tensor<2xi32>} : () -> tensor<2xi32>
    %1 = "tf.Rank"(%0) : (tensor<2xi32>) -> tensor<*xi32>
    "other.op"(%1) : (tensor<*xi32>) -> ()
    return
  }
}
