#include "core/trace/Workspace.h"

#include "core/ir/Ops.h"
#include "core/trace/Recorder.h"

namespace bs::trace {

Workspace::Workspace() {
  context.printOpOnDiagnostic(false);
  context.allowUnregisteredDialects();
  loadDialects(context);
}

Workspace::~Workspace() = default;

} // namespace bs::trace
