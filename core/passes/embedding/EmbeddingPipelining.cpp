// One turn of the new loop runs the backward stage of step i-2, the core stage of step i-1, and the host
// and forward stages of step i. Two steps start before the loop, and two finish after it.

#include "core/analysis/ResourceAliases.h"
#include "core/passes/Pass.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/Functions.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/embedding/EmbeddingLoop.h"

namespace bs::passes {
namespace {

using Values = SmallVector<Value>;

/// What is known of one step: the loop's values at its start, and the results of its stages.
struct StepValues {
  Values operands;
  std::array<Values, StageCount> results = {};
};

Values joined(std::initializer_list<ValueRange> parts) {
  Values all;
  for (const ValueRange part : parts)
    llvm::append_range(all, part);
  return all;
}

class Pipeliner {
public:
  Pipeliner(EmbeddingLoop &found, FuncOp condition)
      : found(found), table(found.body->getParentOp()), condition(condition), loc(found.loop->getLoc()) {
    const std::array<StringRef, StageCount> names = {"sc_forward", "core_tpu", "sc_backward", "non_tpu"};
    for (const EmbeddingStage stage : {Forward, Core, Backward, NonTpu}) {
      calls[stage] = found.outlineStage(stage, table, names[stage]);
      functions[stage] = table.lookup<FuncOp>(calls[stage]->getAttrOfType<FlatSymbolRefAttr>("f").getAttr());
    }
  }

  /// A step starts before the TPU has finished the one before, so it cannot use that one's results.
  LogicalResult checkIndependence() {
    const auto isFromTpu = [&](Value value) {
      return value.getDefiningOp() != nullptr && value.getDefiningOp() != calls[NonTpu];
    };
    for (const auto [index, yielded] : llvm::enumerate(yields()))
      if (isFromTpu(yielded) &&
          (yielded.getDefiningOp() != calls[Core] || !found.body.getArgument(index).use_empty() ||
           !condition.getArgument(index).use_empty()))
        return found.loop->emitOpError("cannot be pipelined: its next step needs result #")
               << index << " from the TPU";
    if (llvm::any_of(calls[NonTpu]->getOperands(), isFromTpu))
      return found.loop->emitOpError("cannot be pipelined: its ops on the host need a result from the TPU");
    return success();
  }

  void build() {
    OpBuilder builder(found.loop);
    std::array<StepValues, 3> steps = {StepValues{found.loop->getOperands()}};
    Values goOn;
    for (const int step : {0, 1}) {
      goOn.push_back(test(builder, steps[step]));
      runHost(builder, steps[step]);
      assertThat(builder, goOn.back(), "[StartStep" + Twine(step) + "] ");
      const Values started = callStages(builder, "start_step_" + Twine(step), steps[step], {},
                                        step == 0 ? SmallVector{Forward, Core} : SmallVector{Forward},
                                        step == 0 ? SmallVector{Forward, Core} : SmallVector{Forward});
      steps[step].results[Forward].assign(started.begin(), started.begin() + calls[Forward]->getNumResults());
      steps[step].results[Core].assign(started.begin() + calls[Forward]->getNumResults(), started.end());
      steps[step + 1] = next(steps[step]);
    }
    goOn.push_back(test(builder, steps[2]));

    const Values first = pack(steps[0], steps[1], goOn);
    NamedAttrList attrs(found.loop->getRawDictionaryAttrs());
    attrs.set("cond", SymbolRefAttr::get(define("new_while_cond", first, [](OpBuilder &, ValueRange state) {
                return Values{state.back()};
              })));
    FuncOp body = define("new_while_body", first,
                         [&](OpBuilder &inside, ValueRange state) { return turn(inside, state); });
    finishCluster(body);
    attrs.set("body", SymbolRefAttr::get(body));
    attrs.set("_lower_using_switch_merge", builder.getBoolAttr(true));
    attrs.set("parallel_iterations",
              builder.getI64IntegerAttr(intAttr(found.loop, "parallel_iterations", 10)));
    const ValueRange last =
        createOp(builder, loc, "tf.While", ValueRange(first).getTypes(), first, attrs)->getResults();

    auto [older, newer] = unpack(last);
    assertThat(builder, last.take_back(3)[0], "[FinishStepNm2] ");
    callStages(builder, "finish_step_nm2", older, {Forward, Core}, {Backward}, {});
    assertThat(builder, last.take_back(3)[1], "");
    newer.results[Core] = callStages(builder, "finish_step_nm1", newer, {Forward}, {Core, Backward}, {Core});
    replace(found.loop, llvm::map_to_vector(yields(), [&](Value value) { return valueIn(newer, value); }));
    table.erase(found.body);
    for (const EmbeddingStage stage : {Forward, Core, Backward})
      table.erase(functions[stage]);
  }

private:
  ValueRange yields() { return found.body.front().back().getOperands(); }

  /// What a value of the old body is in one step; null if its stage has not run.
  Value valueIn(const StepValues &step, Value value) {
    if (const auto argument = dyn_cast<BlockArgument>(value))
      return step.operands[argument.getArgNumber()];
    const Values &results = step.results[llvm::find(calls, value.getDefiningOp()) - calls.begin()];
    return results.empty() ? Value() : results[cast<OpResult>(value).getResultNumber()];
  }

  Values inputsOf(EmbeddingStage stage, const StepValues &step) {
    return llvm::map_to_vector(calls[stage]->getOperands(),
                               [&](Value value) { return valueIn(step, value); });
  }

  StepValues next(const StepValues &step) {
    StepValues following{step.operands};
    for (auto [operand, yielded] : llvm::zip(following.operands, yields()))
      if (yielded.getDefiningOp() != calls[Core])
        operand = valueIn(step, yielded);
    return following;
  }

  Value test(OpBuilder &builder, const StepValues &step) {
    return createCall(builder, loc, condition, step.operands)->getResult(0);
  }

  void runHost(OpBuilder &builder, StepValues &step) {
    step.results[NonTpu] = createCall(builder, loc, functions[NonTpu], inputsOf(NonTpu, step))->getResults();
  }

  void runInline(OpBuilder &builder, EmbeddingStage stage, StepValues &step) {
    Block &body = functions[stage].front();
    IRMapping copies;
    copies.map(body.getArguments(), inputsOf(stage, step));
    for (Operation &op : body.without_terminator())
      builder.clone(op, copies);
    step.results[stage] =
        llvm::map_to_vector(body.back().getOperands(), [&](Value value) { return copies.lookup(value); });
  }

  void assertThat(OpBuilder &builder, Value holds, const Twine &prefix) {
    const auto type = RankedTensorType::get({1}, builder.getType<tf::StringType>());
    const std::string text = (prefix + "Auto-pipelining requires at least two steps.").str();
    createOp(builder, loc, "tf.Assert", {},
             {holds, createConst(builder, loc, DenseStringElementsAttr::get(type, StringRef(text)))});
  }

  FuncOp define(const Twine &name, ValueRange like, function_ref<Values(OpBuilder &, ValueRange)> fill) {
    FuncOp function = createFunction(table, loc, name);
    function.front().addArguments(like.getTypes(), SmallVector<Location>(like.size(), loc));
    OpBuilder inside = OpBuilder::atBlockEnd(&function.front());
    terminate(function.front(), loc, fill(inside, function.getArguments()));
    updateFunctionType(function);
    return function;
  }

  /// Stages in one function are one cluster, and need no replicated outputs and inputs between them.
  void finishCluster(FuncOp function) {
    for (Operation *input : allNamed(function, {"tf.TPUReplicatedInput"})) {
      Operation *output =
          input->getNumOperands() > 0 ? definingOp(input->getOperand(0), "tf.TPUReplicatedOutput") : nullptr;
      if (output == nullptr || !llvm::equal(output->getResults(), input->getOperands()))
        continue;
      replace(input, output->getOperand(0));
      if (output->use_empty())
        output->erase();
    }
    found.makeCluster(function, function.getName() + "_" + stringAttr(found.metadata, attr::replicationInfo));
  }

  /// Calls a new function that gets the results of `given`, runs `stages`, and returns the results of
  /// `returned`.
  Values callStages(OpBuilder &builder, const Twine &name, const StepValues &step,
                    ArrayRef<EmbeddingStage> given, ArrayRef<EmbeddingStage> stages,
                    ArrayRef<EmbeddingStage> returned) {
    Values inputs = step.operands;
    for (const EmbeddingStage stage : given)
      llvm::append_range(inputs, step.results[stage]);
    const FuncOp function = define(name, inputs, [&](OpBuilder &inside, ValueRange arguments) {
      StepValues own{take(arguments, step.operands.size())};
      for (const EmbeddingStage stage : given)
        own.results[stage] = take(arguments, calls[stage]->getNumResults());
      for (const EmbeddingStage stage : stages)
        runInline(inside, stage, own);
      Values results;
      for (const EmbeddingStage stage : returned)
        llvm::append_range(results, own.results[stage]);
      return results;
    });
    finishCluster(function);
    return createCall(builder, loc, function, inputs)->getResults();
  }

  static Values take(ValueRange &from, size_t count) {
    return std::exchange(from, from.drop_front(count)).take_front(count);
  }

  static Values pack(const StepValues &older, const StepValues &newer, ValueRange goOn) {
    return joined({older.operands, older.results[NonTpu], newer.results[NonTpu], older.results[Forward],
                   newer.results[Forward], older.results[Core], goOn});
  }

  std::pair<StepValues, StepValues> unpack(ValueRange state) {
    StepValues older{take(state, found.loop->getNumOperands())};
    older.results[NonTpu] = take(state, calls[NonTpu]->getNumResults());
    StepValues newer = next(older);
    newer.results[NonTpu] = take(state, calls[NonTpu]->getNumResults());
    older.results[Forward] = take(state, calls[Forward]->getNumResults());
    newer.results[Forward] = take(state, calls[Forward]->getNumResults());
    older.results[Core] = take(state, calls[Core]->getNumResults());
    return {older, newer};
  }

  Values turn(OpBuilder &builder, ValueRange state) {
    auto [older, newer] = unpack(state);
    StepValues current = next(newer);
    runInline(builder, Backward, older);
    runInline(builder, Core, newer);
    runHost(builder, current);
    runInline(builder, Forward, current);
    return pack(newer, current, joined({state.take_back(2), test(builder, next(current))}));
  }

  EmbeddingLoop &found;
  SymbolTable table;
  FuncOp condition;
  Location loc;
  std::array<Operation *, StageCount> calls = {};
  std::array<FuncOp, StageCount> functions;
};

/// Each stage gets its variables itself, so they must be packed and not pass through calls.
LogicalResult prepareVariables(FuncOp body, SymbolTableCollection &symbols) {
  for (const Value argument : body.getArguments()) {
    const auto inputs = llvm::filter_to_vector(
        argument.getUsers(), [](Operation *user) { return isOp(user, "tf.TPUReplicatedInput"); });
    if (!tf::isResource(argument) || inputs.empty())
      continue;
    if (!llvm::all_equal(inputs))
      return inputs.back()->emitOpError("unexpected multiple TPUReplicatedInputOp for single argument");
    if (!boolAttr(inputs.front(), "is_packed"))
      return inputs.front()->emitOpError("unexpected variable input, not packed");
  }
  analysis::ValueOrigins origins(symbols);
  for (Operation *call : allNamed(body, {"tf.StatefulPartitionedCall", "tf.PartitionedCall"}))
    for (Value result : call->getResults())
      if (Value origin = origins.originOf(result);
          tf::isResource(result) && origin.getParentBlock() == &body.front())
        result.replaceAllUsesWith(origin);
  return success();
}

LogicalResult run(ModuleOp module, const Options &) {
  EmbeddingLoop found;
  if (failed(found.find(module)))
    return failure();
  // A summary of a step would be written out of turn. The next pass sequences such a loop instead.
  if (found.loop == nullptr || !allNamed(module, {"tf.WriteSummary"}).empty())
    return success();
  SymbolTableCollection symbols;
  FuncOp condition = functionNamedBy(found.loop, "cond", symbols);
  if (!condition || condition.isExternal() || condition.getNumResults() != 1 ||
      condition.getNumArguments() != found.body.getNumArguments() ||
      found.body.getNumArguments() != found.loop->getNumOperands() ||
      found.body.getNumResults() != found.loop->getNumResults())
    return found.loop->emitOpError("has a condition or a body that does not fit it");
  if (failed(prepareVariables(found.body, symbols)))
    return failure();
  found.assignStages();
  Pipeliner pipeliner(found, condition);
  if (failed(pipeliner.checkIndependence()))
    return failure();
  pipeliner.build();
  return success();
}

const RegisterPass registration({
    .name = "tf-embedding-pipelining",
    .description = BS_TR("core", "Overlaps the steps of a loop with embedding ops, so that SparseCore and "
                                 "TensorCore work at the same time. One turn runs the backward part of one "
                                 "step, the dense part of the next and the lookup of a third."),
    .actsOn = {attr::embeddingPipelining},
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
