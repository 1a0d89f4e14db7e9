#pragma once

#include "core/ir/Mlir.h"
#include "core/trace/Run.h"

namespace bs::trace {

class Recorder;

/// While it lives, turns the context's diagnostics into plain values.
class DiagnosticCollector {
public:
  DiagnosticCollector(Workspace &workspace, std::vector<Diagnostic> &into,
                      const Recorder *recorder = nullptr);

private:
  ScopedDiagnosticHandler handler;
};

/// The line of source or of MLIR text that a location names, as "file:line:column"; else empty.
std::string placeOf(Location loc);

} // namespace bs::trace
