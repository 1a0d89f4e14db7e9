#pragma once

// Graphviz is not thread-safe, can abort and has no time limit, so it runs in other processes.

#include <chrono>
#include <optional>
#include <string>

namespace bs::layout {

struct WorkerSettings {
  std::string program; ///< Empty for `bridgescope-layout` beside the running program.
  std::chrono::milliseconds patience{4000};
};

/// Ends the idle workers, and starts later ones with these settings.
void configureWorkers(WorkerSettings settings);

/// Sends a graph on one line, and returns the x of each node. Nothing if the worker dies or takes too long.
std::optional<std::string> askWorker(const std::string &dot);

} // namespace bs::layout
