#include "core/io/Save.h"

#include "core/io/ModuleReader.h"
#include "core/io/dumps/Dump.h"
#include "core/io/graphdef/Containers.h"
#include "core/io/graphdef/Export.h"
#include "core/support/Limits.h"
#include "core/trace/Snapshot.h"
#include "core/trace/Workspace.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>
#include <mlir/Bytecode/BytecodeWriter.h>

#include <unistd.h>

namespace bs::io {
namespace {

namespace fs = llvm::sys::fs;

Result<std::string> toBytecode(const trace::Run &run, size_t step) {
  std::string bytes;
  llvm::raw_string_ostream stream(bytes);
  // The last version that stores properties as attributes, as the catalogue's ops keep them.
  BytecodeWriterConfig config;
  config.setDesiredBytecodeVersion(4);
  if (failed(writeBytecodeToFile(*trace::rebuild(*run.step(step).snapshot->module), stream, config)))
    return Failure{"this module cannot be written as bytecode"};
  return bytes;
}

/// The format of the file at `path`, if it holds more than one module can.
std::optional<Format> containerAt(const std::string &path) {
  if (!fs::is_regular_file(path))
    return std::nullopt;
  const auto mapped = llvm::MemoryBuffer::getFile(path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (!mapped || (*mapped)->getBufferSize() > limits::fileBytes)
    return std::nullopt;
  std::string storage;
  const StringRef bytes = decoded((*mapped)->getBuffer(), storage);
  if (splitLog(bytes, path).size() > 1)
    return Format::Dump;
  const auto file = parseGraphFile(bytes, looksLikeTextProto(bytes));
  return file && (*file)->format != Format::GraphDef ? std::optional((*file)->format) : std::nullopt;
}

using Contents = function_ref<void(raw_ostream &)>;

std::error_code writeTo(llvm::raw_fd_ostream &stream, Contents write) {
  constexpr size_t bufferBytes = size_t{128} * 1024;
  stream.SetBufferSize(bufferBytes);
  write(stream);
  stream.flush();
  const std::error_code error = stream.error();
  stream.clear_error();
  return error;
}

std::error_code replaceFile(const std::string &path, Contents contents) {
  SmallString<256> target;
  if (fs::real_path(path, target))
    target = path;
  const llvm::ErrorOr<fs::perms> permissions = fs::getPermissions(target);
  if (permissions && !fs::can_write(target))
    return std::make_error_code(std::errc::permission_denied);
  int descriptor = -1;
  SmallString<256> temporary;
  // Every % in the pattern is replaced, so the name is made apart from the folder.
  fs::createUniquePath(".bridgescope-%%%%%%%%", temporary, false);
  SmallString<256> beside = llvm::sys::path::parent_path(target);
  llvm::sys::path::append(beside, temporary);
  if (const std::error_code error = fs::openFileForWrite(beside, descriptor, fs::CD_CreateNew))
    return error;
  llvm::raw_fd_ostream stream(descriptor, true);
  std::error_code error = writeTo(stream, contents);
  if (!error && permissions) {
    error = fs::setPermissions(descriptor, *permissions);
    ::fsync(descriptor);
  }
  error = error ? error : fs::rename(beside, target);
  if (error)
    std::ignore = fs::remove(beside);
  return error;
}

bool isDeviceOrPipe(const std::string &path) {
  bool isOther = false;
  return !fs::is_other(path, isOther) && isOther;
}

Result<> writeContents(const std::string &path, Contents contents) {
  std::error_code error;
  if (path == "-" || isDeviceOrPipe(path)) {
    llvm::raw_fd_ostream stream(path, error);
    error = error ? error : writeTo(stream, contents);
  } else {
    error = replaceFile(path, contents);
  }
  if (error)
    return Failure{"cannot write '" + path + "': " + error.message()};
  return {};
}

Result<> writeMlirText(const std::string &path, const trace::Run &run, size_t step,
                       const PrintOptions &options) {
  return writeContents(path, [&](raw_ostream &stream) { printMlirText(stream, run, step, options); });
}

} // namespace

OutputFormat outputFormatOf(const std::string &path) {
  return llvm::StringSwitch<OutputFormat>(llvm::sys::path::extension(path))
      .CaseLower(".mlirbc", OutputFormat::MlirBytecode)
      .CaseLower(".pb", OutputFormat::GraphDef)
      .CaseLower(".pbtxt", OutputFormat::GraphDefText)
      .Default(OutputFormat::MlirText);
}

Result<> writeFile(const std::string &path, std::string_view bytes) {
  return writeContents(path, [&](raw_ostream &stream) { stream << bytes; });
}

Result<> writeMlirTexts(const trace::Run &run, const std::vector<StepFile> &files,
                        const PrintOptions &options) {
  std::vector<Result<>> results(files.size());
  run.workspace->readInParallel(files.size(), [&](size_t number) {
    results[number] = writeMlirText(files[number].path, run, files[number].step, options);
  });
  const auto failed = llvm::find_if(results, [](const Result<> &result) { return !result; });
  return failed != results.end() ? *failed : Result<>();
}

Result<> save(const trace::Run &run, size_t step, const std::string &path, OutputFormat format,
              const PrintOptions &options) {
  if (const std::optional<Format> container = path == "-" ? std::nullopt : containerAt(path))
    return Failure{"'" + path + "' (" + nameOf(*container) +
                   ") holds more than this graph, and the rest would be lost; choose another file"};
  const std::scoped_lock lock(run.workspace->mutex);
  if (format == OutputFormat::MlirText)
    return writeMlirText(path, run, step, options);
  const Result<std::string> bytes = format == OutputFormat::MlirBytecode
                                        ? toBytecode(run, step)
                                        : toGraphDef(run, step, format == OutputFormat::GraphDefText);
  return bytes ? writeFile(path, *bytes) : bytes.failure();
}

} // namespace bs::io
