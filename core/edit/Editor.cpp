#include "core/edit/Editor.h"

#include "core/ir/AttrNames.h"
#include "core/passes/common/Functions.h"
#include "core/passes/common/Wrappers.h"
#include "core/trace/Diagnostics.h"
#include "core/trace/Workspace.h"

#include <mlir/Analysis/TopologicalSortUtils.h>
#include <mlir/IR/Verifier.h>

namespace bs::edit {

Operation *nodeOf(Operation *op) {
  auto island = dyn_cast<executor::IslandOp>(op->getParentOp());
  return island && island.getWrappedOp() == op ? island : op;
}

Value outerValue(Value result) {
  Operation *op = result.getDefiningOp();
  return op != nullptr ? nodeOf(op)->getResult(cast<OpResult>(result).getResultNumber()) : result;
}

Value innerValue(Value value) {
  auto island = value.getDefiningOp<executor::IslandOp>();
  return island && !isControl(value) ? island.getYield().getOperand(cast<OpResult>(value).getResultNumber())
                                     : value;
}

Operation *producerOf(Value value) {
  return innerValue(value).getDefiningOp();
}

Operation *Editor::find(OpId id) {
  Operation *op = id != 0 ? recorder.opWithId(id) : nullptr;
  if (op == nullptr || op == module)
    emitError(builder.getUnknownLoc(),
              "this op cannot be edited here: it is in a compiled program, or not in this step");
  return op == module ? nullptr : op;
}

Value Editor::find(Source source) {
  Operation *op = find(source.owner);
  SmallVector<Value> values;
  if (op != nullptr && !source.isArgument)
    values = llvm::map_to_vector(op->getResults(), [](Value result) { return outerValue(result); });
  for (Region &region : op != nullptr && source.isArgument ? op->getRegions() : MutableArrayRef<Region>())
    llvm::append_range(values, region.getArguments());
  if (op != nullptr && source.index >= values.size())
    op->emitOpError("has no such value");
  return source.index < values.size() ? values[source.index] : Value();
}

SmallVector<Operation *> Editor::findAll(ArrayRef<OpId> ids) {
  SetVector<Operation *> ops;
  for (const OpId id : ids)
    ops.insert(find(id));
  return ops.contains(nullptr) ? SmallVector<Operation *>() : SmallVector<Operation *>(ops.getArrayRef());
}

Block *Editor::mainBlock() {
  auto main = module.lookupSymbol<FuncOp>("main");
  for (FuncOp function : module.getOps<FuncOp>())
    main = main || !function.isPublic() ? main : function;
  if (!main || main.isExternal()) {
    module.emitError("there is no public function to add ops to");
    return nullptr;
  }
  auto graph = dyn_cast<executor::GraphOp>(main.front().front());
  return graph ? graph.getBody() : &main.front();
}

Operation *Editor::create(Block *block, StringRef name, TypeRange results, ValueRange operands,
                          ArrayRef<NamedAttribute> attrs) {
  OpBuilder detached(module.getContext());
  return adopt(block, createOp(detached, builder.getUnknownLoc(), name, results, operands, attrs),
               name.split('.').second);
}

Operation *Editor::adopt(Block *block, Operation *detached, StringRef nodeName) {
  if (nodeNames.empty())
    module.walk([&](Operation *op) { nodeNames.insert(nodeNameOf(op->getLoc())); });
  std::string unique = nodeName.str();
  for (int suffix = 1; !nodeNames.insert(unique).second; ++suffix)
    unique = nodeName.str() + "_" + std::to_string(suffix);
  detached->setLoc(NameLoc::get(builder.getStringAttr(unique)));
  OpBuilder atEnd(&block->back());
  atEnd.insert(detached);
  if (isa<executor::GraphOp>(block->getParentOp()))
    passes::wrapInIsland(atEnd, detached);
  return detached;
}

void Editor::erase(Operation *op) {
  Operation *node = nodeOf(op);
  if (node->getNumResults() > 0 && isControl(node->getResults().back())) {
    const auto awaited = llvm::filter_to_vector(node->getOperands(), isControl);
    while (!node->getResults().back().use_empty()) {
      OpOperand &use = *node->getResults().back().use_begin();
      Operation *user = use.getOwner();
      user->eraseOperand(use.getOperandNumber());
      user->insertOperands(user->getNumOperands(), awaited);
    }
  }
  node->erase();
}

namespace {

FuncOp entryAround(Block *block) {
  auto function = dyn_cast<FuncOp>(block->getParentOp());
  function = function ? function : block->getParentOp()->getParentOfType<FuncOp>();
  return function && function.isPublic() ? function : nullptr;
}

/// The entry function lists a node name for each argument and result.
void addEntryName(FuncOp function, StringRef list, const Twine &name) {
  const auto entry = function->getAttrOfType<DictionaryAttr>(attr::entryFunction);
  if (!entry)
    return;
  NamedAttrList names(entry);
  const auto before = entry.getAs<StringAttr>(list);
  names.set(list, StringAttr::get(function.getContext(),
                                  before && !before.empty() ? before.str() + "," + name.str() : name.str()));
  function->setAttr(attr::entryFunction, names.getDictionary(function.getContext()));
}

} // namespace

Value Editor::addArgument(Block *block, Type type) {
  FuncOp function = entryAround(block);
  if (!function) {
    block->getParentOp()->emitError(
        "a function that others call cannot get a new argument; delete and bypass instead");
    return {};
  }
  const unsigned index = function.getNumArguments();
  (void)function.insertArgument(index, type, {}, builder.getUnknownLoc());
  addEntryName(function, "inputs", "input_" + Twine(index));
  return function.getArgument(index);
}

void Editor::addResult(Value value) {
  FuncOp function = entryAround(value.getParentBlock());
  Operation *parent = value.getParentBlock()->getParentOp();
  if (auto graph = dyn_cast<executor::GraphOp>(parent);
      function && graph && graph->getParentOp() == function) {
    graph.getFetch()->insertOperands(graph.getNumResults(), value);
    value = passes::appendResults(graph, value.getType())->getResults().back();
  } else if (parent != function) {
    return;
  }
  const unsigned index = function.getNumResults();
  function.front().back().insertOperands(index, value);
  (void)function.insertResult(index, value.getType(), {});
  addEntryName(function, "outputs", "output_" + Twine(index));
}

LogicalResult Editor::finish() {
  module = recorder.module();
  const WalkResult walked = module.walk([](Operation *op) -> WalkResult {
    for (Region &region : op->getRegions())
      if (!isa<ModuleOp>(op) && region.hasOneBlock() && !llvm::hasNItemsOrLess(region.front(), 2) &&
          !sortTopologically(&region.front()))
        return emitError(op->getLoc(), "this would make a cycle: an op would need its own result");
    if (isa<executor::IslandOp, executor::GraphOp>(op))
      for (auto [result, inner] : llvm::zip(op->getResults(), passes::bodyOf(op).back().getOperands()))
        result.setType(inner.getType());
    if (auto function = dyn_cast<FuncOp>(op);
        function && function.isPublic() && function.getBody().hasOneBlock())
      passes::updateFunctionType(function);
    return WalkResult::advance();
  });
  return walked.wasInterrupted() ? failure() : verify(module);
}

Result<trace::Run> apply(const trace::Run &run, size_t step, const Edit &edit) {
  trace::Run edited = run.upTo(step);
  if (edited.failed())
    return Failure{"this step failed; edit the one before it"};
  const std::scoped_lock lock(run.workspace->mutex);
  const std::unique_ptr<trace::Recorder> recorder = trace::Recorder::resume(edited);
  std::vector<trace::Diagnostic> problems;
  const trace::DiagnosticCollector collector(*run.workspace, problems, recorder.get());
  Editor editor(*recorder);
  if (failed(std::visit([&](const auto &one) { return perform(editor, one); }, edit)) ||
      failed(editor.finish())) {
    if (problems.empty())
      return Failure{"nothing is selected"};
    const trace::Remark &remark = problems.front().remark;
    return Failure{
        (std::holds_alternative<ReplaceText>(edit) && !remark.place.empty() ? remark.place + ": " : "") +
        remark.text};
  }
  edited.steps.back() = recorder->finishEdit();
  return edited;
}

} // namespace bs::edit
