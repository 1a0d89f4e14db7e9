#pragma once

#include "core/inspect/Table.h"

namespace bs::inspect {

/// What one core of one replica runs.
struct CoreUse {
  int cluster = 0;
  int replica = 0;
  int core = 0;
  int host = 0;
  int ordinal = 0; ///< Among its host's TPUs.
  std::string device;
  size_t arguments = 0;
  int64_t bytes = 0;
  graph::Key key = 0;
};

/// Empty before the rewrite has made execute ops.
std::vector<CoreUse> coresOf(const graph::StepGraph &graph);

/// A row for each core of each run of equal replicas. A replica that differs from the first stands out.
Table tableOf(const std::vector<CoreUse> &uses, int64_t bytesPerCore);

/// The nodes that run on a core, or carry data to or from it.
std::vector<graph::Key> routeOfCore(const graph::StepGraph &graph, int core, graph::Key through = 0);

} // namespace bs::inspect
