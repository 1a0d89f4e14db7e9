#include "core/trace/Workspace.h"

#include "core/ir/Ops.h"
#include "core/trace/Recorder.h"
#include <llvm/Support/ThreadPool.h>

namespace bs::trace {

Workspace::Workspace(Threads threads) : threads(threads) {
  lockInterning(threads);
  context.printOpOnDiagnostic(false);
  context.allowUnregisteredDialects();
  loadDialects(context);
}

Workspace::~Workspace() = default;

void Workspace::lockInterning(Threads users) {
  // Printing a type can intern another, and views print without the mutex.
  context.getAttributeUniquer().disableMultithreading(users == Threads::One);
  context.getTypeUniquer().disableMultithreading(users == Threads::One);
}

void Workspace::readInParallel(size_t count, function_ref<void(size_t)> work) {
  constexpr unsigned mostThreads = 4; // Each holds a whole module.
  const std::scoped_lock lock(mutex);
  if (threads == Threads::One)
    lockInterning(Threads::Several);
  llvm::DefaultThreadPool pool({.ThreadsRequested = mostThreads, .Limit = true});
  for (size_t number = 0; number < count; ++number)
    pool.async(work, number);
  pool.wait();
  if (threads == Threads::One)
    lockInterning(threads);
}

} // namespace bs::trace
