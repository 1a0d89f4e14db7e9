#pragma once

#include "app/batch/Batch.h"

namespace bs::app {

/// Writes all that the command line asks for. False if a pass failed, or --check found an error.
Result<bool> writeOutputs(const Arguments &arguments, const trace::Run &run, std::optional<size_t> compared,
                          const PictureWriter &writePicture);

} // namespace bs::app
