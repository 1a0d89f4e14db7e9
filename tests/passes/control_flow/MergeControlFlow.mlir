// RUN: %batch %s -tf-merge-control-flow | FileCheck %s

!f32 = tensor<f32>
!flag = tensor<i1>

// CHECK: "tf.IfRegion"
// CHECK-NEXT: "tf.Exp"
// CHECK-NEXT: "tf.Sin"
// CHECK-NOT: "tf.IfRegion"
func.func @main(%p: !flag, %x: !f32) -> (!f32, !f32) {
  %0:2 = "tf_device.cluster"() ({
    %1 = "tf.IfRegion"(%p) ({
      %3 = "tf.Exp"(%x) : (!f32) -> !f32
      "tf.Yield"(%3) : (!f32) -> ()
    }, {
      "tf.Yield"(%x) : (!f32) -> ()
    }) {is_stateless = true} : (!flag) -> !f32
    %2 = "tf.IfRegion"(%p) ({
      %3 = "tf.Sin"(%x) : (!f32) -> !f32
      "tf.Yield"(%3) : (!f32) -> ()
    }, {
      "tf.Yield"(%x) : (!f32) -> ()
    }) {is_stateless = true} : (!flag) -> !f32
    tf_device.return %1, %2 : !f32, !f32
  }) : () -> (!f32, !f32)
  return %0#0, %0#1 : !f32, !f32
}
