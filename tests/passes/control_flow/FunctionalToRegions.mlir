// RUN: %batch %s -tf-functional-control-flow-to-regions | FileCheck %s

!f32 = tensor<f32>
!flag = tensor<i1>

// CHECK: "tf.IfRegion"
// CHECK-NEXT: call @same(%arg1)
func.func @main(%p: !flag, %x: !f32) -> !f32 {
  %0 = "tf.If"(%p, %x) {then_branch = @same, else_branch = @same, is_stateless = true} : (!flag, !f32) -> !f32
  return %0 : !f32
}
func.func private @same(%x: !f32) -> !f32 {
  return %x : !f32
}
