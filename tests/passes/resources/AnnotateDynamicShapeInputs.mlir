// RUN: %batch %s -tf-tpu-annotate-dynamic-shape-inputs | FileCheck %s

!vector = tensor<4xf32>

// CHECK-NOT: TPUAnnotateTensorsWithDynamicShape
// CHECK: "tf_device.cluster_func"(%arg0){{.*}}_dynamic_arg_index = [0 : i32]
// CHECK: func private @same(%arg0: tensor<?xf32, #mhlo.type_extensions<bounds = [4]>>
func.func @main(%x: !vector) {
  %0 = "tf.TPUAnnotateTensorsWithDynamicShape"(%x) : (!vector) -> !vector
  "tf_device.cluster_func"(%0) {func = @same} : (!vector) -> ()
  return
}
func.func private @same(%x: !vector) {
  return
}
