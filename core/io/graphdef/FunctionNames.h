// TensorFlow's import appends a 0 to the name of each library function. Passes copy these names into
// attributes.

#pragma once

#include "core/io/graphdef/Library.h"
#include "core/ir/Ops.h"

namespace bs::io {

void addImportSuffix(ModuleOp module);

/// Gives the functions that came from `library` their names back.
void dropImportSuffix(ModuleOp module, const Library &library);

} // namespace bs::io
