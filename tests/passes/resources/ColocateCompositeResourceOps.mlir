// RUN: %batch %s -tf-tpu-colocate-composite-resource-ops | FileCheck %s

!f32 = tensor<f32>
!variable = tensor<!tf_type.resource<tensor<f32>>>
!key = tensor<3x!tf_type.string>

// CHECK: "tf_device.launch"{{.*}}TPU_REPLICATED_CORE_0
// CHECK-NEXT: "tf.ReadVariableOp"
func.func @main(%v: !variable, %program: !key) {
  tf_device.replicate(%v as %packed: !variable) {n = 2 : i32, devices = {TPU_REPLICATED_CORE_0 = ["/job:worker/replica:0/task:0/device:TPU:0", "/job:worker/replica:0/task:0/device:TPU:1"]}} {
    %0 = "tf.ReadVariableOp"(%packed) : (!variable) -> !f32
    "tf_device.launch"() ({
      "tf.TPUExecute"(%0, %program) : (!f32, !key) -> ()
      tf_device.return
    }) {device = "TPU_REPLICATED_CORE_0"} : () -> ()
    tf_device.return
  }
  return
}
