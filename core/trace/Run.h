#pragma once

// A run of passes, as plain values. It is immutable, so any thread may read it.

#include "core/support/Message.h"
#include "core/trace/Decision.h"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace bs::trace {

/// An op's identity, which it keeps from step to step. 0 is no op.
using OpId = uint32_t;

class Workspace;
struct Snapshot;

/// How many threads will use a workspace and its runs. One needs no locks.
enum class Threads : uint8_t { One, Several };

enum class Severity : uint8_t { Note, Warning, Error };

/// A sentence about a place in the graph.
struct Remark {
  std::string text;
  OpId op = 0;
  std::string place = {}; ///< "file:line:column", if the location has one.
  std::string node = {};  ///< The name of the user's graph node, if known.
};

struct Diagnostic {
  Severity severity = Severity::Error;
  Remark remark;
  std::vector<Remark> notes = {}; ///< The other ops involved.

  /// The lines that a compiler would print.
  std::string toText() const;
};

struct Reason {
  OpId op = 0;
  Decision decision = Decision::Other;
  Message message;
  OpId cause = 0;
};

struct Step {
  std::string name;    ///< The pass, or "input".
  std::string options; ///< As in `pass{options}`.
  double seconds = 0;
  bool changed = false;
  bool failed = false;    ///< The snapshot is then that of the step before.
  bool edited = false;    ///< The user changed the module after the pass.
  std::string unreadText; ///< For a step of a dump whose IR does not parse; its snapshot is the one before.
  std::vector<Diagnostic> diagnostics;
  std::vector<Reason> reasons;
  std::shared_ptr<const Snapshot> snapshot;
};

struct Run {
  std::shared_ptr<Workspace> workspace;
  std::vector<std::shared_ptr<const Step>> steps; ///< Step 0 is the input.

  const Step &step(size_t index) const { return *steps[index]; }
  size_t lastStep() const { return steps.size() - 1; }
  bool failed() const { return !steps.empty() && steps.back()->failed; }

  /// The same run, ending at `index`.
  Run upTo(size_t index) const {
    return {workspace, {steps.begin(), steps.begin() + static_cast<ptrdiff_t>(index) + 1}};
  }
};

} // namespace bs::trace
