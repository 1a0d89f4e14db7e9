// RUN: %batch %s -tf-embedding-program-key | FileCheck %s

!string = tensor<!tf_type.string>
!key = tensor<3x!tf_type.string>

// CHECK: %[[COMPILED:.*]]:2 = "tf_device.launch"
// CHECK: "tf.Prepare"(%[[COMPILED]]#1)
func.func @main() {
  %none = "tf.Const"() {value = dense<""> : !key} : () -> !key
  "tf.Prepare"(%none) {mini_batch_splits = ""} : (!key) -> ()
  %0:2 = "tf_device.launch"() ({
    %1:2 = "tf._TPUCompileMlir"() {metadata = "", mlir_module = ""} : () -> (!string, !key)
    tf_device.return %1#0, %1#1 : !string, !key
  }) {device = "/job:worker/replica:0/task:0/device:CPU:0"} : () -> (!string, !key)
  return
}
