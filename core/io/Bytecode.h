#pragma once

#include "core/ir/Mlir.h"
#include "core/support/Result.h"

namespace bs::io {

inline bool isBytecode(StringRef bytes) {
  return bytes.starts_with("ML\xEFR");
}

/// MLIR's reader trusts its input, and crashes on a damaged file. So it runs in a child process.
Result<std::string> bytecodeAsText(StringRef bytes, StringRef fileName, MLIRContext &context);

} // namespace bs::io
