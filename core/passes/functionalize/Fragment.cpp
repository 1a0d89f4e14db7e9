#include "core/passes/functionalize/Fragment.h"

#include "core/analysis/SideEffects.h"
#include "core/ir/AttrNames.h"
#include "core/passes/common/Functions.h"
#include "core/passes/common/Wrappers.h"

#include <mlir/IR/IRMapping.h>

namespace bs::passes {
namespace {

constexpr std::array clusterMarks = {attr::tpuReplicate, attr::replicationInfo, attr::compileDeviceType};

/// Copies a node without its control edges from nodes that were not copied.
Operation *copyNode(OpBuilder &builder, Operation *node, IRMapping &copies) {
  Operation *copy = builder.clone(*node, copies);
  BitVector unwanted(copy->getNumOperands());
  for (OpOperand &operand : copy->getOpOperands())
    unwanted[operand.getOperandNumber()] =
        isControl(operand.get()) && operand.get().getParentBlock() != copy->getBlock();
  if (unwanted.any())
    copy->eraseOperands(unwanted);
  copy->walk([](Operation *op) {
    for (const StringRef mark : clusterMarks)
      op->removeAttr(mark);
  });
  return copy;
}

} // namespace

Fragment::Fragment(ArrayRef<Value> wanted, Resolve resolve, function_ref<bool(Operation *)> isInside)
    : resolve(std::move(resolve)) {
  SetVector<Operation *> found;
  const auto need = [&](Value value) {
    value = this->resolve(value);
    if (Operation *node = value.getDefiningOp(); node != nullptr && isInside(node))
      found.insert(node);
    else
      outside.insert(value);
  };
  for (const Value value : wanted) {
    need(value);
    if (!isControl(value))
      results.push_back(value);
  }
  for (size_t next = 0; next < found.size(); ++next) {
    Operation *node = found[next];
    if (auto source = dyn_cast<executor::NextIterationSourceOp>(node))
      found.insert(source.getSink());
    llvm::for_each(node->getOperands(), need);
    llvm::for_each(capturedBy(node), need);
  }
  inside.assign(found.begin(), found.end());
  llvm::sort(inside, comesBefore);
}

bool Fragment::hasSideEffect() const {
  return llvm::any_of(inside, nodeHasSideEffect);
}

FuncOp Fragment::toFunction(SymbolTable &table, Location loc, const Twine &name, TypeRange arguments,
                            function_ref<unsigned(Value)> argumentOf) const {
  FuncOp function = createFunction(table, loc, name);
  Block &body = function.front();
  for (const Type argument : arguments)
    body.addArgument(argument, loc);
  Region nodes;
  OpBuilder builder(loc.getContext());
  builder.setInsertionPointToEnd(&nodes.emplaceBlock());

  IRMapping copies;
  for (const Value input : outside)
    if (!isControl(input))
      copies.map(input, body.getArgument(argumentOf(input)));
  const auto redirect = [&](Value value) {
    if (const Value meant = resolve(value); copies.contains(meant))
      copies.map(value, copies.lookup(meant));
  };
  SmallVector<Operation *> copied;
  for (Operation *node : inside) {
    forEachOperandWithin(node, [&](OpOperand &use) { redirect(use.get()); });
    copied.push_back(copyNode(builder, node, copies));
  }
  SmallVector<Value> fetched;
  for (const Value result : results) {
    redirect(result);
    fetched.push_back(copies.lookup(result));
  }
  const SmallVector<Type> types(ValueRange(fetched).getTypes());
  const DenseSet<Value> returned(fetched.begin(), fetched.end());
  for (Operation *node : copied)
    if (isa<executor::IslandOp, executor::MergeOp, executor::ExitOp>(node) && node->use_empty() &&
        llvm::none_of(node->getResults(), [&](Value result) { return returned.contains(result); }))
      fetched.push_back(node->getResults().back());
  executor::FetchOp::create(builder, loc, fetched);
  builder.setInsertionPointToEnd(&body);
  auto graph = executor::GraphOp::create(builder, loc, types);
  graph.getBodyRegion().takeBody(nodes);
  func::ReturnOp::create(builder, loc, graph.getResults());
  updateFunctionType(function);
  return function;
}

bool nodeHasSideEffect(Operation *node) {
  return isa<executor::IslandOp>(node) && llvm::any_of(bodyOf(node).without_terminator(), [](Operation &op) {
           return analysis::mayHaveSideEffect(&op);
         });
}

Value beforeIdentities(Value value) {
  while (auto island = value.getDefiningOp<executor::IslandOp>()) {
    Operation *op = island.getWrappedOp();
    if (!isOp(op, "tf.Identity") || isControl(value))
      break;
    value = op->getOperand(0);
  }
  return value;
}

executor::IslandOp createCallNode(Operation *position, Operation *like, Location loc, StringRef name,
                                  TypeRange results, ValueRange operands, ValueRange controls,
                                  ArrayRef<NamedAttribute> attrs) {
  OpBuilder builder(position);
  Operation *call = createOp(builder, loc, name, results, operands, attrs);
  for (const StringRef mark :
       llvm::concat<const attr::Name>(clusterMarks, std::array{attr::device, attr::outsideCompilation}))
    if (const Attribute value = like->getAttr(mark))
      call->setAttr(mark, value);
  return wrapInIsland(builder, call, controls);
}

void moveUsersBehind(Operation *node, Operation *first) {
  DenseSet<Operation *> moved = {node};
  Operation *last = node;
  for (Operation &op :
       llvm::make_early_inc_range(llvm::make_range(first->getIterator(), node->getIterator()))) {
    bool follows = false;
    forEachOperandWithin(&op, [&](OpOperand &use) { follows |= moved.contains(use.get().getDefiningOp()); });
    if (follows) {
      op.moveAfter(std::exchange(last, &op));
      moved.insert(&op);
    }
  }
}

void eraseNodes(ArrayRef<Operation *> nodes) {
  for (Operation *node : nodes)
    node->dropAllReferences();
  for (Operation *node : nodes)
    node->erase();
}

} // namespace bs::passes
