#include "core/io/ModuleReader.h"

#include "core/io/Bytecode.h"
#include "core/io/ExpectedDiagnostics.h"
#include "core/io/MlirReader.h"
#include "core/io/graphdef/Containers.h"
#include "core/io/graphdef/FunctionNames.h"
#include "core/io/graphdef/Import.h"
#include "core/support/Limits.h"
#include "core/trace/ModuleText.h"
#include "core/trace/Workspace.h"

#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/Path.h>
#include <mlir/IR/Verifier.h>

namespace bs::io {
namespace {

/// Binary protocol buffers open with field tags and lengths, which are control characters.
bool isText(StringRef bytes) {
  return llvm::none_of(bytes.take_front(512),
                       [](unsigned char c) { return c < ' ' && !llvm::isSpace(c) && c != '\x1B'; });
}

/// What a binary file is, if it is not a graph.
StringRef describeOtherFile(StringRef bytes, StringRef fileName) {
  const StringRef name = llvm::sys::path::filename(fileName);
  if (bytes.starts_with("\x83\xaf\x70\xd1\x0d\x88\x4a\x3f"))
    return "a chunked SavedModel, which cannot be read; save the model as saved_model.pb";
  if (name.equals_insensitive("fingerprint.pb"))
    return "the fingerprint of a SavedModel, which holds no graph; open saved_model.pb beside it";
  if (bytes.ends_with("\x57\xfb\x80\x8b\x24\x75\x47\xdb") || name.contains(".data-0"))
    return "part of a checkpoint, which holds weights and no graph";
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\x1f\x8b") ||
      bytes.starts_with("\xfd"
                        "7zXZ"))
    return "a compressed archive; unpack it first";
  if (bytes.starts_with("\x89HDF"))
    return "an HDF5 file, which holds no graph; export the model as a SavedModel";
  if (bytes.substr(4).starts_with("TFL3"))
    return "a TensorFlow Lite model, which the TPU bridge does not take";
  return "not MLIR, a GraphDef, a MetaGraph or a SavedModel, or it is cut off";
}

OwningOpRef<ModuleOp> readGraphFile(StringRef bytes, StringRef fileName, const LoadOptions &options,
                                    Loaded &loaded) {
  MLIRContext &context = loaded.run.workspace->context;
  const Result<std::shared_ptr<GraphFile>> file = parseGraphFile(bytes, loaded.isText);
  if (!file) {
    emitFileError(context, fileName) << (loaded.isText
                                             ? file.failure().message
                                             : ("this is " + describeOtherFile(bytes, fileName)).str());
    return {};
  }
  const proto::MetaGraphDef &contents = *(*file)->contents;
  int64_t nodes = contents.graph_def().node_size();
  for (const proto::FunctionDef &function : contents.graph_def().library().function())
    nodes += function.node_def_size();
  if (nodes > limits::ops) {
    emitFileError(context, fileName) << limits::tooManyOps();
    return {};
  }
  const Library library(contents);
  loaded.format = (*file)->format;
  loaded.entries = listEntries(contents, library);
  const Entry *entry = options.entry.empty() ? &defaultEntry(loaded.entries, **file, library)
                                             : findEntry(loaded.entries, options.entry, fileName, context);
  if (entry == nullptr)
    return {};
  loaded.entry = entry->name;
  if (options.entry.empty() && entry->kind != Entry::Kind::Graph)
    loaded.notices.push_back({BS_TR("core", "Opened '%1', one of %2 signatures and functions."),
                              {entry->name, std::to_string(loaded.entries.size() - 1)}});
  Result<OwningOpRef<ModuleOp>> module = importGraph(contents, library, entry->function, context);
  if (!module) {
    emitFileError(context, fileName) << module.failure().message;
    return {};
  }
  addImportSuffix(**module);
  if (entry->function.empty())
    loaded.run.workspace->graphFile = *file;
  return succeeded(verify(**module)) ? std::move(*module) : nullptr;
}

OwningOpRef<ModuleOp> readMlirParts(StringRef text, StringRef fileName, const LoadOptions &options,
                                    Loaded &loaded) {
  MLIRContext &context = loaded.run.workspace->context;
  std::vector<Source> parts;
  if (options.splitAtMarkers && std::string_view(text).find("// -----") != std::string_view::npos)
    parts = splitAtMarkers({fileName.str(), text.str()});
  std::erase_if(parts, [](const Source &part) { return holdsOnlyComments(part.bytes); });
  if (parts.size() < 2)
    return readMlirText(text, fileName, context);

  for (const auto [index, part] : llvm::enumerate(parts))
    loaded.entries.push_back(
        {Entry::Kind::Part, std::to_string(index + 1), "", StringRef(part.bytes).contains("TPU")});
  const Entry *entry =
      findEntry(loaded.entries, options.entry.empty() ? "1" : options.entry, fileName, context);
  if (entry == nullptr)
    return {};
  loaded.entry = entry->name;
  loaded.notices.push_back({BS_TR("core", "Opened part %1 of the %2 that '// -----' lines separate."),
                            {entry->name, std::to_string(parts.size())}});
  return readMlirText(parts[entry - loaded.entries.data()].bytes, fileName, context);
}

} // namespace

StringRef decoded(StringRef bytes, std::string &storage) {
  const ArrayRef<char> all(bytes.data(), bytes.size());
  if (llvm::hasUTF16ByteOrderMark(all) && llvm::convertUTF16ToUTF8String(all, storage))
    return storage;
  bytes.consume_front("\xEF\xBB\xBF");
  if (bytes.contains('\n') || !isText(bytes))
    return bytes;
  // Lines that end in a carriage return alone.
  storage = bytes;
  std::ranges::replace(storage, '\r', '\n');
  return storage;
}

InFlightDiagnostic emitFileError(MLIRContext &context, StringRef fileName) {
  return emitError(FileLineColLoc::get(&context, fileName, 0, 0));
}

const Entry *findEntry(ArrayRef<Entry> entries, StringRef wanted, StringRef fileName, MLIRContext &context) {
  const Entry *found = llvm::find_if(entries, [&](const Entry &entry) { return entry.name == wanted; });
  if (found != entries.end())
    return found;
  emitFileError(context, fileName) << "there is no entry '" << wanted << "'; the entries are "
                                   << llvm::join(
                                          llvm::map_range(entries.take_front(20), std::mem_fn(&Entry::name)),
                                          ", ")
                                   << (entries.size() > 20 ? ", ..." : "");
  return nullptr;
}

OwningOpRef<ModuleOp> readModule(StringRef bytes, StringRef fileName, const LoadOptions &options,
                                 Loaded &loaded) {
  MLIRContext &context = loaded.run.workspace->context;
  loaded.isText = isText(bytes);
  if (isBytecode(bytes)) {
    loaded.format = Format::MlirBytecode;
    loaded.isText = false;
    const Result<std::string> text = bytecodeAsText(bytes, fileName, context);
    if (text)
      return trace::parseModule(*text, fileName, context);
    emitFileError(context, fileName) << text.failure().message;
    return {};
  }
  if (!loaded.isText || looksLikeTextProto(bytes))
    return readGraphFile(bytes, fileName, options, loaded);
  // A part of a split test file may well be empty.
  if (options.splitAtMarkers && holdsOnlyComments(bytes)) {
    emitFileError(context, fileName) << (bytes.trim().empty() ? "the file is empty"
                                                              : "the file holds only comments");
    return {};
  }
  return readMlirParts(bytes, fileName, options, loaded);
}

} // namespace bs::io
