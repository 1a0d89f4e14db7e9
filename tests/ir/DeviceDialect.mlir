// RUN: %batch %s --pass-pipeline='builtin.module()' --split-input-file --verify-diagnostics | FileCheck %s

// Packed inputs move behind the replicated ones.
// CHECK-LABEL: func @packed_first
// CHECK: tf_device.replicate([%arg0, %arg1] as %[[X:.*]]: tensor<4xf32>, %arg2 as %[[W:.*]]: tensor<f32>) {n = 2 : i32}
// CHECK: "tf.Mul"(%[[X]], %[[W]])
func.func @packed_first(%a: tensor<4xf32>, %b: tensor<4xf32>, %w: tensor<f32>) {
  %r:2 = tf_device.replicate(%w as %shared: tensor<f32>, [%a, %b] as %x: tensor<4xf32>) {n = 2 : i32} {
    %y = "tf.Mul"(%x, %shared) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    tf_device.return %y : tensor<4xf32>
  }
  return
}

// -----

func.func @too_few_operands(%a: tensor<f32>) {
  // expected-error@+1 {{expects number of operands for replicated input 0 to be 'n' (4), got 2}}
  tf_device.replicate([%a, %a] as %x: tensor<f32>) {n = 4 : i32} {
  }
  return
}

// -----

func.func @launch_returns_too_little() -> tensor<f32> {
  // expected-error@+1 {{has 1 results, but its body returns 0}}
  %0 = "tf_device.launch"() <{device = "CPU"}> ({
    tf_device.return
  }) : () -> tensor<f32>
  return %0 : tensor<f32>
}
