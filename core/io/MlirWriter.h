#pragma once

#include "core/trace/Run.h"

#include <optional>

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace bs::io {

/// `tf-opt`'s --mlir-print-* options.
struct PrintOptions {
  bool generic = false;
  bool locations = false;
  bool localScope = false;
  std::optional<int64_t> elideAbove; ///< Constants with more elements are left out.
};

/// The caller holds the workspace's mutex, or reads in parallel.
void printMlirText(llvm::raw_ostream &stream, const trace::Run &run, size_t step,
                   const PrintOptions &options);
std::string toMlirText(const trace::Run &run, size_t step, const PrintOptions &options = {});

} // namespace bs::io
