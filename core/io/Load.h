#pragma once

#include "core/support/Result.h"
#include "core/trace/Run.h"

#include <optional>

namespace bs::io {

enum class Format : uint8_t { MlirText, MlirBytecode, GraphDef, MetaGraph, SavedModel, Dump };

/// The format's name for people, from BS_TR.
const char *nameOf(Format format);

struct Source {
  std::string name; ///< The path, which messages and locations show.
  std::string bytes;
};

/// Reads a file, or standard input for "-".
Result<Source> readSource(const std::string &path);

/// One of the things in a file or folder that can be opened.
struct Entry {
  enum class Kind : uint8_t { Graph, Signature, Function, Part };

  Kind kind = Kind::Graph;
  std::string name;
  std::string function = {}; ///< Of a GraphDef's library; empty for its graph.
  bool reachesTpu = false;
};

struct LoadOptions {
  std::string entry = {};     ///< Empty for the one that reaches a TPU.
  std::string devices = {};   ///< As --devices takes it.
  bool implyDevices = true;   ///< And the version, for MLIR without them. A GraphDef always gets both.
  bool splitAtMarkers = true; ///< The parts between `// -----` lines are entries.
};

struct Loaded {
  trace::Run run; ///< Without steps if the input could not be read, and with several for a dump.
  std::vector<trace::Diagnostic> diagnostics = {};
  Format format = Format::MlirText;
  bool isText = true;
  std::vector<Entry> entries = {};
  std::string entry = {};
  std::vector<Message> notices = {}; ///< What the reader decided for the user.
};

/// Makes the input step of a run. The content decides the format.
Loaded load(const std::shared_ptr<trace::Workspace> &workspace, const Source &source,
            const LoadOptions &options = {});

/// Loads a file, standard input, a SavedModel's folder or a folder of dumps.
Loaded open(const std::shared_ptr<trace::Workspace> &workspace, const std::string &path,
            const LoadOptions &options = {});

} // namespace bs::io
