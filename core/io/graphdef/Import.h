#pragma once

#include "core/io/graphdef/Library.h"
#include "core/support/Result.h"

namespace bs::io {

/// The module that TensorFlow's importer makes of the graph, or of the function `entry` if that is not empty.
Result<OwningOpRef<ModuleOp>> importGraph(const proto::MetaGraphDef &file, const Library &library,
                                          StringRef entry, MLIRContext &context);

} // namespace bs::io
