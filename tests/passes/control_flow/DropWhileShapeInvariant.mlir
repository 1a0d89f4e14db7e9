// RUN: %batch %s -tf-drop-while-shape-invariant-in-device-cluster | FileCheck %s

!flag = tensor<i1>

// RUN: %batch %s -tf-drop-while-shape-invariant | FileCheck %s --check-prefix=ALL
// CHECK: shape_invariant
// CHECK: "tf_device.cluster"
// CHECK-NOT: shape_invariant
// ALL: "tf.While"
// ALL-NOT: shape_invariant
func.func @main(%p: !flag) {
  %0 = "tf.While"(%p) {cond = @same, body = @same, is_stateless = false, shape_invariant} : (!flag) -> !flag
  "tf_device.cluster"() ({
    %1 = "tf.While"(%p) {cond = @same, body = @same, is_stateless = false, shape_invariant} : (!flag) -> !flag
    tf_device.return
  }) : () -> ()
  return
}
func.func private @same(%p: !flag) -> !flag {
  return %p : !flag
}
