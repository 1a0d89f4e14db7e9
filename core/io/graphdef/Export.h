#pragma once

#include "core/support/Result.h"
#include "core/trace/Run.h"

namespace bs::io {

/// A step as a GraphDef, binary or text. Only a module in the executor dialect can be one.
Result<std::string> toGraphDef(const trace::Run &run, size_t step, bool asText);

} // namespace bs::io
