// A GraphDef's results are what the function returns, which need not be all that its graph fetches.
// RUN: %batch %s --until 0 -o %t.pbtxt
// RUN: FileCheck %s < %t.pbtxt

// CHECK: op: "_Retval"
// CHECK-NEXT: input: "second"
// CHECK-NOT: _Retval
func.func @main(%x: tensor<f32>) -> tensor<f32> {
  %0:2 = tf_executor.graph {
    %1:2 = tf_executor.island wraps "tf.Neg"(%x) : (tensor<f32>) -> tensor<f32> loc("first")
    %2:2 = tf_executor.island wraps "tf.Abs"(%x) : (tensor<f32>) -> tensor<f32> loc("second")
    tf_executor.fetch %1#0, %2#0 : tensor<f32>, tensor<f32>
  }
  return %0#1 : tensor<f32>
}
