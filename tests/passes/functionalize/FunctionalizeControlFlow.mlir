// RUN: %batch %s -tf-functionalize-control-flow --split-input-file --verify-diagnostics | FileCheck %s

// Two Merges of one conditional make one If, and what only a side needs moves into its function.
// CHECK-LABEL: func.func @conditional
// CHECK-NOT: Switch
// CHECK: %[[IF:[a-z_0-9]*]]:2, {{.*}} "tf.If"(%arg0, %arg1) {_tpu_replicate = "a", else_branch = @[[ELSE:.*]], is_stateless = true, then_branch = @[[THEN:.*]]} :
// CHECK-NEXT: "tf.Abs"(%[[IF]]#0)
// CHECK: func.func private @[[ELSE]]
// CHECK: tf_executor.fetch %arg0, %arg0
// CHECK: func.func private @[[THEN]]
// CHECK: %[[NEG:[a-z_0-9]*]], {{.*}} "tf.Neg"(%arg0) :
// CHECK-NEXT: tf_executor.fetch %[[NEG]], %arg0
!f32 = tensor<f32>
func.func @conditional(%p: tensor<i1>, %x: !f32) -> (!f32, !f32) {
  %0:2 = tf_executor.graph {
    %s:3 = tf_executor.Switch %x, %p : !f32 {_tpu_replicate = "a"}
    %n:2 = tf_executor.island wraps "tf.Neg"(%s#1) {_tpu_replicate = "a"} : (!f32) -> !f32
    %m:3 = tf_executor.Merge %s#0, %n#0 : !f32 {_tpu_replicate = "a"}
    %a:2 = tf_executor.island wraps "tf.Abs"(%m#0) {_tpu_replicate = "a"} : (!f32) -> !f32
    %k:3 = tf_executor.Merge %s#1, %s#0 : !f32 {_tpu_replicate = "a"}
    tf_executor.fetch %a#0, %k#0 : !f32, !f32
  }
  return %0#0, %0#1 : !f32, !f32
}

// -----

// A conditional in a loop, with a value that the loop does not change.
// CHECK-LABEL: func.func @loop
// CHECK-NOT: Enter
// CHECK: "tf.While"(%arg0, %arg1) {_tpu_replicate = "a", body = @[[BODY:.*]], cond = @[[COND:.*]], is_stateless = true
// CHECK: func.func private @[[COND]]
// CHECK: "tf.Less"(%arg0, %arg1)
// CHECK: func.func private @[[BODY]]
// CHECK: %[[NEXT:[a-z_0-9]*]], {{.*}} "tf.If"
// CHECK-NEXT: tf_executor.fetch %[[NEXT]], %arg1
!f32 = tensor<f32>
func.func @loop(%x: !f32, %limit: !f32) -> !f32 {
  %0 = tf_executor.graph {
    %back:3 = tf_executor.NextIteration.Source : !f32
    %e:2 = tf_executor.Enter %x frame "f" : !f32 {_tpu_replicate = "a"}
    %l:2 = tf_executor.Enter %limit frame "f" constant : !f32 {_tpu_replicate = "a"}
    %m:3 = tf_executor.Merge %e#0, %back#0 : !f32 {_tpu_replicate = "a"}
    %t:2 = tf_executor.island wraps "tf.Less"(%m#0, %l#0) : (!f32, !f32) -> tensor<i1>
    %c:2 = tf_executor.LoopCond %t#0 : tensor<i1> {_tpu_replicate = "a"}
    %s:3 = tf_executor.Switch %m#0, %c#0 : !f32 {_tpu_replicate = "a"}
    %out:2 = tf_executor.Exit %s#0 : !f32
    %odd:2 = tf_executor.island wraps "tf.IsNan"(%s#1) : (!f32) -> tensor<i1>
    %i:3 = tf_executor.Switch %s#1, %odd#0 : !f32
    %n:2 = tf_executor.island wraps "tf.Exp"(%i#0) : (!f32) -> !f32
    %j:3 = tf_executor.Merge %n#0, %i#1 : !f32
    tf_executor.NextIteration.Sink[%back#1] %j#0 : !f32
    tf_executor.fetch %out#0 : !f32
  }
  return %0 : !f32
}

// -----

// A second If on the same predicate waits for an effect of the first, and does not repeat it.
// CHECK-LABEL: func.func @twice
// CHECK-COUNT-2: "tf.If"
// CHECK: "tf.Effect"
// CHECK-NOT: "tf.Effect"
!f32 = tensor<f32>
func.func @twice(%p: tensor<i1>, %x: !f32) -> !f32 {
  %0 = tf_executor.graph {
    %s:3 = tf_executor.Switch %x, %p : !f32 {_tpu_replicate = "a"}
    %e = tf_executor.island wraps "tf.Effect"(%s#1) : (!f32) -> ()
    %n:2 = tf_executor.island(%e) wraps "tf.Neg"(%s#1) : (!f32) -> !f32
    %m:3 = tf_executor.Merge %s#0, %n#0 : !f32
    %t:3 = tf_executor.Switch %m#0, %p : !f32 {_tpu_replicate = "a"}
    %a:2 = tf_executor.island(%e) wraps "tf.Abs"(%t#1) : (!f32) -> !f32
    %k:3 = tf_executor.Merge %t#0, %a#0 : !f32
    tf_executor.fetch %k#0 : !f32
  }
  return %0 : !f32
}

// -----

// CHECK-LABEL: func.func @outside_a_cluster
// CHECK: tf_executor.Switch
func.func @outside_a_cluster(%p: tensor<i1>) -> tensor<i1> {
  %0 = tf_executor.graph {
    %s:3 = tf_executor.Switch %p, %p : tensor<i1>
    tf_executor.fetch %s#0 : tensor<i1>
  }
  return %0 : tensor<i1>
}

// -----

func.func @no_merge(%p: tensor<i1>) -> tensor<i1> {
  %0 = tf_executor.graph {
    %s:3 = tf_executor.Switch %p, %p : tensor<i1> {_tpu_replicate = "a"}
    // expected-error @below {{leaves its side without a Merge}}
    tf_executor.fetch %s#0 : tensor<i1>
  }
  return %0 : tensor<i1>
}
