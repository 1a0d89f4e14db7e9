// RUN: %batch %s -tf-region-control-flow-to-functional | FileCheck %s

!f32 = tensor<f32>
!flag = tensor<i1>

// CHECK-DAG: "tf.If"(%arg0, %arg1)
// CHECK-DAG: func private @{{.*}}_then(%arg0: tensor<f32>)
func.func @main(%p: !flag, %x: !f32) -> !f32 {
  %0 = "tf.IfRegion"(%p) ({
    %1 = "tf.Exp"(%x) : (!f32) -> !f32
    "tf.Yield"(%1) : (!f32) -> ()
  }, {
    "tf.Yield"(%x) : (!f32) -> ()
  }) {is_stateless = true} : (!flag) -> !f32
  return %0 : !f32
}
