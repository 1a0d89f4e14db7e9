#pragma once

#include "core/io/Load.h"
#include "core/io/graphdef/Library.h"

namespace bs::io {

/// A GraphDef, MetaGraph or SavedModel, as the one MetaGraph that matters.
struct GraphFile {
  google::protobuf::Arena arena;
  const proto::MetaGraphDef *contents = nullptr;
  Format format = Format::GraphDef;
};

/// Whether the text opens as a text-format protocol buffer does.
bool looksLikeTextProto(StringRef text);

Result<std::shared_ptr<GraphFile>> parseGraphFile(StringRef bytes, bool isText);

/// The graph itself, the signatures and the functions.
std::vector<Entry> listEntries(const proto::MetaGraphDef &file, const Library &library);

/// The entry to open when the user names none.
const Entry &defaultEntry(const std::vector<Entry> &entries, const GraphFile &file, const Library &library);

} // namespace bs::io
