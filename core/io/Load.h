#pragma once

#include "core/support/Result.h"
#include "core/trace/Run.h"

namespace bs::io {

struct Source {
  std::string name; ///< The path, which messages and locations show.
  std::string bytes;
};

/// Reads a file, or standard input for "-".
Result<Source> readSource(const std::string &path);

struct Loaded {
  trace::Run run; ///< Without steps if the input could not be read.
  std::vector<trace::Diagnostic> diagnostics;
};

/// Makes the input step of a run. The content decides the format.
Loaded load(const std::shared_ptr<trace::Workspace> &workspace, const Source &source);

} // namespace bs::io
