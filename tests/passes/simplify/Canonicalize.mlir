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
