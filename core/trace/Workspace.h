#pragma once

#include "core/ir/Mlir.h"
#include "core/trace/Run.h"

#include <llvm/Support/SourceMgr.h>

#include <mutex>

namespace bs::io {
struct GraphFile;
} // namespace bs::io

namespace bs::trace {

class Recorder;

/// The MLIR context that the runs of one document share. Snapshots point at its attributes and types,
/// which never change, so reading them needs no lock. Creating any needs `mutex`.
class Workspace {
public:
  explicit Workspace(Threads threads);
  ~Workspace();

  /// Runs `work` for the numbers below `count` on several threads, which may rebuild and print snapshots
  /// without `mutex`.
  void readInParallel(size_t count, function_ref<void(size_t)> work);

  MLIRContext context{MLIRContext::Threading::DISABLED};
  std::recursive_mutex mutex;

  /// The module behind the newest step, kept so that running on need not rebuild it.
  std::unique_ptr<Recorder> idleRecorder;

  /// The GraphDef that was read, which holds what the IR has no place for.
  std::shared_ptr<const io::GraphFile> graphFile;

  /// While set, diagnostics also go here, as --verify-diagnostics needs.
  std::function<void(mlir::Diagnostic &)> diagnosticListener;

private:
  void lockInterning(Threads users);

  const Threads threads;
};

} // namespace bs::trace
