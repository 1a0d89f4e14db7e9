// RUN: %batch %s -tf-tpu-colocate-splits | FileCheck %s

!i32 = tensor<i32>
!unranked = tensor<*xf32>

// CHECK: "tf.Split"{{.*}}_class = ["loc:@source"]
func.func @main(%axis: !i32, %v: tensor<!tf_type.resource>) {
  tf_executor.graph {
    %0:2 = tf_executor.island wraps "tf.IteratorGetNext"(%v) {_class = ["loc:@source"]} : (tensor<!tf_type.resource>) -> !unranked
    %1:3 = tf_executor.island wraps "tf.Split"(%axis, %0#0) {num_split = 2 : i32} : (!i32, !unranked) -> (!unranked, !unranked)
    tf_executor.fetch
  }
  return
}
