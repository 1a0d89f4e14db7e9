// RUN: %batch %s -tf-executor-tpu-v1-island-coarsening | FileCheck %s

!f32 = tensor<f32>

// RUN: %batch %s -tf-executor-tpu-v1-island-coarsening -tf-executor-tpu-v1-island-outlining -o %t.mlir
// RUN: FileCheck %s --check-prefix=OUTLINED < %t.mlir
// RUN: %batch %t.mlir -tf-executor-tpu-v1-island-inlining | FileCheck %s
// CHECK: tf_executor.island {
// CHECK-NEXT: "tf.TPUReplicateMetadata"
// CHECK-NEXT: "tf.Exp"
// CHECK: tf_executor.island wraps "tf.Sin"
// CHECK-NOT: module
// OUTLINED: "tf.PartitionedCall"{{.*}}@_tpu_v1_compat_outlined::
// OUTLINED: module @_tpu_v1_compat_outlined
// OUTLINED: "tf.Exp"
func.func @main(%x: !f32) -> !f32 {
  %0 = tf_executor.graph {
    %meta = tf_executor.island wraps "tf.TPUReplicateMetadata"() {_replication_info = "a", _xla_compile_device_type = "TPU", num_replicas = 1} : () -> ()
    %1:2 = tf_executor.island wraps "tf.Exp"(%x) {_replication_info = "a", _xla_compile_device_type = "TPU"} : (!f32) -> !f32
    %2:2 = tf_executor.island wraps "tf.Sin"(%1#0) : (!f32) -> !f32
    tf_executor.fetch %2#0 : !f32
  }
  return %0 : !f32
}
