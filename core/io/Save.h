#pragma once

#include "core/io/MlirWriter.h"
#include "core/support/Result.h"

namespace bs::io {

enum class OutputFormat : uint8_t { MlirText, MlirBytecode, GraphDef, GraphDefText };

/// The format that a file name's suffix stands for, in any letter case; MLIR text for other suffixes.
OutputFormat outputFormatOf(const std::string &path);

/// Replaces a file in one step, so that a crash leaves the old or the new one. "-" is standard output.
Result<> writeFile(const std::string &path, std::string_view bytes);

struct StepFile {
  size_t step;
  std::string path;
};

/// Writes several steps as MLIR text at once, and returns the first failure.
Result<> writeMlirTexts(const trace::Run &run, const std::vector<StepFile> &files,
                        const PrintOptions &options);

/// Writes a step, unless `path` is a SavedModel, a MetaGraph or a log, of which a step would be only a part.
Result<> save(const trace::Run &run, size_t step, const std::string &path, OutputFormat format,
              const PrintOptions &options);

} // namespace bs::io
