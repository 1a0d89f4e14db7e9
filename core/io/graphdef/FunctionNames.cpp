#include "core/io/graphdef/FunctionNames.h"

#include <mlir/IR/AttrTypeSubElements.h>

namespace bs::io {
namespace {

void renameFunctions(ModuleOp module, function_ref<std::string(StringRef)> rename) {
  DenseMap<StringAttr, StringAttr> renamed;
  for (FuncOp function : module.getOps<FuncOp>())
    if (const std::string name = rename(function.getName());
        function.getName() != "main" && name != function.getName()) {
      const StringAttr old = function.getNameAttr();
      function.setName(name);
      renamed[old] = function.getNameAttr();
    }
  if (renamed.empty())
    return;
  mlir::AttrTypeReplacer replacer;
  replacer.addReplacement([&](FlatSymbolRefAttr symbol) {
    return std::pair<Attribute, WalkResult>(
        FlatSymbolRefAttr::get(renamed.lookup_or(symbol.getAttr(), symbol.getAttr())), WalkResult::skip());
  });
  replacer.recursivelyReplaceElementsIn(module);
}

} // namespace

void addImportSuffix(ModuleOp module) {
  renameFunctions(module, [](StringRef name) { return name.str() + '0'; });
}

void dropImportSuffix(ModuleOp module, const Library &library) {
  renameFunctions(module, [&](StringRef name) {
    return (name.ends_with('0') && library.findFunction(name.drop_back()) != nullptr ? name.drop_back()
                                                                                     : name)
        .str();
  });
}

} // namespace bs::io
