#include "core/passes/common/Functions.h"

#include "core/ir/CatalogueOps.h"
#include "core/passes/common/Wrappers.h"

#include <mlir/IR/AttrTypeSubElements.h>

namespace bs::passes {
namespace {

void visitNames(Attribute value, function_ref<void(StringAttr)> visit) {
  if (const auto symbol = dyn_cast<SymbolRefAttr>(value)) {
    visit(symbol.getRootReference());
  } else if (const auto function = dyn_cast<tf::FuncAttr>(value)) {
    visit(function.getCallee().getRootReference());
  } else if (const auto list = dyn_cast<ArrayAttr>(value); list && !list.empty()) {
    if (isa<SymbolRefAttr, tf::FuncAttr>(list[0]))
      for (const Attribute element : list)
        visitNames(element, visit);
  }
}

SmallVector<DictionaryAttr> withAttr(unsigned count, ArrayAttr dictionaries, StringAttr name,
                                     ArrayRef<Attribute> values) {
  SmallVector<DictionaryAttr> changed;
  for (const unsigned index : llvm::seq(count)) {
    NamedAttrList attrs(dictionaries ? cast<DictionaryAttr>(dictionaries[index]) : DictionaryAttr());
    if (index < values.size() && values[index])
      attrs.set(name, values[index]);
    changed.push_back(attrs.getDictionary(name.getContext()));
  }
  return changed;
}

} // namespace

void forEachCalleeName(Operation *op, function_ref<void(StringAttr)> visit) {
  const bool namesInProperties =
      isa<func::CallOp, func::ConstantOp, device::ClusterFuncOp, device::LaunchFuncOp, device::RemoteRunOp>(
          op);
  for (const NamedAttribute attribute :
       namesInProperties ? op->getAttrDictionary() : op->getRawDictionaryAttrs())
    visitNames(attribute.getValue(), visit);
}

void renameCallee(Operation *op, StringAttr from, StringAttr to) {
  AttrTypeReplacer replacer;
  replacer.addReplacement([&](SymbolRefAttr symbol) {
    return std::pair<Attribute, WalkResult>(
        symbol.getRootReference() == from ? SymbolRefAttr::get(to, symbol.getNestedReferences()) : symbol,
        WalkResult::skip());
  });
  replacer.replaceElementsIn(op);
}

FuncOp functionNamedBy(Operation *op, StringRef attrName, SymbolTableCollection &symbols) {
  const Attribute value = op->getAttr(attrName);
  const auto withAttrs = dyn_cast_or_null<tf::FuncAttr>(value);
  const auto symbol = withAttrs ? withAttrs.getCallee() : dyn_cast_or_null<SymbolRefAttr>(value);
  return symbol ? symbols.lookupNearestSymbolFrom<FuncOp>(op, symbol) : FuncOp();
}

SmallVector<FuncOp, 2> calleesOf(Operation *op, SymbolTableCollection &symbols) {
  SmallVector<FuncOp, 2> callees;
  forEachCalleeName(op, [&](StringAttr name) {
    if (auto callee = symbols.lookupNearestSymbolFrom<FuncOp>(op, name); callee && !callee.isExternal())
      callees.push_back(callee);
  });
  return callees;
}

void walkWithCallees(Operation *root, SymbolTableCollection &symbols, function_ref<void(Operation *)> visit) {
  SetVector<Operation *> roots;
  roots.insert(root);
  for (size_t next = 0; next < roots.size(); ++next)
    for (Region &region : roots[next]->getRegions())
      region.walk([&](Operation *op) {
        for (const FuncOp callee : calleesOf(op, symbols))
          roots.insert(callee);
        visit(op);
      });
}

FuncOp createFunction(SymbolTable &table, Location loc, const Twine &name) {
  FuncOp function = FuncOp::create(loc, name.str(), FunctionType::get(loc.getContext(), {}, {}));
  function.setPrivate();
  function.getBody().emplaceBlock();
  table.insert(function);
  return function;
}

void updateFunctionType(FuncOp function) {
  Block &body = function.front();
  function.setFunctionType(
      FunctionType::get(function.getContext(), body.getArgumentTypes(), body.back().getOperandTypes()));
}

FuncOp outline(SymbolTable &table, Region &region, ArrayRef<Value> captured, const Twine &name,
               Location loc) {
  FuncOp function = createFunction(table, loc, name);
  function.getBody().takeBody(region);
  Block &body = function.front();
  Operation *terminator = &body.back();
  terminate(body, terminator->getLoc(), terminator->getOperands());
  terminator->erase();

  DenseMap<Value, Value> arguments;
  for (const Value value : captured)
    arguments[value] = body.addArgument(value.getType(), loc);
  forEachOperandWithin(function, [&](OpOperand &use) {
    if (const Value argument = arguments.lookup(use.get()))
      use.set(argument);
  });
  updateFunctionType(function);
  return function;
}

void setArgumentAttrs(FuncOp function, StringRef name, ArrayRef<Attribute> values) {
  function.setAllArgAttrs(withAttr(function.getNumArguments(), function.getArgAttrsAttr(),
                                   StringAttr::get(function.getContext(), name), values));
}

void setResultAttrs(FuncOp function, StringRef name, ArrayRef<Attribute> values) {
  function.setAllResultAttrs(withAttr(function.getNumResults(), function.getResAttrsAttr(),
                                      StringAttr::get(function.getContext(), name), values));
}

} // namespace bs::passes
