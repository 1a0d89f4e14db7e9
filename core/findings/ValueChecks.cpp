// Values that XLA needs to know and cannot, and values that leave a cluster the wrong way.

#include "core/analysis/Constants.h"
#include "core/analysis/ResourceAliases.h"
#include "core/analysis/TpuSupport.h"
#include "core/edit/Clusters.h"
#include "core/findings/Survey.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/Functions.h"
#include "core/passes/common/Wrappers.h"
#include "core/trace/Labels.h"

namespace bs::findings {
namespace {

using trace::Severity;

/// Follows values back to the data that they depend on.
class DataSearch {
public:
  DataSearch(const Survey &survey, const Survey::Members &members) : survey(survey), members(members) {}

  /// The ops from the first that only run time can tell, to the one that computes `value`. Empty if there is
  /// none.
  SmallVector<Operation *> pathTo(Value value) {
    DenseMap<Value, Value> towards = {{value, Value()}};
    SmallVector<Value> pending = {value};
    while (!pending.empty()) {
      const Value current = pending.pop_back_val();
      if (known.contains(current))
        continue;
      Operation *op = edit::producerOf(current);
      if (op != nullptr && isData(op)) {
        SmallVector<Operation *> path;
        for (Value step = current; step; step = towards[step])
          if (Operation *source = edit::producerOf(step))
            path.push_back(source);
        return path;
      }
      for (const Value input : inputsOf(current))
        if (towards.try_emplace(input, current).second)
          pending.push_back(input);
    }
    known.insert_range(llvm::make_first_range(towards));
    return {};
  }

private:
  bool isData(Operation *op) const {
    if (isOp(op, "tf.TPUReplicatedInput"))
      return members.cluster.replicas > 1 || !analysis::constantOf(edit::producerOf(op->getOperand(0)));
    return members.ops.contains(op) &&
           (members.onHost.contains(op) || isOp(op, "tf.ReadVariableOp") ||
            op->getName().getStringRef().starts_with("tf.Random")) &&
           !analysis::constantOf(op);
  }

  SmallVector<Value> inputsOf(Value value) const {
    value = edit::innerValue(value);
    if (const auto argument = dyn_cast<BlockArgument>(value))
      return survey.sourcesOf(argument);
    Operation *op = value.getDefiningOp();
    // XLA knows every shape when it compiles.
    if (!members.ops.contains(op) ||
        isOp(op, {"tf.Shape", "tf.ShapeN", "tf.Size", "tf.Rank", "tf.VariableShape", "tf.ZerosLike",
                  "tf.OnesLike", "tf.TensorListElementShape", "tf.TensorListLength"}))
      return {};
    if (isOp(op, {"tf.While", "tf.WhileRegion", "tf.IdentityN"}))
      return {op->getOperand(cast<OpResult>(value).getResultNumber())};
    return isOp(op, {"tf.If", "tf.Case"}) || isa<CallOpInterface>(op) ? SmallVector<Value>()
                                                                      : SmallVector<Value>(op->getOperands());
  }

  const Survey &survey;
  const Survey::Members &members;
  DenseSet<Value> known;
};

void checkConstants(Survey &survey, Operation *op, DataSearch &search) {
  // XLA also takes a bound for these, and pads.
  if (isOp(op, {"tf.Slice", "tf.StridedSlice", "tf.StridedSliceGrad", "tf.XlaDynamicSlice", "tf.Range",
                "tf.TensorListReserve", "tf.TensorListGetItem", "tf.TensorListSetItem"}))
    return;
  for (const unsigned index : analysis::compileTimeOperands(op->getName(), op->getNumOperands()))
    if (const SmallVector<Operation *> path = search.pathTo(op->getOperand(index)); !path.empty())
      survey.add(
          op,
          {.kind = "not-constant",
           .cause = {BS_TR("core", "XLA must know input %1 of %2 when it compiles, but that input depends on "
                                   "the data in '%3'."),
                     {std::to_string(index), op->getName().stripDialect().str(), nameOf(path.front())}},
           .fix = {BS_TR("core", "Compute that input from constants and shapes only.")},
           .isPrediction = true},
          path);
}

/// Reports the op through which a value of unknown size comes in, or the op that first loses a size.
void checkSizes(Survey &survey, const Survey::Members &members, Operation *op) {
  const auto hasUnknownSize = [](Value value) {
    const auto type = dyn_cast<RankedTensorType>(value.getType());
    return type && !type.hasStaticShape() && !tf::isResource(value);
  };
  for (const Value operand : op->getOperands())
    if (Operation *source = edit::producerOf(operand);
        hasUnknownSize(operand) &&
        (source != nullptr ? !members.ops.contains(source)
                           : survey.sourcesOf(cast<BlockArgument>(edit::innerValue(operand))).empty()))
      survey.add(isOp(source, "tf.TPUReplicatedInput") ? source : op,
                 {.kind = "unknown-shape",
                  .severity = Severity::Warning,
                  .cause = {BS_TR("core", "A value of type %1 enters the cluster here. XLA compiles the "
                                          "cluster anew for each size that it meets."),
                            {trace::shortTextOf(operand.getType())}},
                  .fix = {BS_TR(
                      "core", "Give the input a fixed size, such as by batching with drop_remainder=True.")},
                  .isPrediction = true},
                 op);
  if (isOp(op, {"tf.Where", "tf.Unique", "tf.UniqueV2", "tf.ListDiff"}) &&
      llvm::any_of(op->getResults(), hasUnknownSize))
    survey.add(op, {.kind = "unknown-shape",
                    .severity = Severity::Warning,
                    .cause = {BS_TR("core", "The size of the result of %1 depends on the data. XLA pads it, "
                                            "and not every later op allows that."),
                              {op->getName().stripDialect().str()}},
                    .fix = {BS_TR("core", "Use a mask of fixed size instead.")},
                    .isPrediction = true});
}

void checkBranches(Survey &survey, Operation *op) {
  const bool isLoop = isOp(op, {"tf.While", "tf.WhileRegion"});
  if (!isLoop && !isOp(op, {"tf.If", "tf.Case", "tf.IfRegion", "tf.CaseRegion"}))
    return;
  SmallVector<SmallVector<Type>> sides;
  if (isLoop)
    sides.emplace_back(op->getOperandTypes());
  for (FuncOp function : analysis::functionsRunBy(op, survey.symbols))
    sides.emplace_back(function ? function.getResultTypes() : ArrayRef<Type>());
  for (Region &region : op->getRegions().drop_front(isLoop && op->getNumRegions() > 0 ? 1 : 0))
    sides.emplace_back(region.front().back().getOperandTypes());
  for (const auto &side : llvm::drop_begin(sides, sides.empty() ? 0 : 1))
    for (const auto [index, pair] : llvm::enumerate(llvm::zip(sides.front(), side)))
      if (const auto &[first, other] = pair; failed(verifyCompatibleShape(first, other)))
        survey.add(
            op,
            {.kind = "branch-shapes",
             .cause = {isLoop
                           ? BS_TR("core", "Value %1 of this loop starts as %2, and one turn makes it %3. "
                                           "XLA needs one shape.")
                           : BS_TR("core",
                                   "Result %1 is %2 in one branch and %3 in another. XLA needs one shape."),
                       {std::to_string(index), trace::shortTextOf(first), trace::shortTextOf(other)}},
             .fix = {BS_TR("core", "Pad both to the same shape.")},
             .isPrediction = true});
}

void checkLeaks(Survey &survey, const Survey::Members &members, Operation *op) {
  if (members.cluster.replicas < 2 || edit::clusterNameOf(op).empty() || analysis::constantOf(op) ||
      !passes::isTfOp(op))
    return;
  for (const Value result : op->getResults())
    for (Operation *user : edit::outerValue(result).getUsers())
      if (!members.ops.contains(user) && !isOp(user, "tf.TPUReplicatedOutput"))
        survey.add(op,
                   {.kind = "leaked-value",
                    .severity = Severity::Warning,
                    .cause = {BS_TR("core", "'%1' uses this value outside the cluster without a replicated "
                                            "output. It silently gets the value of replica 0 of %2."),
                              {nameOf(user), std::to_string(members.cluster.replicas)}},
                    .fix = {BS_TR("core", "Return the value from the replicated function.")},
                    .edit = edit::DeclareOutputs{survey.idOf(op)}},
                   user);
}

} // namespace

void checkValues(Survey &survey, const Survey::Members &members) {
  DataSearch search(survey, members);
  for (Operation *op : members.ops) {
    if (!passes::isTfOp(op))
      continue;
    checkLeaks(survey, members, op);
    if (members.onHost.contains(op))
      continue;
    checkConstants(survey, op, search);
    checkSizes(survey, members, op);
    checkBranches(survey, op);
  }
}

} // namespace bs::findings
