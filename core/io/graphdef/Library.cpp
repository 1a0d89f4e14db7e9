#include "core/io/graphdef/Library.h"

namespace bs::io {

Library::Library(const proto::MetaGraphDef &file) {
  for (const proto::OpDef &definition : file.meta_info_def().stripped_op_list().op())
    if (tf::findOp(definition.name()) == nullptr)
      describe(definition);
  for (const proto::FunctionDef &function : file.graph_def().library().function()) {
    functions[function.signature().name()] = &function;
    describe(function.signature());
  }
}

void Library::describe(const proto::OpDef &definition) {
  const auto convert = [&](const auto &args) -> ArrayRef<tf::ArgInfo> {
    std::vector<tf::ArgInfo> &list = arguments.emplace_back();
    for (const proto::OpDef::ArgDef &arg : args)
      list.push_back(
          {arg.name(), arg.type(), arg.type_attr(), arg.number_attr(), arg.type_list_attr(), arg.is_ref()});
    return list;
  };
  tf::OpInfo &info = described[definition.name()];
  info.name = definition.name();
  info.inputs = convert(definition.input_arg());
  info.outputs = convert(definition.output_arg());
}

const tf::OpInfo *Library::findSignature(StringRef name) const {
  const auto found = described.find(name);
  return found == described.end() ? tf::findOp(name) : &found->second;
}

SmallVector<StringRef> Library::functionsUsedBy(const proto::NodeDef &node) const {
  SmallVector<StringRef> names;
  if (functions.contains(node.op()))
    names.push_back(node.op());
  for (const proto::AttrEntry &entry : node.attr())
    collectFunctions(entry.value(), names);
  llvm::erase(names, "");
  return names;
}

} // namespace bs::io
