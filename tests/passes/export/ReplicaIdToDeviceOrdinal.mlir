// RUN: %batch %s -tf-replica-id-to-device-ordinal | FileCheck %s

!string = tensor<!tf_type.string>

module attributes {tf.devices = ["/job:worker/replica:0/task:0/device:CPU:0", "/job:worker/replica:0/task:0/device:TPU_SYSTEM:0", "/job:worker/replica:0/task:0/device:TPU:0", "/job:worker/replica:0/task:0/device:TPU:1"]} {
  // CHECK: device_ordinal = 1
  func.func @main(%mode: !string) {
    "tf.EnqueueTPUEmbeddingSparseTensorBatch"(%mode) {_xla_replica_id = 1, device_ordinal = -1, table_ids = []} : (!string) -> ()
    return
  }
}
