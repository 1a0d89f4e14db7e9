#pragma once

#include "core/support/Result.h"

#include <string_view>

namespace bs::io {

/// Rewrites the MLIR that TensorFlow has printed since 2.4 in today's syntax, keeping each line's number.
std::string upgradeSyntax(std::string_view text);

/// The line on which brackets nest deeper than the limit; 0 if they never do.
/// MLIR's parser recurses, so such text must not reach it.
size_t lineNestedTooDeeply(std::string_view text);

} // namespace bs::io
