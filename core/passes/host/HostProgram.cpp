#include "core/passes/host/HostProgram.h"

#include "core/analysis/shapes/Shape.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/BranchNames.h"
#include "core/passes/common/TpuDevices.h"
#include "core/passes/common/Wrappers.h"
#include "core/passes/host/HostOps.h"
#include "core/passes/simplify/Refinement.h"

namespace bs::passes {
namespace {

/// The type of one core's part of a value that is split along its first dimension.
FailureOr<Type> shardType(Operation *blamed, Type whole, int64_t cores) {
  const auto tensor = dyn_cast<RankedTensorType>(whole);
  if (!tensor)
    return blamed->emitOpError(
        "A map_outside_compilation op's input and output types must be ranked tensors.");
  if (tensor.getRank() == 0 || tensor.isDynamicDim(0))
    return blamed->emitOpError(
        "A map_outside_compilation op's input and output shapes must have rank at least "
        "one and the first dimension must be known.");
  if (tensor.getDimSize(0) % cores != 0)
    return blamed->emitOpError("A map_outside_compilation op's input and output shapes must be divisible by "
                               "num_cores_per_replica=")
           << cores;
  return Type(
      analysis::Shape::of(tensor).with(0, tensor.getDimSize(0) / cores).tensorOf(tensor.getElementType()));
}

FailureOr<StringRef> commonSharding(Operation *blamed, ArrayRef<Value> inputs) {
  StringRef common;
  for (const Value input : inputs) {
    Operation *source = input.getDefiningOp();
    if (source == nullptr || !source->hasAttr(attr::xlaSharding))
      return blamed->emitOpError(
          "A map_outside_compilation op's input should have an explicit sharding. There is "
          "no _XlaSharding attribute on the input op.");
    if (input != inputs.front() && common != stringAttr(source, attr::xlaSharding))
      return blamed->emitOpError(
          "All inputs and outputs of map_outside_compilation should have the same sharding.");
    common = stringAttr(source, attr::xlaSharding);
  }
  return common;
}

bool isWithin(Operation *op, Region *region) {
  return region->isAncestor(op->getParentRegion());
}

} // namespace

bool holdsHostOps(Operation *op) {
  return op
      ->walk([&](Operation *inner) {
        return inner != op && isMarkedForHost(inner) ? WalkResult::interrupt() : WalkResult::advance();
      })
      .wasInterrupted();
}

LogicalResult HostProgram::build(ArrayRef<Operation *> ends) {
  for (Operation *op : allNamed(cluster, {"tf.IfRegion", "tf.WhileRegion"}))
    if (holdsHostOps(op) && failed(mirrorControlFlow(op)))
      return failure();
  return moveBlock(bodyOf(cluster), ends);
}

/// The host gets its own copy of a conditional or loop, which follows the TPU's decisions.
LogicalResult HostProgram::mirrorControlFlow(Operation *op) {
  if (isMapped)
    return op->emitOpError("map_outside_compilation inside control flow is not implemented.");
  OpBuilder builder(op);
  const Location loc = op->getLoc();
  const bool isLoop = isa<tf::WhileRegionOp>(op);
  NamedAttrList attrs;
  attrs.push_back(named(builder, attr::isStateless, false));
  if (auto loop = dyn_cast<tf::WhileRegionOp>(op))
    attrs.push_back(
        named(builder, "parallel_iterations", static_cast<int64_t>(loop.getParallelIterations())));
  attrs.append(branchNamesOf(op));
  Operation *mirror = createWithRegions(builder, loc, op->getName().getStringRef(), {},
                                        op->getOperands().take_front(isLoop ? 0 : 1), 2, attrs);
  std::array<Operation *, 2> ends = {terminate(bodyOf(mirror, 0), loc, {}),
                                     terminate(bodyOf(mirror, 1), loc, {})};
  if (isLoop) {
    const std::string channel = "while_condition_channel_" + std::to_string(channels++);
    const Value goOn = bodyOf(op).back().getOperand(0);
    builder.setInsertionPoint(&bodyOf(op).back());
    createOp(builder, loc, "tf.XlaSendToHost", {}, goOn, namedText(builder, "key", channel));
    builder.setInsertionPoint(ends[0]);
    Operation *received = links.front().receive(builder, loc, goOn.getType(), channel);
    std::exchange(ends[0], received)->setOperands(received->getResults());
  }
  if (failed(moveBlock(bodyOf(op, 0), ends[0])) || failed(moveBlock(bodyOf(op, 1), ends[1])))
    return failure();
  op->setAttr(attr::isStateless, builder.getBoolAttr(false));
  setText(mirror, attr::outsideCompilation, "temp");
  return success();
}

LogicalResult HostProgram::moveBlock(Block &block, ArrayRef<Operation *> ends) {
  HostSegment segment;
  for (Operation &op : llvm::make_early_inc_range(block)) {
    if (!isMarkedForHost(&op) || runsOnHost(op.getParentOp()))
      continue;
    if (!segment.ops.empty() && !hasDynamicOperands(&op) && failed(moveSegment(segment, ends)))
      return failure();
    segment.ops.insert(&op);
    if (segment.isComplete() && failed(moveSegment(segment, ends)))
      return failure();
  }
  return segment.ops.empty() ? success() : moveSegment(segment, ends);
}

/// Builds the op with which the TPU sends `inputs` and waits for `outputs`, and returns what it gets.
FailureOr<SmallVector<Value>> HostProgram::callHost(Operation *at, ArrayRef<Value> inputs,
                                                    ArrayRef<Value> outputs,
                                                    SmallVector<NamedAttribute> attrs) {
  OpBuilder builder(at);
  const Location loc = at->getLoc();
  SmallVector<Value> sent(inputs);
  SmallVector<Type> received(ValueRange(outputs).getTypes());
  attrs.push_back(named(builder, "manual_sharding", isMapped));
  if (!isMapped)
    return SmallVector<Value>(
        createOp(builder, loc, "tf._XlaHostComputeMlir", received, sent, attrs)->getResults());

  SmallVector<Type> parts;
  for (const Value value : llvm::concat<const Value>(inputs, outputs)) {
    const FailureOr<Type> part = shardType(at, value.getType(), coresOf(cluster));
    if (failed(part))
      return failure();
    parts.push_back(*part);
  }
  const FailureOr<StringRef> sharding = commonSharding(at, inputs);
  if (failed(sharding))
    return failure();
  const NamedAttribute manual = namedText(builder, "manual_sharding", *sharding);
  for (auto [value, part] : llvm::zip(sent, parts))
    value = createOp(builder, loc, "tf.XlaSpmdFullToShardShape", part, value, manual)->getResult(0);
  SmallVector<Value> results =
      createOp(builder, loc, "tf._XlaHostComputeMlir", ArrayRef(parts).drop_front(sent.size()), sent, attrs)
          ->getResults();
  for (auto [value, whole] : llvm::zip(results, received))
    value = createOp(builder, loc, "tf.XlaSpmdShardToFullShape", whole, value,
                     {manual, builder.getNamedAttr("full_shape", tf::shapeOf(cast<ShapedType>(whole)))})
                ->getResult(0);
  return results;
}

LogicalResult HostProgram::moveSegment(HostSegment &segment, ArrayRef<Operation *> ends) {
  Operation *last = segment.ops.back();
  Block *origin = last->getBlock();
  const SmallVector<Value> inputs(segment.inputs(cluster).getArrayRef());
  const SmallVector<Value> outputs(
      segment.outputs(origin == &bodyOf(cluster) ? &returned : nullptr).getArrayRef());
  const bool isDynamic = llvm::any_of(ValueRange(outputs).getTypes(), canBeRefined);
  const bool sendsPredicate = segment.ops.size() == 1 && isa<tf::IfRegionOp>(last) && inputs.size() == 1;
  const std::string number = std::to_string(channels);
  const std::string toHost =
      sendsPredicate ? "if_predicate_channel_" + number : "host_compute_channel_" + number + "_args";
  const std::string fromHost = "host_compute_channel_" + number + "_retvals";

  OpBuilder builder(last);
  FailureOr<SmallVector<Value>> onTpu = SmallVector<Value>();
  if (!inputs.empty() || !outputs.empty()) {
    ++channels;
    onTpu = callHost(last, inputs, outputs,
                     {namedText(builder, "send_key", toHost), namedText(builder, "recv_key", fromHost),
                      builder.getNamedAttr(attr::hostMlirModule, isDynamic ? segment.asModule(inputs, outputs)
                                                                           : builder.getStringAttr(""))});
    if (failed(onTpu))
      return failure();
  }

  // The first core gets the ops themselves, so it comes last.
  for (size_t core = ends.size(); core-- > 0;) {
    builder.setInsertionPoint(ends[core]);
    IRMapping onHost;
    if (!inputs.empty())
      onHost.map(
          inputs,
          links[core].receive(builder, last->getLoc(), ValueRange(inputs).getTypes(), toHost)->getResults());
    for (Operation *op : segment.ops) {
      op->removeAttr(attr::device);
      if (core == 0)
        op->moveBefore(ends[core]);
      else
        builder.clone(*op, onHost);
    }
    if (!outputs.empty())
      links[core].send(
          builder, last->getLoc(),
          llvm::map_to_vector(outputs, [&](Value value) { return onHost.lookupOrDefault(value); }), fromHost);
    for (Value input : core == 0 ? ArrayRef(inputs) : ArrayRef<Value>())
      input.replaceUsesWithIf(onHost.lookup(input), [&](OpOperand &use) {
        Operation *user = use.getOwner();
        // Later host ops can share what was received, unless the compiler must see it to infer shapes.
        return isWithin(user, ends[0]->getParentRegion()) ||
               (!canBeRefined(input.getType()) && !hasDynamicResults(user) && runsOnHost(user) &&
                user->getBlock() == origin);
      });
  }
  for (auto [output, received] : llvm::zip(outputs, *onTpu))
    Value(output).replaceUsesWithIf(received, [&](OpOperand &use) {
      Operation *user = use.getOwner();
      return !isWithin(user, ends[0]->getParentRegion()) &&
             (isDynamic || hasDynamicResults(user) || !runsOnHost(user));
    });
  segment.ops.clear();
  return success();
}

} // namespace bs::passes
