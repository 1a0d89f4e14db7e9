// RUN: %batch %s -tf-guarantee-all-funcs-one-use --split-input-file --verify-diagnostics

// CHECK-COUNT-2: func private @callee
func.func @main() {
  call @callee() : () -> ()
  call @callee() : () -> ()
  return
}
func.func private @callee() {
  return
}

// -----

// expected-error @below {{recursive cycle are: @main}}
module {
  func.func @main() {
    call @main() : () -> ()
    call @main() : () -> ()
    return
  }
}
