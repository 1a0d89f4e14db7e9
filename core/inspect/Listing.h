#pragma once

#include "core/trace/Run.h"

#include <string_view>

namespace bs::inspect {

/// A step's IR as lines, each with the op that starts on it.
struct Listing {
  std::string text;
  std::vector<uint32_t> starts; ///< Of each line, and then the end of the text.
  std::vector<trace::OpId> ops; ///< By line; 0 where none starts.

  std::string_view line(size_t index) const {
    return std::string_view(text).substr(starts[index], starts[index + 1] - starts[index] - 1);
  }
};

/// Large constants are left out. The module in a compile op follows as plain IR.
Listing listingOf(const trace::Run &run, size_t step);

} // namespace bs::inspect
