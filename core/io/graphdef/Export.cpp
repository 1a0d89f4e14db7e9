#include "core/io/graphdef/Export.h"

#include "core/io/graphdef/Containers.h"
#include "core/io/graphdef/ExportFunction.h"
#include "core/io/graphdef/FunctionNames.h"
#include "core/io/graphdef/Import.h"
#include "core/ir/AttrNames.h"
#include "core/ir/Ops.h"
#include "core/trace/Snapshot.h"
#include "core/trace/Workspace.h"

#include <google/protobuf/text_format.h>

namespace bs::io {
namespace {

class ModuleExporter {
public:
  ModuleExporter(ModuleOp module, const trace::Workspace &workspace)
      : module(module),
        file(workspace.graphFile ? *workspace.graphFile->contents : proto::MetaGraphDef::default_instance()),
        library(file) {
    if (workspace.graphFile)
      if (auto imported = importGraph(file, library, "", *module.getContext()))
        asRead = std::move(*imported);
  }

  Result<> write(proto::GraphDef &graph) {
    dropImportSuffix(module, library);
    for (FuncOp function : module.getOps<FuncOp>())
      signatures[function.getName()] = signatureOf(function, library.findFunction(function.getName()));
    if (signatures.empty() || (signatures.size() > 1 && !signatures.contains("main")))
      return Failure{"a GraphDef needs a function named 'main' for its graph"};
    if (asRead)
      for (FuncOp function : asRead->getOps<FuncOp>())
        functionsAsRead[function.getName()] = function;
    for (FuncOp function : module.getOps<FuncOp>())
      if (Result<> written = writeFunction(function, graph); !written)
        return written;
    // The functions that the graph never used were not read into the IR.
    for (const proto::FunctionDef &unread : file.graph_def().library().function())
      if (!functionsAsRead.contains(unread.signature().name()) &&
          !signatures.contains(unread.signature().name()))
        *graph.mutable_library()->add_function() = unread;
    *graph.mutable_library()->mutable_gradient() = file.graph_def().library().gradient();
    *graph.mutable_library()->mutable_registered_gradients() =
        file.graph_def().library().registered_gradients();
    writeVersions(*graph.mutable_versions());
    return {};
  }

private:
  Result<> writeFunction(FuncOp function, proto::GraphDef &graph) {
    const bool isLibrary = signatures.size() > 1 && function.getName() != "main";
    const proto::FunctionDef *definition = isLibrary ? library.findFunction(function.getName()) : nullptr;
    const FuncOp before = functionsAsRead.lookup(function.getName());
    if (definition != nullptr && before &&
        OperationEquivalence::isEquivalentTo(before, function, OperationEquivalence::None)) {
      *graph.mutable_library()->add_function() = *definition;
      return {};
    }
    const Original original =
        before ? Original(definition != nullptr ? definition->node_def() : file.graph_def().node(), before,
                          definition)
               : Original();
    return exportFunction(function, original, isLibrary, signatures, graph);
  }

  void writeVersions(proto::VersionDef &versions) {
    const auto attrs = module->getAttrOfType<DictionaryAttr>(attr::versions);
    const auto number = [](Attribute value) {
      const auto integer = dyn_cast_or_null<IntegerAttr>(value);
      return integer ? static_cast<int32_t>(integer.getValue().getLimitedValue()) : 0;
    };
    if (!attrs)
      return;
    versions.set_producer(number(attrs.get("producer")));
    versions.set_min_consumer(number(attrs.get("min_consumer")));
    if (const auto bad = attrs.getAs<ArrayAttr>("bad_consumers"))
      for (const Attribute version : bad)
        versions.add_bad_consumers(number(version));
  }

  ModuleOp module;
  const proto::MetaGraphDef &file;
  const Library library;
  OwningOpRef<ModuleOp> asRead;
  DenseMap<StringRef, FuncOp> functionsAsRead;
  StringMap<proto::OpDef> signatures;
};

} // namespace

Result<std::string> toGraphDef(const trace::Run &run, size_t step, bool asText) {
  const std::scoped_lock lock(run.workspace->mutex);
  const OwningOpRef<ModuleOp> module = trace::rebuild(*run.step(step).snapshot->module);
  proto::GraphDef graph;
  if (const Result<> written = ModuleExporter(*module, *run.workspace).write(graph); !written)
    return written.failure();
  std::string bytes;
  if (asText ? !google::protobuf::TextFormat::PrintToString(graph, &bytes) : !graph.SerializeToString(&bytes))
    return Failure{"the graph is larger than the 2 GB that a GraphDef can hold"};
  return bytes;
}

} // namespace bs::io
