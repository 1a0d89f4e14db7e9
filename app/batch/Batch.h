#pragma once

#include "app/batch/Arguments.h"

namespace bs::app {

enum ExitStatus : uint8_t { Done = 0, Failed = 1, WrongUsage = 2 };

/// Draws `step`, beside `compared` if there is one, into a file.
using PictureWriter = std::function<Result<>(const trace::Run &, size_t step, std::optional<size_t> compared,
                                             const std::string &path)>;

/// Whether the command draws pictures, which need Qt.
bool needsPictures(const Arguments &arguments);

ExitStatus runBatch(const Arguments &arguments, const PictureWriter &writePicture = {});

} // namespace bs::app
