#pragma once

// Runs that another program recorded as text.

#include "core/io/Load.h"
#include "core/ir/Mlir.h"

namespace bs::io {

/// One printing of a module, or of one function of it.
struct DumpedModule {
  enum class Moment : uint8_t { BeforePass, AfterPass, BetweenPasses };

  Moment moment = Moment::BetweenPasses;
  std::string pass; ///< Its flag if known, else its class, or the name of the stage.
  bool failed = false;
  bool onFunction = false;
  std::string fileName;
  size_t linesBefore = 0; ///< In the file, before `text`.
  std::string text;
};

/// The modules under the "IR Dump" headers of a text; empty if it has no such header.
std::vector<DumpedModule> splitLog(StringRef text, StringRef fileName);

/// The files beside a dump that know its node names and their Python lines.
struct DumpCompanions {
  std::string graph;
  std::string stackTraces;
};

/// Makes `loaded.run` from the modules of a dump. Errors go to the context's diagnostic handler.
void replayDump(ArrayRef<DumpedModule> modules, const DumpCompanions &companions, const LoadOptions &options,
                Loaded &loaded);

/// Gives the ops of a dump's first module the names that its companions know.
OwningOpRef<ModuleOp> withNodeNames(OwningOpRef<ModuleOp> module, const DumpCompanions &companions,
                                    const std::shared_ptr<trace::Workspace> &workspace);

/// Reads TensorFlow's dump folders of any release, `--mlir-print-ir-tree-dir`, and our `--snapshots`.
void readDumpFolder(const std::string &folder, const LoadOptions &options, Loaded &loaded);

} // namespace bs::io
