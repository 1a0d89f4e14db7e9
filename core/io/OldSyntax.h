#pragma once

#include "core/support/Result.h"

#include <string_view>

namespace bs::io {

/// Rewrites the MLIR that TensorFlow has printed since 2.4 in today's syntax, keeping each line's number.
std::string upgradeSyntax(std::string_view text);

} // namespace bs::io
