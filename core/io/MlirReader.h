#pragma once

#include "core/ir/Mlir.h"

namespace bs::io {

/// Reads MLIR text of any era. Errors go to the context's diagnostic handler.
OwningOpRef<ModuleOp> readMlirText(StringRef text, StringRef fileName, MLIRContext &context,
                                   bool isWhole = true);

bool holdsOnlyComments(StringRef text);

} // namespace bs::io
