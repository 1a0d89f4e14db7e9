// A cast keeps the type that leaves the replicate, and is not refined in its turn without end.
// RUN: %batch %s -tf-shape-inference | FileCheck %s

// CHECK: %[[VALUE:.*]] = "tf.Neg"({{.*}}) : (tensor<4xf32>) -> tensor<4xf32>
// CHECK-NEXT: %[[CAST:.*]] = "tf.Cast"(%[[VALUE]]) {{.*}} -> tensor<*xf32>
// CHECK-NEXT: tf_device.return %[[CAST]]
module attributes {tf.versions = {producer = 2129 : i32}} {
  func.func @main(%x: tensor<4xf32>) -> tensor<*xf32> {
    %0:2 = tf_device.replicate {n = 2 : i32} {
      %1 = "tf.Neg"(%x) : (tensor<4xf32>) -> tensor<*xf32>
      tf_device.return %1 : tensor<*xf32>
    }
    return %0#0 : tensor<*xf32>
  }
}
