// RUN: %batch %s -tf-annotate-parameter-replication -tf-tpu-annotate-dynamic-shape-inputs -inline \
// RUN:   --split-input-file --verify-diagnostics | FileCheck %s

func.func @cycle() {
  "tf.Unknown"() ({
    // expected-error @below {{uses a value before it is defined}}
    %0 = "tf.Identity"(%0) : (tensor<f32>) -> tensor<f32>
    tf_device.return
  }) : () -> ()
  return
}

// -----

func.func @overflow() {
  // expected-error @below {{more elements than a tensor can hold}}
  %0 = "tf.Const"() {value = dense<2> : tensor<4000000000x4000000000xi32>} : () -> tensor<4000000000x4000000000xi32>
  return
}

// -----

// A function that does not return stays a call.
// CHECK: call @no_return
func.func @caller() {
  call @no_return() : () -> ()
  return
}
func.func private @no_return() {
  "tf.Unknown"() : () -> ()
}

// -----

func.func @no_branch(%index: tensor<i32>) {
  // expected-error @below {{at least 1 branch}}
  "tf.Case"(%index) {branches = [], is_stateless = false} : (tensor<i32>) -> ()
  return
}

// -----

// expected-error @below {{a resource has an alignment that is not between 1 and 4096}}
{-# external_resources: {tool: {blob: "0x0000000001"}} #-}

// -----

// CHECK: func.func @fewer_arguments()
func.func @more_operands(%x: tensor<f32>) {
  tf_device.replicate {n = 2 : i32} {
    "tf_device.cluster_func"(%x) {func = @fewer_arguments} : (tensor<f32>) -> ()
  }
  return
}
func.func @fewer_arguments() attributes {tf._noinline = true} {
  return
}
