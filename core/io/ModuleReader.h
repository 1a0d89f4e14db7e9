#pragma once

#include "core/io/Load.h"
#include "core/ir/Mlir.h"

namespace bs::io {

/// Reads the one module that `options` picks from a file, and notes in `loaded` what the file is.
/// Errors go to the context's diagnostic handler. `bytes` come from `decoded`.
OwningOpRef<ModuleOp> readModule(StringRef bytes, StringRef fileName, const LoadOptions &options,
                                 Loaded &loaded);

/// The bytes without a byte order mark, in UTF-8 if the mark says UTF-16, and with line feeds if they have
/// none. The result points into `bytes` or `storage`.
StringRef decoded(StringRef bytes, std::string &storage);

/// Starts an error about a file as a whole.
InFlightDiagnostic emitFileError(MLIRContext &context, StringRef fileName);

/// The entry that `wanted` names; null, after an error that lists the entries, if there is none.
const Entry *findEntry(ArrayRef<Entry> entries, StringRef wanted, StringRef fileName, MLIRContext &context);

} // namespace bs::io
