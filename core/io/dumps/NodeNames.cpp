#include "core/io/ModuleReader.h"
#include "core/io/dumps/Dump.h"
#include "core/ir/Ops.h"
#include "core/trace/Matching.h"

namespace bs::io {
namespace {

/// The innermost frame of "file(line): function;..." that is not TensorFlow's or Keras's.
std::optional<Location> userFrameOf(StringRef frames, MLIRContext *context) {
  std::optional<Location> found;
  for (const StringRef frame : llvm::split(frames, ';')) {
    const auto [file, lineText] = frame.split("): ").first.rsplit('(');
    unsigned line = 0;
    if (llvm::to_integer(lineText, line, 10) && !file.contains("-packages/") &&
        !file.contains("__autograph_generated"))
      found = FileLineColLoc::get(context, file, line, 1);
  }
  return found;
}

/// Reads rows of "node_id,node_name,stackframes".
StringMap<Location> readPythonLines(const std::string &path, MLIRContext *context) {
  StringMap<Location> lines;
  if (const Result<Source> table = readSource(path))
    for (const StringRef row : llvm::split(table->bytes, '\n')) {
      const auto [name, frames] = row.split(',').second.split(',');
      if (const std::optional<Location> line = userFrameOf(frames, context))
        lines.try_emplace(name, *line);
    }
  return lines;
}

} // namespace

OwningOpRef<ModuleOp> withNodeNames(OwningOpRef<ModuleOp> module, const DumpCompanions &companions,
                                    const std::shared_ptr<trace::Workspace> &workspace) {
  const Result<Source> source = readSource(companions.graph);
  if (!source)
    return module;
  MLIRContext *context = module->getContext();
  const ScopedDiagnosticHandler quiet(context, [](Diagnostic &) { return success(); });
  Loaded ignored{{workspace, {}}};
  OwningOpRef<ModuleOp> named = readModule(source->bytes, source->name, {.entry = "graph"}, ignored);
  if (!named)
    return module;

  const auto graph = trace::recordAlone(std::move(named));
  const auto dump = trace::recordAlone(std::move(module));
  const auto matches = trace::matchOps(trace::StepIndex(*graph->snapshot), trace::StepIndex(*dump->snapshot));
  const StringMap<Location> lines = readPythonLines(companions.stackTraces, context);
  return trace::rebuild(*dump->snapshot->module, [&](const trace::OpRecord &record, Operation *op) {
    const trace::OpRecord *node = matches.lookup(record.id);
    const StringRef name = node != nullptr ? nodeNameOf(node->location) : "";
    if (name.empty())
      return;
    const auto line = lines.find(name);
    op->setLoc(
        NameLoc::get(StringAttr::get(context, name), line != lines.end() ? line->second : record.location));
  });
}

} // namespace bs::io
