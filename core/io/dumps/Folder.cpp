#include "core/io/ModuleReader.h"
#include "core/io/dumps/Dump.h"
#include "core/trace/Workspace.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>

#include <map>

namespace bs::io {
namespace {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

struct DumpFile {
  std::string path;
  std::string suffix;
  std::string tag; ///< What follows the number in the name.
  SmallVector<uint64_t, 2> numbers = {};
  llvm::sys::TimePoint<> time = {};
  bool isSnapshot = false; ///< Named after the pass whose result it holds.
};

/// The files of each function that was dumped, in order.
using Series = std::map<std::string, std::vector<DumpFile>>;

constexpr StringLiteral numberedSeries = "passes";
constexpr StringLiteral otherSeries = "other";

void addFile(Series &series, const fs::directory_entry &entry) {
  static const llvm::Regex perFunction(R"(^(.+)\.([0-9]{4,})\.[a-z0-9_]+\.(.+)$)");
  static const llvm::Regex numbered("^([0-9]+(_[0-9]+)*)[-_](mlir_bridge_)?(.+)$");
  const StringRef stem = path::stem(entry.path());
  DumpFile file{entry.path(), path::extension(entry.path()).lower(), stem.str()};
  if (const auto status = entry.status())
    file.time = status->getLastModificationTime();
  SmallVector<StringRef> parts;
  StringRef name = otherSeries;
  StringRef numbers;
  if (perFunction.match(stem, &parts)) {
    std::tie(name, numbers, file.tag) = std::tuple(parts[1], parts[2], parts[3].str());
  } else if (numbered.match(stem, &parts)) {
    std::tie(name, numbers, file.tag) = std::tuple(StringRef(numberedSeries), parts[1], parts[4].str());
    file.isSnapshot = parts[3].empty();
  }
  for (const StringRef number : llvm::split(numbers, '_'))
    llvm::to_integer(number, file.numbers.emplace_back(0), 10);
  series[name.str()].push_back(std::move(file));
}

Series listSeries(const std::string &folder) {
  constexpr int deepestTreeDir = 3;
  Series series;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error, false), end; entry != end && !error;
       entry.increment(error)) {
    if (entry.level() >= deepestTreeDir || !path::filename(entry->path()).contains('_'))
      entry.no_push();
    if (fs::is_regular_file(entry->path()))
      addFile(series, *entry);
  }
  for (auto &[name, files] : series)
    llvm::sort(files, [](const DumpFile &a, const DumpFile &b) {
      return std::tie(a.numbers, a.time, a.path) < std::tie(b.numbers, b.time, b.path);
    });
  return series;
}

size_t moduleCount(const std::vector<DumpFile> &files) {
  return llvm::count_if(files, [](const DumpFile &file) { return file.suffix == ".mlir"; });
}

/// Stage files open with the pipeline on one line, which would make equal modules differ.
DumpedModule withoutHeader(StringRef text, const DumpFile &file) {
  DumpedModule dumped;
  dumped.moment = file.isSnapshot ? DumpedModule::Moment::AfterPass : DumpedModule::Moment::BetweenPasses;
  dumped.pass = file.tag;
  dumped.fileName = file.path;
  if (text.starts_with("{-#") && text.split('\n').first.rtrim().ends_with("#-}")) {
    text = text.split('\n').second;
    dumped.linesBefore = 1;
  }
  dumped.text = text;
  return dumped;
}

Result<std::vector<DumpedModule>> readModules(const std::vector<DumpFile> &files,
                                              DumpCompanions &companions) {
  std::vector<DumpedModule> modules;
  for (const DumpFile &file : files) {
    if (modules.empty() && (file.suffix == ".pbtxt" || file.suffix == ".pb"))
      companions.graph = file.path;
    if (modules.empty() && file.suffix == ".csv")
      companions.stackTraces = file.path;
    if (file.suffix != ".mlir")
      continue;
    const Result<Source> source = readSource(file.path);
    if (!source)
      return source.failure();
    std::string storage;
    const StringRef text = decoded(source->bytes, storage);
    std::vector<DumpedModule> found = splitLog(text, file.path);
    if (found.empty())
      found.push_back(withoutHeader(text, file));
    llvm::move(found, std::back_inserter(modules));
  }
  // A session's graph has the number of its first module.
  for (const DumpFile &file : files)
    if (companions.graph.empty() && file.suffix == ".pbtxt")
      companions.graph = file.path;
  return modules;
}

void explainFolderWithoutModules(const Series &series, const std::string &folder, MLIRContext &context) {
  const bool hasGraphDumps =
      llvm::any_of(series, [](const auto &entry) { return entry.first != otherSeries; });
  emitFileError(context, folder)
      << (hasGraphDumps ? "this dump folder holds graphs but no MLIR, so the bridge did not run. Call "
                          "tf.config.experimental.enable_mlir_bridge() before the first op, or open one of "
                          "its .pbtxt files"
                        : "this folder holds neither a SavedModel nor MLIR dumps");
}

} // namespace

void readDumpFolder(const std::string &folder, const LoadOptions &options, Loaded &loaded) {
  MLIRContext &context = loaded.run.workspace->context;
  Series series = listSeries(folder);
  for (const auto &[name, files] : series)
    if (moduleCount(files) != 0)
      loaded.entries.push_back({Entry::Kind::Function, name});
  if (loaded.entries.empty())
    return explainFolderWithoutModules(series, folder, context);

  const auto weight = [&](const Entry &entry) {
    return std::pair(entry.name != otherSeries, moduleCount(series[entry.name]));
  };
  const Entry *entry =
      options.entry.empty()
          ? &*llvm::max_element(loaded.entries,
                                [&](const Entry &a, const Entry &b) { return weight(a) < weight(b); })
          : findEntry(loaded.entries, options.entry, folder, context);
  if (entry == nullptr)
    return;
  loaded.entry = entry->name;
  DumpCompanions companions;
  if (const Result<std::vector<DumpedModule>> modules = readModules(series[entry->name], companions))
    replayDump(*modules, companions, options, loaded);
  else
    emitFileError(context, folder) << modules.failure().message;
}

} // namespace bs::io
