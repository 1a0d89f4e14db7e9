#pragma once

#include "core/passes/Pipeline.h"

namespace bs::passes {

/// How far through the bridge a module is.
struct Stage {
  const char *name = ""; ///< From BS_TR.
  bool hasClusters = true;
  Pipeline remaining = {};
};

/// The stage of a run's last step, from the passes that ran and otherwise from the ops in it.
Stage stageOf(const trace::Run &run);

} // namespace bs::passes
