// RUN: %batch %s -tf-extract-head-tail-outside-compilation | FileCheck %s

!f32 = tensor<f32>

module attributes {tf.devices = ["/job:worker/replica:0/task:0/device:CPU:0", "/job:worker/replica:0/task:0/device:TPU_SYSTEM:0", "/job:worker/replica:0/task:0/device:TPU:0"]} {
  // CHECK: "tf_device.launch"{{.*}}CPU:0
  // CHECK-NEXT: "tf.Exp"
  // CHECK: "tf_device.cluster"
  // CHECK-NEXT: "tf.Sin"
  // CHECK: "tf_device.launch"{{.*}}CPU:0
  // CHECK-NEXT: "tf.Cos"
  func.func @main(%x: !f32) -> !f32 {
    %0 = "tf_device.cluster"() ({
      %1 = "tf.Exp"(%x) {_xla_outside_compilation = "0"} : (!f32) -> !f32
      %2 = "tf.Sin"(%1) : (!f32) -> !f32
      %3 = "tf.Cos"(%2) {_xla_outside_compilation = "1"} : (!f32) -> !f32
      tf_device.return %3 : !f32
    }) {num_cores_per_replica = 1, topology = "", device_assignment = []} : () -> !f32
    return %0 : !f32
  }
}
