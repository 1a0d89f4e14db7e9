#pragma once

#include "core/findings/Findings.h"

namespace bs::findings {

/// The JSON that --report writes.
std::string reportAsJson(const trace::Run &run, const Report &report);

} // namespace bs::findings
