#pragma once

#include "core/passes/Pass.h"
#include "core/support/Result.h"

namespace bs::passes {

const PassDefinition *findPass(StringRef name);

/// An MLIR pass for the definition, with these options set.
Result<std::unique_ptr<mlir::Pass>> instantiate(const PassDefinition &definition, StringRef options);

} // namespace bs::passes
