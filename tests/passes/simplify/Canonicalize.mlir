// RUN: %batch %s -canonicalize | FileCheck %s

!i32 = tensor<i32>
!vector = tensor<4xf32>

// CHECK-LABEL: func @folds
// CHECK-NEXT: dense<6>
// CHECK-NEXT: return
func.func @folds() -> !i32 {
  %0 = "tf.Const"() {value = dense<3> : !i32} : () -> !i32
  %1 = "tf.AddV2"(%0, %0) : (!i32, !i32) -> !i32
  return %1 : !i32
}
// CHECK-LABEL: func @fuses
// CHECK-NEXT: "tf.SquaredDifference"(%arg0, %arg1)
func.func @fuses(%x: !vector, %y: !vector) -> !vector {
  %0 = "tf.Sub"(%x, %y) : (!vector, !vector) -> !vector
  %1 = "tf.Square"(%0) : (!vector) -> !vector
  return %1 : !vector
}
// An op with many values is visited after the others, and still simplified.
// CHECK-LABEL: func @wide
// CHECK-NEXT: %[[SUM:.*]] = "tf.Const"() {{.*}}dense<140>
// CHECK-NEXT: return %[[SUM]]
func.func @wide() -> !i32 {
  %one = "tf.Const"() {value = dense<1> : !i32} : () -> !i32
  %0 = "tf.AddV2"(%one, %one) : (!i32, !i32) -> !i32
  %1 = "tf.AddN"(%0, %0, %0, %0, %0, %0, %0, %0, %0, %0, %0, %0, %0, %0,
    %0, %0, %0, %0, %0, %0, %0, %0, %0, %0, %0, %0, %0, %0,
    %0, %0, %0, %0, %0, %0, %0, %0, %0, %0, %0, %0, %0, %0,
    %0, %0, %0, %0, %0, %0, %0, %0, %0, %0, %0, %0, %0, %0,
    %0, %0, %0, %0, %0, %0, %0, %0, %0, %0, %0, %0, %0, %0) : (
    !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32,
    !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32,
    !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32,
    !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32,
    !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32, !i32) -> !i32
  return %1 : !i32
}
// CHECK-LABEL: func @dead_blocks
// CHECK-NOT: tf.Neg
// CHECK-NOT: tf.Abs
// CHECK: return %arg0
// CHECK-NOT: tf.Abs
func.func @dead_blocks(%x: !i32, %again: i1) -> !i32 {
  cf.br ^loop(%x : !i32)
^loop(%unused: !i32):
  %0 = "tf.Neg"(%unused) : (!i32) -> !i32
  cf.cond_br %again, ^loop(%0 : !i32), ^end
^end:
  return %x : !i32
^unreached:
  %1 = "tf.Abs"(%x) : (!i32) -> !i32
  return %1 : !i32
}
