// Other dialects may have cycles, and open for viewing.
// RUN: %batch %s --until 0 | FileCheck %s
// RUN: %batch %s -inline --verify-diagnostics

// CHECK: %0 = "other.op"(%0)
// expected-error @below {{has a region and is of an unknown dialect}}
"other.graph"() ({
  %0 = "other.op"(%0) : (i32) -> i32
}) : () -> ()
