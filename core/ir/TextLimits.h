#pragma once

#include "core/ir/Mlir.h"

namespace bs {

/// Reports an error if MLIR text is past a limit of ops or nesting. MLIR's parser and printer recurse, and
/// write each alias out in full, so such text must not reach them.
LogicalResult checkTextLimits(StringRef text, StringRef fileName, MLIRContext &context);

/// The length of the string literal that opens `text`.
size_t stringLength(StringRef text);

} // namespace bs
