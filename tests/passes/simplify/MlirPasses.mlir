// RUN: %batch %s -cse -symbol-dce | FileCheck %s

!f32 = tensor<f32>

// CHECK-NOT: @unused
func.func private @unused() {
  return
}
// CHECK: %[[ONCE:.*]] = "tf.Exp"
// CHECK-NEXT: return %[[ONCE]], %[[ONCE]]
func.func @main(%x: !f32) -> (!f32, !f32) {
  %0 = "tf.Exp"(%x) : (!f32) -> !f32
  %1 = "tf.Exp"(%x) : (!f32) -> !f32
  return %0, %1 : !f32, !f32
}
