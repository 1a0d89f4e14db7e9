// RUN: %batch %s -tf-tpu-cluster-formation=launch-form | FileCheck %s

!f32 = tensor<f32>

// The inputs are ordered by `index`, not by their place in the text.
// CHECK: tf_device.replicate([%arg1, %arg0] as %{{.*}}, [%arg0, %arg1] as
// CHECK-NEXT: "tf_device.launch"
// CHECK-NEXT: "tf.Sub"
func @main(%x: !f32, %y: !f32) -> (!f32, !f32) {
  %0 = "tf.TPUReplicatedInput"(%x, %y) {index = 1} : (!f32, !f32) -> !f32
  %1 = "tf.TPUReplicatedInput"(%y, %x) {index = 0} : (!f32, !f32) -> !f32
  "tf.TPUReplicateMetadata"() {_tpu_replicate = "a", device = "device", num_replicas = 2, topology = ""} : () -> ()
  %2 = "tf.Sub"(%0, %1) {_tpu_replicate = "a"} : (!f32, !f32) -> !f32
  %3:2 = "tf.TPUReplicatedOutput"(%2) : (!f32) -> (!f32, !f32)
  return %3#0, %3#1 : !f32, !f32
}
