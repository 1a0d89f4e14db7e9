#include "core/io/graphdef/Containers.h"

#include "core/ir/AttrNames.h"
#include "core/support/Limits.h"

#include <google/protobuf/io/tokenizer.h>
#include <google/protobuf/io/zero_copy_stream_impl_lite.h>
#include <google/protobuf/text_format.h>

namespace bs::io {
namespace {

namespace pb = google::protobuf;

struct FirstError : pb::io::ErrorCollector {
#if GOOGLE_PROTOBUF_VERSION >= 4022000
  void RecordError(int line, int column, absl::string_view message) override {
#else
  void AddError(int line, int column, const std::string &message) override {
#endif
    if (text.empty())
      text = llvm::formatv("line {0}, column {1}: {2}", line + 1, column + 1, std::string(message));
  }
  std::string text;
};

StringRef skipComments(StringRef text) {
  for (text = text.ltrim(); text.starts_with("#"); text = text.split('\n').second.ltrim()) {
  }
  return text;
}

/// The kind of text file that has this field at its top.
std::optional<Format> formatWithFirstField(StringRef text) {
  text = skipComments(text);
  const StringRef field = text.take_while([](char c) { return llvm::isAlnum(c) || c == '_'; });
  if (text.drop_front(field.size()).ltrim().find_first_of("{:<") != 0)
    return std::nullopt;
  if (llvm::is_contained({"node", "library", "versions", "version", "debug_info"}, field))
    return Format::GraphDef;
  if (llvm::is_contained({"meta_info_def", "graph_def", "saver_def", "collection_def", "signature_def"},
                         field))
    return Format::MetaGraph;
  if (field == "saved_model_schema_version" || field == "meta_graphs")
    return Format::SavedModel;
  return std::nullopt;
}

bool isPlausible(const proto::GraphDef &graph) {
  return (graph.node_size() != 0 || graph.library().function_size() != 0) &&
         llvm::all_of(graph.node(), [](const proto::NodeDef &node) {
           return !node.name().empty() && !node.op().empty() && llvm::all_of(node.op(), llvm::isPrint);
         });
}

/// Of several MetaGraphs, the one for TPUs.
const proto::MetaGraphDef *chooseMetaGraph(const proto::SavedModel &model) {
  for (const proto::MetaGraphDef &graph : model.meta_graphs())
    if (llvm::is_contained(graph.meta_info_def().tags(), "tpu"))
      return &graph;
  return model.meta_graphs_size() != 0 ? &model.meta_graphs(0) : &proto::MetaGraphDef::default_instance();
}

bool parseAs(Format format, function_ref<bool(pb::Message &)> parse, GraphFile &file) {
  auto *model = proto::SavedModel::default_instance().New(&file.arena);
  pb::Message *message = model;
  if (format == Format::MetaGraph)
    message = model->add_meta_graphs();
  else if (format == Format::GraphDef)
    message = model->add_meta_graphs()->mutable_graph_def();
  if (!parse(*message))
    return false;
  file.format = format;
  file.contents = chooseMetaGraph(*model);
  return true;
}

bool isCall(const proto::NodeDef &node, const Library &library) {
  return StringRef(node.op()).ends_with("PartitionedCall") || node.op() == "BatchFunction" ||
         library.findFunction(node.op()) != nullptr;
}

/// Finds the function in which TensorFlow would run the bridge.
class ClusterSearch {
public:
  ClusterSearch(const Library &library, bool followPlainCalls)
      : library(library), followPlainCalls(followPlainCalls) {}

  /// `name` if its nodes hold a cluster, or the callee that stands for it; nothing if no cluster is reached.
  std::optional<StringRef> from(StringRef name, const Nodes &nodes, int depth = 0) {
    if (const auto known = results.find(name); known != results.end() || depth > limits::nesting)
      return known != results.end() ? known->second : std::nullopt;
    results[name] = std::nullopt;
    std::optional<StringRef> found;
    for (const proto::NodeDef &node : nodes) {
      if (node.op() == "TPUReplicateMetadata" || findAttr(node.attr(), attr::compileDeviceType) != nullptr)
        return results[name] = name;
      for (const StringRef used : library.functionsUsedBy(node)) {
        const proto::FunctionDef *callee = library.findFunction(used);
        const auto inner = callee != nullptr ? from(used, callee->node_def(), depth + 1) : std::nullopt;
        // These two run their function as a graph of its own.
        const bool isSeparate = node.op() == "TPUPartitionedCall" || node.op() == "BatchFunction";
        if (inner && !found)
          found = isSeparate || *inner != used || (followPlainCalls && isCall(node, library)) ? *inner : name;
      }
    }
    return results[name] = found;
  }

private:
  const Library &library;
  const bool followPlainCalls;
  DenseMap<StringRef, std::optional<StringRef>> results;
};

/// The function that computes a signature's outputs; empty if they are nodes of the graph.
StringRef functionOf(const proto::MetaGraphDef::SignatureEntry &signature,
                     const DenseMap<StringRef, const proto::NodeDef *> &nodes, const Library &library) {
  if (signature.value().outputs_size() == 0)
    return {};
  const proto::NodeDef *node =
      nodes.lookup(StringRef(signature.value().outputs(0).value().name()).split(':').first);
  if (node == nullptr || !isCall(*node, library) || library.functionsUsedBy(*node).empty())
    return {};
  return library.functionsUsedBy(*node).front();
}

} // namespace

bool looksLikeTextProto(StringRef text) {
  return formatWithFirstField(text).has_value();
}

Result<std::shared_ptr<GraphFile>> parseGraphFile(StringRef bytes, bool isText) {
#if GOOGLE_PROTOBUF_VERSION < 4022000
  const pb::LogSilencer quiet;
#endif
  auto file = std::make_shared<GraphFile>();
  if (isText) {
    if (std::cmp_greater(bytes.size(), 16 * limits::ops) &&
        std::cmp_greater(bytes.count(" op: \""), limits::ops))
      return Failure{limits::tooManyOps()};
    FirstError error;
    pb::TextFormat::Parser parser;
    parser.RecordErrorsTo(&error);
    parser.AllowUnknownField(true);
    parser.SetRecursionLimit(limits::nesting);
    pb::io::ArrayInputStream stream(bytes.data(), static_cast<int>(bytes.size()));
    const auto parse = [&](pb::Message &message) { return parser.Parse(&stream, &message); };
    if (!parseAs(formatWithFirstField(bytes).value_or(Format::GraphDef), parse, *file))
      return Failure{error.text};
    return file;
  }
  const auto parse = [&](pb::Message &message) {
    return message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()));
  };
  for (const Format format : {Format::GraphDef, Format::MetaGraph, Format::SavedModel})
    if (parseAs(format, parse, *file) && isPlausible(file->contents->graph_def()))
      return file;
  return Failure{};
}

std::vector<Entry> listEntries(const proto::MetaGraphDef &file, const Library &library) {
  const proto::GraphDef &graph = file.graph_def();
  ClusterSearch search(library, true);
  std::vector<Entry> entries = {{Entry::Kind::Graph, "graph", "", search.from("", graph.node()).has_value()}};
  DenseMap<StringRef, const proto::NodeDef *> nodes;
  if (file.signature_def_size() != 0)
    for (const proto::NodeDef &node : graph.node())
      nodes[node.name()] = &node;
  for (const auto &signature : file.signature_def()) {
    const StringRef name = functionOf(signature, nodes, library);
    if (const proto::FunctionDef *function = library.findFunction(name)) {
      const std::optional<StringRef> inner = search.from(name, function->node_def());
      entries.push_back(
          {Entry::Kind::Signature, signature.key(), inner.value_or(name).str(), inner.has_value()});
    }
  }
  for (const proto::FunctionDef &function : graph.library().function()) {
    const std::string &name = function.signature().name();
    entries.push_back(
        {Entry::Kind::Function, name, name, search.from(name, function.node_def()).has_value()});
  }
  return entries;
}

const Entry &defaultEntry(const std::vector<Entry> &entries, const GraphFile &file, const Library &library) {
  const auto reached =
      ClusterSearch(library, file.format == Format::SavedModel).from("", file.contents->graph_def().node());
  const auto rank = [&](const Entry &entry) {
    const bool isSignature = entry.kind == Entry::Kind::Signature;
    return std::tuple(isSignature && entry.reachesTpu, reached && entry.function == *reached,
                      entry.reachesTpu && (isSignature || file.contents->graph_def().node_size() == 0 ||
                                           file.format == Format::SavedModel),
                      isSignature && entry.name == "serving_default");
  };
  return *llvm::max_element(entries, [&](const Entry &a, const Entry &b) { return rank(a) < rank(b); });
}

} // namespace bs::io
