#include "tests/fuzz/Fuzzer.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  fuzz({data, data + size});
  return 0;
}
