// In a TF1 conditional, Switches with one predicate feed two sides, and Merges join them. Merges that do
// not need each other become one If. A later If, such as that of the gradient, computes again what it takes
// from a side of an earlier one, as in TensorFlow.

#include "core/ir/AttrNames.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/functionalize/Fragment.h"

namespace bs::passes {
namespace {

using namespace executor;

ValueRange dataInputsOf(Operation *merge) {
  return merge->getOperands().take_front(llvm::count_if(merge->getOperands(), std::not_fn(isControl)));
}

/// What waits for a Switch is on neither side, and can as well wait for the Switch's inputs.
void bypassControlEdges(SwitchOp node) {
  SmallVector<Value> controls(node.getControlInputs());
  if (Operation *source = node.getData().getDefiningOp();
      source != nullptr && source->getBlock() == node->getBlock())
    controls.push_back(source->getResults().back());
  while (!node.getControl().use_empty()) {
    OpOperand &use = *node.getControl().use_begin();
    use.getOwner()->setOperands(use.getOperandNumber(), 1, controls);
  }
}

class Conditional {
public:
  Conditional(ArrayRef<Operation *> switches, SymbolTable &table, SmallVectorImpl<FuncOp> &made)
      : switches(switches.begin(), switches.end()), first(switches.front()), table(table), made(made) {}

  LogicalResult replace() {
    for (Operation *node : switches)
      bypassControlEdges(cast<SwitchOp>(node));
    if (failed(markSide(0)) || failed(markSide(1)))
      return failure();
    for (Operation *merge : joins)
      if (!inputOn(merge, 0) || !inputOn(merge, 1) || !merge->getResult(1).use_empty())
        return refuse(merge, "has a Merge that does not join just one value of each side");
    for (const SmallVector<Operation *> &merges : generations())
      createIf(merges);
    SetVector<Operation *> nodes = switches;
    for (const SetVector<Operation *> *part : {&sides.front(), &sides.back(), &joins})
      nodes.insert_range(*part);
    eraseNodes(nodes.getArrayRef());
    return success();
  }

private:
  static LogicalResult refuse(Operation *node, const Twine &problem) {
    return emitError(node->getLoc(), "A conditional cannot become an If: it ") << problem;
  }

  bool isOn(Value value, unsigned side) const {
    Operation *node = value.getDefiningOp();
    return switches.contains(node) ? value == node->getResult(side) : sides[side].contains(node);
  }

  Value inputOn(Operation *merge, unsigned side) const {
    const ValueRange inputs = dataInputsOf(merge);
    const auto found = llvm::find_if(inputs, [&](Value input) { return isOn(input, side); });
    return inputs.size() == 2 && found != inputs.end() ? *found : Value();
  }

  LogicalResult markSide(unsigned side) {
    SmallVector<Value> pending;
    for (Operation *node : switches)
      pending.push_back(node->getResult(side));
    while (!pending.empty())
      for (Operation *user : pending.pop_back_val().getUsers()) {
        user = first->getBlock()->findAncestorOpInBlock(*user);
        if (isa<FetchOp>(user) || sides[1 - side].contains(user))
          return refuse(user, "has a value that leaves its side without a Merge");
        if (isa<MergeOp>(user) && !llvm::all_of(dataInputsOf(user), [&](Value in) { return isOn(in, side); }))
          joins.insert(user);
        else if (!switches.contains(user) && sides[side].insert(user))
          llvm::append_range(pending, user->getResults());
      }
    // The Merge of an inner conditional looks like a join until both its inputs are marked.
    joins.remove_if([&](Operation *merge) { return sides[side].contains(merge); });
    return success();
  }

  /// The joins, by how many of them lie before each on a path.
  SmallVector<SmallVector<Operation *>> generations() const {
    SmallVector<SmallVector<Operation *>> result;
    DenseMap<Operation *, size_t> joinsPassed;
    size_t left = joins.size();
    for (Operation *node = first; left != 0; node = node->getNextNode()) {
      size_t count = 0;
      forEachOperandWithin(node, [&](OpOperand &use) {
        count = std::max(count, joinsPassed.lookup(use.get().getDefiningOp()));
      });
      if (joins.contains(node)) {
        result.resize(std::max(result.size(), count + 1));
        result[count++].push_back(node);
        --left;
      }
      if (count != 0)
        joinsPassed[node] = count;
    }
    return result;
  }

  Fragment fragmentOf(ArrayRef<Operation *> merges, unsigned side, SetVector<Value> &controls) {
    SmallVector<Value> wanted;
    for (Operation *merge : merges) {
      wanted.push_back(inputOn(merge, side));
      for (const Value control : llvm::make_filter_range(merge->getOperands(), isControl))
        if (!isOn(control, 1 - side))
          wanted.push_back(control);
    }
    const auto resolve = [this, &controls](Value value) {
      while (switches.contains(value.getDefiningOp())) {
        auto node = value.getDefiningOp<SwitchOp>();
        for (const Value control : node.getControlInputs())
          if (!isOn(control, 0) && !isOn(control, 1))
            controls.insert(control);
        value = node.getData();
      }
      // An effect happens once, in the first If that needs it.
      return isControl(value) ? doneBy.lookup_or(value.getDefiningOp(), value) : value;
    };
    return {wanted, resolve, [&](Operation *node) { return sides[side].contains(node); }};
  }

  void createIf(ArrayRef<Operation *> merges) {
    SetVector<Value> controls;
    const std::array fragments = {fragmentOf(merges, 0, controls), fragmentOf(merges, 1, controls)};
    llvm::MapVector<Value, unsigned> arguments;
    for (const Fragment &fragment : fragments)
      for (const Value input : fragment.inputs())
        isControl(input) ? controls.insert(input) : arguments.insert({input, arguments.size()}).second;
    SmallVector<Value> operands = {first->getOperand(1)};
    llvm::append_range(operands, llvm::make_first_range(arguments));
    SmallVector<Type> results;
    for (Operation *merge : merges)
      results.push_back(merge->getResult(0).getType());

    Builder builder(first->getContext());
    const Location loc = merges.front()->getLoc();
    const TypeRange types = ValueRange(operands).drop_front();
    SmallVector<NamedAttribute> attrs = {
        named(builder, attr::isStateless, llvm::none_of(fragments, std::mem_fn(&Fragment::hasSideEffect)))};
    for (const auto [fragment, name] : llvm::zip_equal(fragments, std::array{"else_branch", "then_branch"})) {
      made.push_back(fragment.toFunction(table, loc, Twine("functionalized_") + name, types,
                                         [&](Value input) { return arguments.lookup(input); }));
      attrs.emplace_back(name, SymbolRefAttr::get(made.back()));
    }

    IslandOp call = createCallNode((*llvm::max_element(merges, comesBefore))->getNextNode(), first, loc,
                                   "tf.If", results, operands, controls.getArrayRef(), attrs);
    for (const auto [merge, output] : llvm::zip_equal(merges, call.getOutputs())) {
      merge->getResult(0).replaceAllUsesWith(output);
      merge->getResult(2).replaceAllUsesWith(call.getControl());
    }
    moveUsersBehind(call, *llvm::min_element(merges, comesBefore));
    for (const Fragment &fragment : fragments)
      for (Operation *node : llvm::make_filter_range(fragment.nodes(), nodeHasSideEffect))
        doneBy.try_emplace(node, call.getControl());
  }

  SetVector<Operation *> switches;
  Operation *first;
  std::array<SetVector<Operation *>, 2> sides; ///< False, then true, as a Switch's results.
  SetVector<Operation *> joins;
  DenseMap<Operation *, Value> doneBy;
  SymbolTable &table;
  SmallVectorImpl<FuncOp> &made;
};

} // namespace

LogicalResult functionalizeConditionals(GraphOp graph, bool isCluster, SymbolTable &table,
                                        SmallVectorImpl<FuncOp> &made) {
  // The first Switch is of an outermost conditional. Replacing that takes the inner ones away.
  while (true) {
    SmallVector<Operation *> switches;
    Value predicate;
    for (SwitchOp node : bodyOf(graph).getOps<SwitchOp>())
      if (isCluster || isInCluster(node)) {
        const Value own = beforeIdentities(node.getPredicate());
        predicate = predicate ? predicate : own;
        if (own == predicate)
          switches.push_back(node);
      }
    if (switches.empty())
      return success();
    if (failed(Conditional(switches, table, made).replace()))
      return failure();
  }
}

} // namespace bs::passes
