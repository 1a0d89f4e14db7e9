// RUN: %batch %s -tf-xla-broadcast | FileCheck %s

!vector = tensor<4xf32>

module attributes {tf.devices = ["/job:worker/replica:0/task:0/device:CPU:0", "/job:worker/replica:0/task:0/device:TPU_SYSTEM:0", "/job:worker/replica:0/task:0/device:TPU:0", "/job:worker/replica:0/task:0/device:TPU:1",
    "/job:worker/replica:0/task:0/device:TPU:2", "/job:worker/replica:0/task:0/device:TPU:3"]} {
  // CHECK: %[[ZEROS:.*]] = "tf.Fill"
  // CHECK: tf_device.replicate([%arg0, %[[ZEROS]], %[[ZEROS]], %[[ZEROS]]] as
  // CHECK: "tf.XlaAllReduce"
  func.func @main(%x: !vector) {
    tf_device.replicate {n = 4 : i32} {
      "tf_device.cluster"() ({
        %0 = "tf.Exp"(%x) : (!vector) -> !vector
        tf_device.return
      }) {num_cores_per_replica = 1, topology = "", device_assignment = []} : () -> ()
      tf_device.return
    }
    return
  }
}
