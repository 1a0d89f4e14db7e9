// RUN: %batch %s -inline | FileCheck %s

!f32 = tensor<f32>

// CHECK: func @main
// CHECK-NEXT: "tf.Exp"(%arg0)
// CHECK-NOT: @callee
func.func @main(%x: !f32) -> !f32 {
  %0 = "tf.PartitionedCall"(%x) {f = @callee, config = "", config_proto = "", executor_type = ""} : (!f32) -> !f32
  return %0 : !f32
}
func.func private @callee(%x: !f32) -> !f32 {
  %0 = "tf.Exp"(%x) : (!f32) -> !f32
  return %0 : !f32
}
