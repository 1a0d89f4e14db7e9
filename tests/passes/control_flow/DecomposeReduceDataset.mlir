// RUN: %batch %s -tf-decompose-reduce-dataset | FileCheck %s

!f32 = tensor<f32>

// CHECK: "tf.MakeIterator"
// CHECK: "tf.WhileRegion"
// CHECK: "tf.IteratorGetNextAsOptional"
// CHECK: call @add({{.*}}_xla_compile_device_type = "TPU"
func.func @main(%data: tensor<!tf_type.variant>, %x: !f32) -> !f32 {
  %0 = "tf.ReduceDataset"(%data, %x) {Targuments = [], Tstate = [f32], f = @add, output_shapes = [#tf_type.shape<>],
      output_types = [f32], _xla_compile_device_type = "TPU"} : (tensor<!tf_type.variant>, !f32) -> !f32
  return %0 : !f32
}
func.func private @add(%sum: !f32, %x: !f32) -> !f32 {
  %0 = "tf.AddV2"(%sum, %x) : (!f32, !f32) -> !f32
  return %0 : !f32
}
