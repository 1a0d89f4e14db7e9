#include "core/trace/Workspace.h"

#include "core/ir/Ops.h"
#include "core/trace/Recorder.h"

namespace bs::trace {

Workspace::Workspace(Threads threads) {
  // Printing a type can intern another, and views print without the mutex.
  context.getAttributeUniquer().disableMultithreading(threads == Threads::One);
  context.getTypeUniquer().disableMultithreading(threads == Threads::One);
  context.printOpOnDiagnostic(false);
  context.allowUnregisteredDialects();
  loadDialects(context);
}

Workspace::~Workspace() = default;

} // namespace bs::trace
