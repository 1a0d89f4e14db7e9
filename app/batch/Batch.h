#pragma once

#include "app/batch/Arguments.h"

namespace bs::app {

enum ExitStatus : uint8_t { Done = 0, Failed = 1, WrongUsage = 2 };

ExitStatus runBatch(const Arguments &arguments);

} // namespace bs::app
