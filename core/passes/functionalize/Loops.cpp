// A TF1 loop is a frame. Each variable goes Enter → Merge → Switch, and from there to an Exit or through
// the body and a back edge to its Merge. A LoopCond steers the Switches.

#include "core/ir/AttrNames.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/functionalize/Fragment.h"

namespace bs::passes {
namespace {

using namespace executor;

class Loop {
public:
  explicit Loop(ArrayRef<EnterOp> enters) : enters(enters), first(enters.front()) {}

  LogicalResult replace(SymbolTable &table, SmallVectorImpl<FuncOp> &made) {
    if (failed(findNodes()) || failed(findVariables()))
      return failure();
    SmallVector<Value> bodyResults;
    SmallVector<Value> conditionResults(condition->getOperands());
    SmallVector<Type> types;
    SmallVector<Value> operands;
    SetVector<Value> controls;
    for (auto [enter, back] : llvm::zip_equal(SmallVector<EnterOp>(enters), backEdges)) {
      operands.push_back(enter.getData());
      types.push_back(back ? back.getToken().getDefiningOp()->getResult(0).getType()
                           : enter.getData().getType());
      controls.insert_range(enter.getControlInputs());
      llvm::append_range(bodyResults, back ? ValueRange(back->getOperands().drop_front())
                                           : ValueRange(enter->getResults().take_front()));
    }
    const auto isInside = [&](Operation *node) { return depths.contains(node) && !own.contains(node); };
    const Fragment test(conditionResults, std::identity(), isInside);
    const Fragment body(bodyResults, std::identity(), isInside);
    for (const Value input : llvm::concat<const Value>(test.inputs(), body.inputs()))
      if (!isControl(input) && !variableOf.contains(input))
        return refuse(input.getLoc(), "uses a value that does not come through an Enter");

    Builder builder(first->getContext());
    const Location loc = condition.getLoc();

    const auto argumentOf = [&](Value input) { return variableOf.lookup(input); };
    FuncOp testFunction = test.toFunction(table, loc, "functionalized_cond", types, argumentOf);
    FuncOp bodyFunction = body.toFunction(table, loc, "functionalized_body", types, argumentOf);
    made.append({testFunction, bodyFunction});

    SmallVector<Operation *> nodes(llvm::make_first_range(depths));
    llvm::sort(nodes, comesBefore);
    IslandOp call = createCallNode(
        nodes.back()->getNextNode(), condition, loc, "tf.While", types, operands, controls.getArrayRef(),
        {{"cond", SymbolRefAttr::get(testFunction)},
         {"body", SymbolRefAttr::get(bodyFunction)},
         named(builder, attr::isStateless, !test.hasSideEffect() && !body.hasSideEffect()),
         named(builder, "parallel_iterations", static_cast<int64_t>(first.getParallelIterations()))});
    for (auto [exit, variable] : exits)
      exit->replaceAllUsesWith(ValueRange{call.getResult(variable), call.getControl()});
    moveUsersBehind(call, first);
    eraseNodes(nodes);
    return success();
  }

private:
  LogicalResult refuse(Location loc, const Twine &problem) {
    return emitError(loc, "The loop '") << first.getFrameName() << "' cannot become a While: it " << problem;
  }

  /// Follows the edges from the Enters to the Exits, and counts the frames of inner loops on the way.
  LogicalResult findNodes() {
    for (const EnterOp enter : enters)
      depths.insert({enter, 1});
    for (size_t next = 0; next < depths.size(); ++next) {
      const auto [node, depth] = *(depths.begin() + static_cast<ptrdiff_t>(next));
      if (depth == 0)
        continue;
      if (auto back = dyn_cast<NextIterationSinkOp>(node))
        depths.insert({back.getToken().getDefiningOp(), depth});
      for (Operation *user : node->getUsers()) {
        user = node->getBlock()->findAncestorOpInBlock(*user);
        if (isa<FetchOp>(user))
          return refuse(node->getLoc(), "has a value that leaves it without an Exit");
        depths.insert(
            {user, depth + static_cast<int>(isa<EnterOp>(user)) - static_cast<int>(isa<ExitOp>(user))});
      }
    }
    return success();
  }

  LogicalResult findVariables() {
    for (const auto &[node, depth] : depths)
      if (isa<LoopCondOp>(node) && depth == 1 && std::exchange(condition, cast<LoopCondOp>(node)))
        return refuse(node->getLoc(), "has two LoopCond nodes");
    if (!condition)
      return refuse(first.getLoc(), "has no LoopCond");
    own.insert(condition);
    for (EnterOp enter : enters)
      addVariable(enter);
    for (const auto &[node, depth] : depths)
      if (depth == 0) {
        const auto variable = variableOf.find(beforeIdentities(node->getOperand(0)));
        if (variable == variableOf.end())
          return refuse(node->getLoc(), "has an Exit that is not of one of its variables");
        exits.emplace_back(node, variable->second);
      }
    return success();
  }

  void addVariable(EnterOp enter) {
    const auto belongs = [&](Operation *node, unsigned outputs) {
      own.insert(node);
      for (const Value output : node->getResults().take_front(outputs))
        variableOf[output] = backEdges.size() - 1;
    };
    backEdges.emplace_back();
    belongs(enter, 1);
    for (Operation *merge : enter.getOutput().getUsers())
      for (const Value input : isa<MergeOp>(merge) ? ValueRange(merge->getOperands()) : ValueRange())
        if (auto source = input.getDefiningOp<NextIterationSourceOp>(); source && !isControl(input)) {
          backEdges.back() = source.getSink();
          belongs(merge, 1);
          for (Operation *user : merge->getResult(0).getUsers())
            if (isa<SwitchOp>(user) && user->getOperand(1) == condition.getOutput())
              belongs(user, 2);
        }
  }

  ArrayRef<EnterOp> enters;
  EnterOp first;
  LoopCondOp condition;
  llvm::MapVector<Operation *, int> depths;   ///< 1 in this frame, and 0 for its Exits.
  DenseSet<Operation *> own;                  ///< The nodes that the While itself stands for.
  SmallVector<NextIterationSinkOp> backEdges; ///< By variable; null for one that does not change.
  DenseMap<Value, unsigned> variableOf;
  SmallVector<std::pair<Operation *, unsigned>> exits;
};

} // namespace

LogicalResult functionalizeLoops(GraphOp graph, bool isCluster, SymbolTable &table,
                                 SmallVectorImpl<FuncOp> &made) {
  // Replacing a loop takes the Enters of its inner loops away, so look for the next one anew.
  while (true) {
    SmallVector<EnterOp> enters;
    for (EnterOp enter : bodyOf(graph).getOps<EnterOp>())
      if (enters.empty() ? isCluster || isInCluster(enter)
                         : enter.getFrameName() == enters.front().getFrameName())
        enters.push_back(enter);
    if (enters.empty())
      return success();
    if (failed(Loop(enters).replace(table, made)))
      return failure();
  }
}

} // namespace bs::passes
