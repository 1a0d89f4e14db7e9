// Ops that a TPU cannot run, and what it costs to run them on the host.

#include "core/analysis/Constants.h"
#include "core/analysis/TpuSupport.h"
#include "core/edit/Editor.h"
#include "core/findings/Survey.h"
#include "core/passes/common/Attributes.h"
#include "core/trace/Labels.h"

namespace bs::findings {
namespace {

using analysis::isString;
using trace::Severity;

bool hasString(Operation *op) {
  return llvm::any_of(op->getOperandTypes(), isString) || llvm::any_of(op->getResultTypes(), isString);
}

/// Whether the op is there when the bridge checks support: it is not folded, inlined, lifted or dropped
/// before.
bool reachesTpu(Operation *op) {
  // Ops on variables become reads and writes, which are lifted out of the cluster.
  if (!passes::isTfOp(op) ||
      (llvm::any_of(op->getOperandTypes(), [](Type type) { return tf::isResource(type); }) &&
       !hasString(op)) ||
      isOp(op, {"tf.Assert", "tf.Const", "tf.Identity", "tf.IdentityN", "tf.NoOp", "tf.If", "tf.Case",
                "tf.While", "tf.VarIsInitializedOp"}) ||
      isa<CallOpInterface>(op) || op->hasTrait<OpTrait::IsTerminator>())
    return false;
  return !isMemoryEffectFree(op) ||
         llvm::any_of(op->getResults(), [](Value result) { return !edit::outerValue(result).use_empty(); });
}

/// An input type for which XLA has no kernel, though the bridge lets the op through.
Type rejectedType(Operation *op) {
  const tf::OpInfo *info = tf::infoOf(op);
  for (const auto [input, type] :
       llvm::zip(info != nullptr ? info->inputs : ArrayRef<tf::ArgInfo>(), op->getOperandTypes())) {
    if (input.isList())
      break;
    if (!analysis::acceptsType(op->getName(), input.typeAttr, getElementTypeOrSelf(type)))
      return getElementTypeOrSelf(type);
  }
  return {};
}

/// The forward op from which automatic differentiation made this one, as its name tells.
std::string forwardOpOf(Operation *op) {
  StringRef name = nodeNameOf(op->getLoc());
  if (!name.consume_front("gradient_tape/") && !name.consume_front("gradients/"))
    return {};
  name = name.rsplit('/').first;
  name.consume_back("_grad");
  return trace::printable(name);
}

Message causeOf(Operation *op) {
  const std::string type = op->getName().stripDialect().str();
  if (hasString(op))
    return {BS_TR("core", "%1 takes or gives a string, and a TPU has no strings. Soft placement is off."),
            {type}};
  if (const std::string forward = forwardOpOf(op); !forward.empty())
    return {
        BS_TR("core",
              "XLA cannot compile %1 for a TPU. It is part of the gradient of '%2'. Soft placement is off."),
        {type, forward}};
  return {BS_TR("core", "XLA cannot compile %1 for a TPU. Soft placement is off."), {type}};
}

void reportTransfer(Survey &survey, const Survey::Members &members, Operation *op, bool isAutomatic) {
  const auto isOnTpu = [&](Operation *other) {
    return members.ops.contains(other) && !members.onHost.contains(other) && !analysis::constantOf(other) &&
           !other->hasTrait<OpTrait::IsTerminator>();
  };
  int64_t bytes = 0;
  SmallVector<Operation *> neighbours;
  bool hasVariant = false;
  const auto cross = [&](Value value, Operation *other) {
    neighbours.push_back(other);
    hasVariant |= isa<tf::VariantType>(getElementTypeOrSelf(value));
    bytes += analysis::isXlaType(value.getType()) ? trace::bytesOf(value.getType()).value_or(0) : 0;
  };
  for (const Value operand : op->getOperands())
    if (Operation *source = edit::producerOf(operand); source != nullptr && isOnTpu(source))
      cross(operand, source);
  for (const Value result : op->getResults())
    if (const auto users = edit::outerValue(result).getUsers(); llvm::any_of(users, isOnTpu))
      cross(result, *llvm::find_if(users, isOnTpu));

  const std::string type = op->getName().stripDialect().str();
  Finding finding{.kind = "host-transfer", .severity = Severity::Note, .cause = {}};
  if (hasVariant) {
    finding.severity = Severity::Warning;
    finding.cause = {BS_TR("core", "%1 is on the host and shares a variant with an op on the TPU. A variant "
                                   "cannot be transferred, so that op goes to the host too."),
                     {type}};
    finding.fix = {BS_TR("core", "Pass a plain tensor between the host and the TPU.")};
  } else {
    finding.cause = {
        !isAutomatic
            ? BS_TR(
                  "core",
                  "%1 is marked to run on the host. Its transfers carry %2 bytes for each step and replica.")
        : hasString(op) ? BS_TR("core", "Soft placement moves %1 to the host, because a TPU has no strings. "
                                        "Its transfers carry %2 bytes for each step and replica.")
                        : BS_TR("core", "Soft placement moves %1 to the host, because XLA cannot compile it. "
                                        "Its transfers carry %2 bytes for each step and replica."),
        {type, std::to_string(bytes)}};
    finding.fix = {BS_TR("core", "If the TPU waits too long for it, move it out of the step.")};
  }
  survey.add(op, std::move(finding), neighbours);
}

} // namespace

void checkOps(Survey &survey, Survey::Members &members) {
  DenseSet<Operation *> automatic;
  for (Operation *op : members.ops) {
    if (members.onHost.contains(op) || !reachesTpu(op))
      continue;
    const edit::MoveToHost move{{survey.idOf(op)}};
    if (!hasString(op) && analysis::isCompilable(op->getName())) {
      if (const Type type = rejectedType(op))
        survey.add(
            op,
            {.kind = "unsupported-op",
             .cause = {BS_TR("core",
                             "XLA has no kernel for %1 on %2, and soft placement does not look at types."),
                       {op->getName().stripDialect().str(), trace::shortTextOf(type)}},
             .fix = {BS_TR("core", "Cast its input to another type, or move it to the host.")},
             .isPrediction = true,
             .edit = move});
    } else if (members.cluster.isSoft) {
      automatic.insert(op);
    } else {
      survey.add(op, {.kind = "unsupported-op",
                      .cause = causeOf(op),
                      .fix = {BS_TR("core", "Move it to the host, or switch soft placement on.")},
                      .edit = move});
    }
  }
  members.onHost.insert_range(automatic);
  for (Operation *op : members.ops)
    if (members.onHost.contains(op) && reachesTpu(op)) {
      ++survey.report.hostOps;
      reportTransfer(survey, members, op, automatic.contains(op));
    }
}

} // namespace bs::findings
