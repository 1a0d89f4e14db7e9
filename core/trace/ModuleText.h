#pragma once

#include "core/ir/Mlir.h"

namespace bs::trace {

/// Parses and verifies today's MLIR syntax. Errors go to the context's diagnostic handler. Text that is not
/// a whole module may refer to functions that it does not hold.
OwningOpRef<ModuleOp> parseModule(const std::string &text, StringRef fileName, MLIRContext &context,
                                  bool isWhole = true);

/// The text that TensorFlow expects in `mlir_module`.
std::string printForEmbedding(ModuleOp module, size_t expectedOps = 0);

/// The string attribute in which `op` holds a module, or null.
StringAttr embeddedTextOf(Operation *op);

} // namespace bs::trace
