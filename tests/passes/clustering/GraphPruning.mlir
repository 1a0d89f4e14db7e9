// RUN: %batch %s -tf-executor-graph-pruning | FileCheck %s

!f32 = tensor<f32>

// CHECK-NOT: "tf.Exp"
// CHECK: "tf.Sin"
// CHECK: "tf.Cos"
func.func @function(%x: !f32) -> !f32 {
  %0 = tf_executor.graph {
    %unused:2 = tf_executor.island wraps "tf.Exp"(%x) : (!f32) -> !f32
    %waited:2 = tf_executor.island wraps "tf.Sin"(%x) : (!f32) -> !f32
    %1:2 = tf_executor.island(%waited#1) wraps "tf.Cos"(%x) : (!f32) -> !f32
    tf_executor.fetch %1#0 : !f32
  }
  return %0 : !f32
}

// Only the edge back keeps the first loop's body, and nothing keeps the second loop.
// CHECK-LABEL: func @loops
// CHECK: "tf.Sin"
// CHECK-NEXT: NextIteration.Sink
// CHECK-NEXT: tf_executor.fetch
func.func @loops(%x: !f32) -> !f32 {
  %0 = tf_executor.graph {
    %back:3 = tf_executor.NextIteration.Source : !f32
    %m:3 = tf_executor.Merge %x, %back#0 : !f32
    %next:2 = tf_executor.island wraps "tf.Sin"(%m#0) : (!f32) -> !f32
    tf_executor.NextIteration.Sink[%back#1] %next#0 : !f32
    %idle:3 = tf_executor.NextIteration.Source : !f32
    %n:3 = tf_executor.Merge %next#0, %idle#0 : !f32
    tf_executor.NextIteration.Sink[%idle#1] %n#0 : !f32
    tf_executor.fetch %m#0 : !f32
  }
  return %0 : !f32
}
