// Whether a graph will run on its TPU, and what to change.

#pragma once

#include "core/edit/Edit.h"
#include "core/support/Message.h"
#include "core/trace/History.h"

namespace bs::findings {

struct Finding {
  const char *kind = "";
  trace::Severity severity = trace::Severity::Error;
  Message cause;
  Message fix = {};
  bool isPrediction = false;           ///< It is about what XLA will do after the bridge.
  std::optional<edit::Edit> edit = {}; ///< The fix, as an edit of step `step`.
  size_t step = 0;
  trace::OpId op = 0;
  std::vector<trace::OpId> related = {};
  std::string node = {};
  std::string place = {}; ///< "file:line:column".
};

struct Cluster {
  std::string name;
  int64_t replicas = 1;
  int64_t coresPerReplica = 1;
  bool isSoft = false;
};

struct Report {
  std::vector<Cluster> clusters;
  size_t hostOps = 0;
  bool isComplete = false;       ///< False for the stand-in that is shown while the run goes on.
  std::vector<Finding> findings; ///< The most severe come first.

  size_t count(trace::Severity severity) const;
  Message verdict() const;
};

/// Checks the run's input, or its last edited step, and adds the errors and warnings of its passes.
Report examine(const trace::Run &run);

const char *nameOf(trace::Severity severity);

} // namespace bs::findings
