#include "core/edit/Editor.h"
#include "core/io/MlirReader.h"
#include "core/passes/common/Functions.h"
#include "core/passes/common/Wrappers.h"
#include "core/trace/ModuleText.h"
#include "core/trace/Workspace.h"

namespace bs::edit {

std::string copy(const trace::Run &run, size_t step, const std::vector<OpId> &ops) {
  const std::scoped_lock lock(run.workspace->mutex);
  const DenseSet<OpId> wanted(ops.begin(), ops.end());
  DenseSet<Operation *> chosen;
  const OwningOpRef<ModuleOp> whole =
      trace::rebuild(*run.step(step).snapshot->module, [&](const trace::OpRecord &record, Operation *op) {
        if (wanted.contains(record.id) && isa_and_present<tf::TfDialect>(op->getDialect()))
          chosen.insert(op);
      });
  const Location loc = UnknownLoc::get(&run.workspace->context);
  OwningOpRef<ModuleOp> module = ModuleOp::create(loc);
  SymbolTable table(*module);
  FuncOp function = passes::createFunction(table, loc, "copied");
  function.setPublic();
  OpBuilder builder = OpBuilder::atBlockEnd(&function.front());
  IRMapping copies;
  whole.get()->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (!chosen.contains(op))
      return WalkResult::advance();
    passes::forEachOperandWithin(op, [&](OpOperand &use) {
      if (!copies.contains(use.get()) && !op->isAncestor(use.get().getParentBlock()->getParentOp()))
        copies.map(use.get(), function.front().addArgument(use.get().getType(), loc));
    });
    for (const auto [original, twin] : llvm::zip(op->getResults(), builder.clone(*op, copies)->getResults()))
      copies.map(outerValue(original), twin);
    return WalkResult::skip();
  });
  passes::terminate(function.front(), loc, {});
  passes::updateFunctionType(function);
  return trace::printForEmbedding(*module);
}

LogicalResult perform(Editor &editor, const Paste &edit) {
  OwningOpRef<ModuleOp> pasted = io::readMlirText(edit.text, "clipboard", *editor.builder.getContext());
  Block *block = pasted ? editor.mainBlock() : nullptr;
  if (block == nullptr)
    return failure();
  const auto functions = llvm::to_vector(pasted->getOps<FuncOp>());
  if (functions.size() != 1 || FuncOp(functions[0]).getBody().empty() ||
      !passes::allOf<executor::GraphOp>(functions[0]).empty())
    return editor.module.emitError(
        "only one function of plain ops can be pasted into a graph; open other text with Paste as New Graph");
  Block &body = FuncOp(functions[0]).front();
  IRMapping copies;
  for (const Value argument : body.getArguments()) {
    const Value added = editor.addArgument(block, argument.getType());
    if (!added)
      return failure();
    copies.map(argument, added);
  }
  for (Operation &op : body.without_terminator()) {
    const StringRef name = nodeNameOf(op.getLoc());
    Operation *twin =
        editor.adopt(block, op.clone(copies), name.empty() ? op.getName().stripDialect() : name);
    for (const auto [original, result] : llvm::zip(op.getResults(), twin->getResults())) {
      copies.map(original, outerValue(result));
      if (llvm::all_of(original.getUsers(), llvm::IsaPred<func::ReturnOp>))
        Editor::addResult(outerValue(result));
    }
  }
  return success();
}

} // namespace bs::edit
