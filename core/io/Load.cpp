#include "core/io/Load.h"

#include "core/io/Devices.h"
#include "core/io/ModuleReader.h"
#include "core/io/dumps/Dump.h"
#include "core/support/Limits.h"
#include "core/trace/Diagnostics.h"
#include "core/trace/Recorder.h"
#include "core/trace/Workspace.h"

#include <llvm/Support/FileSystem.h>

namespace bs::io {
namespace {

namespace fs = llvm::sys::fs;

/// Runs `read` with the workspace locked and its errors collected.
Loaded collecting(const std::shared_ptr<trace::Workspace> &workspace, function_ref<void(Loaded &)> read) {
  const std::scoped_lock lock(workspace->mutex);
  Loaded loaded{{workspace, {}}};
  {
    const trace::DiagnosticCollector collector(*workspace, loaded.diagnostics);
    read(loaded);
  }
  return loaded;
}

bool isWithinOpLimit(ModuleOp module, StringRef fileName) {
  int64_t count = 0;
  // An op in an island comes with the island and its terminator.
  module.walk([&](Operation *op) {
    count += op->getNumRegions() == 0 && !op->mightHaveTrait<OpTrait::IsTerminator>();
  });
  if (count > limits::ops)
    emitFileError(*module.getContext(), fileName) << limits::tooManyOps();
  return count <= limits::ops;
}

void recordInput(StringRef bytes, const std::string &name, const LoadOptions &options, Loaded &loaded) {
  const auto start = std::chrono::steady_clock::now();
  OwningOpRef<ModuleOp> module = readModule(bytes, name, options, loaded);
  if (!module || !isWithinOpLimit(*module, name))
    return;
  const bool isMlir = loaded.format == Format::MlirText || loaded.format == Format::MlirBytecode;
  if (const Result<> set =
          provideDevices(*module, options.devices, options.implyDevices || !isMlir, loaded.notices);
      !set) {
    emitFileError(*module->getContext(), name) << set.failure().message;
    return;
  }
  if (options.implyDevices)
    provideVersion(*module, loaded.notices);
  auto recorder = std::make_unique<trace::Recorder>(std::move(module));
  trace::Step input;
  input.name = "input";
  loaded.run.steps.push_back(recorder->finishStep(std::move(input), start));
  loaded.run.workspace->idleRecorder = std::move(recorder);
}

} // namespace

const char *nameOf(Format format) {
  constexpr std::array names = {
      BS_TR("core", "MLIR text"),    BS_TR("core", "MLIR bytecode"), "GraphDef", "MetaGraph", "SavedModel",
      BS_TR("core", "Dump of a run")};
  return names[static_cast<size_t>(format)];
}

Result<Source> readSource(const std::string &path) {
  const auto refusal = [&](const Twine &cause) {
    return Failure{("cannot read '" + path + "': " + cause).str()};
  };
  llvm::Expected<fs::file_t> file = path == "-" ? fs::getStdinHandle() : fs::openNativeFileForRead(path);
  if (!file)
    return refusal(toString(file.takeError()));
  const auto close = [](fs::file_t *opened) { std::ignore = fs::closeFile(*opened); };
  const std::unique_ptr<fs::file_t, decltype(close)> closer(path == "-" ? nullptr : &*file, close);
  Source source{path == "-" ? "<stdin>" : path, {}};
  fs::file_status status;
  uint64_t size = fs::status(*file, status) ? 0 : status.getSize();
  // Pipes and devices have no size, and some have no end.
  for (size_t filled = 0; size <= limits::fileBytes; size = std::max<uint64_t>(size, filled)) {
    if (filled == source.bytes.size())
      source.bytes.resize(
          std::clamp<uint64_t>(std::max<uint64_t>(size + 1, 2 * filled), 4096, limits::fileBytes + 1));
    llvm::Expected<size_t> count =
        fs::readNativeFile(*file, {source.bytes.data() + filled, source.bytes.size() - filled});
    if (!count)
      return refusal(toString(count.takeError()));
    filled += *count;
    if (*count == 0) {
      source.bytes.resize(filled);
      return source;
    }
  }
  return refusal("it is larger than the limit of " + Twine(limits::fileBytes >> 20) + " MiB");
}

Loaded load(const std::shared_ptr<trace::Workspace> &workspace, const Source &source,
            const LoadOptions &options) {
  return collecting(workspace, [&](Loaded &loaded) {
    std::string storage;
    const StringRef bytes = decoded(source.bytes, storage);
    if (const std::vector<DumpedModule> log = splitLog(bytes, source.name); log.size() > 1)
      replayDump(log, {}, options, loaded);
    else
      recordInput(bytes, source.name, options, loaded);
  });
}

Loaded open(const std::shared_ptr<trace::Workspace> &workspace, const std::string &path,
            const LoadOptions &options) {
  if (fs::is_directory(path)) {
    for (const char *name : {"/saved_model.pb", "/saved_model.pbtxt", "/saved_model.cpb", "/graph.pbtxt"})
      if (fs::is_regular_file(path + name))
        return open(workspace, path + name, options);
    return collecting(workspace, [&](Loaded &loaded) { readDumpFolder(path, options, loaded); });
  }
  const Result<Source> source = readSource(path);
  if (!source)
    return {{workspace, {}}, {{trace::Severity::Error, {source.failure().message}}}};
  return load(workspace, *source, options);
}

} // namespace bs::io
