// RUN: %batch %s -inline --verify-diagnostics

// expected-error @below {{has a region and is of an unknown dialect}}
"other.func"() ({
  "other.return"() : () -> ()
}) : () -> ()
