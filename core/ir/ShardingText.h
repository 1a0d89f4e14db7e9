#pragma once

#include "core/ir/Sharding.h"

namespace bs {

/// Reads the HLO syntax alone. Sharding::parse also reads bytes, and checks the result.
Result<Sharding> parseShardingText(std::string_view text);

} // namespace bs
