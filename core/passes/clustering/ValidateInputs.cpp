#include "core/analysis/TpuSupport.h"
#include "core/ir/Sharding.h"
#include "core/passes/Pass.h"
#include "core/passes/common/Wrappers.h"

namespace bs::passes {
namespace {

bool isBoundary(Operation *op) {
  const StringRef name = op->getName().getStringRef();
  return name.starts_with("tf.TPUReplicate") || name.starts_with("tf.TPUPartitionedInput") ||
         name.starts_with("tf.TPUPartitionedOutput");
}

/// Whether the op computes something, and so belongs either to a cluster or to none.
bool isRegular(Operation *op) {
  return !isBoundary(op) && !isOp(op, "tf.OutfeedEnqueueTuple") &&
         !isa<ModuleOp, FuncOp, func::ReturnOp, executor::GraphOp, executor::IslandOp, executor::YieldOp,
              executor::FetchOp>(op);
}

InFlightDiagnostic complain(Operation *op) {
  return op->emitOpError("TF2XLA TPU bridge input check: ");
}

StringRef clusterOf(Operation *op) {
  const auto name = op->getRawDictionaryAttrs().getAs<StringAttr>(attr::tpuReplicate);
  return name ? name.getValue() : StringRef();
}

/// The ops in the islands that feed the op's island, or in those that it feeds.
SmallVector<Operation *> neighboursOf(Operation *op, bool successors) {
  SmallVector<Operation *> neighbours;
  const auto add = [&](Operation *other) {
    if (isa_and_present<executor::IslandOp>(other))
      neighbours.push_back(&bodyOf(other).front());
  };
  if (!successors) {
    for (const Value operand : op->getOperands())
      add(operand.getDefiningOp());
  } else if (auto island = dyn_cast<executor::IslandOp>(op->getParentOp())) {
    for (const Value output : island.getOutputs())
      for (Operation *user : output.getUsers())
        add(user->getParentOp());
  }
  return neighbours;
}

LogicalResult checkArity(Operation *boundary, Operation *metadata) {
  const bool isReplicated = boundary->getName().getStringRef().starts_with("tf.TPUReplicated");
  const bool isInput = boundary->getName().getStringRef().contains("Input");
  const StringRef countName = isReplicated ? attr::numReplicas : attr::numCoresPerReplica;
  const int64_t count = intAttr(metadata, countName, 1);
  const int64_t arity = isInput ? boundary->getNumOperands() : boundary->getNumResults();
  const bool isPacked = boolAttr(boundary, "is_packed");
  if (arity == (isPacked ? 1 : count))
    return success();
  const StringRef what = isInput ? "inputs" : "outputs";
  InFlightDiagnostic error = complain(boundary);
  if (isPacked)
    error << "packed with number of inputs not 1. ";
  else
    error << "number of " << what << " inconsistent. ";
  error << countName << "=" << count << " no. of " << what << "=" << arity;
  error.attachNote(metadata->getLoc()) << "this op sets " << countName;
  return error;
}

LogicalResult checkBoundary(Operation *boundary, Operation *metadata) {
  if (failed(checkArity(boundary, metadata)))
    return failure();
  const bool isInput = isOp(boundary, "tf.TPUReplicatedInput");
  if (!isInput && !isOp(boundary, "tf.TPUReplicatedOutput"))
    return success();
  for (Operation *inner : neighboursOf(boundary, isInput)) {
    if (!isRegular(inner) || clusterOf(inner) == clusterOf(metadata))
      continue;
    InFlightDiagnostic error = complain(inner);
    error << boundary->getName() << " op has a " << (isInput ? "successor" : "predecessor") << " op "
          << inner->getName() << " with ";
    if (clusterOf(inner).empty())
      return error << "missing _tpu_replicate attr";
    return error << "invalid _tpu_replicate attr. Expected attr: \"" << clusterOf(metadata)
                 << "\", Actual attr: \"" << clusterOf(inner) << "\"";
  }
  return success();
}

class Validator {
public:
  explicit Validator(ModuleOp module) {
    for (Operation *op : trace::opsAtStart(module, {"tf.TPUReplicateMetadata"}))
      metadataOf[clusterOf(op)] = op;
  }

  LogicalResult check(Operation *op) {
    if (stringAttr(op, attr::compileDeviceType) == "TPU")
      return complain(op) << "found a single-core TPU graph";
    if (!isRegular(op))
      return success();
    if (!op->hasAttr(attr::tpuReplicate))
      return checkOutsider(op);
    if (clusterOf(op).empty())
      return complain(op) << "empty _tpu_replicate attr for op = " << op->getName();
    Operation *metadata = metadataOf.lookup(clusterOf(op));
    return success(succeeded(checkMember(op, metadata)) &&
                   (metadata == nullptr ||
                    (succeeded(checkTypes(op, metadata)) && succeeded(checkSharding(op, metadata)))));
  }

private:
  static LogicalResult checkOutsider(Operation *op) {
    for (const bool successors : {false, true})
      for (Operation *other : neighboursOf(op, successors))
        if (isOp(other, successors ? "tf.TPUReplicatedOutput" : "tf.TPUReplicatedInput")) {
          InFlightDiagnostic error = complain(other);
          error << "non-cluster op = " << op->getName() << " has invalid "
                << (successors ? "successor" : "predecessor") << " op = " << other->getName();
          error.attachNote(op->getLoc()) << "this op is in no cluster";
          return error;
        }
    return success();
  }

  LogicalResult checkMember(Operation *op, Operation *metadata) {
    for (const bool successors : {false, true})
      for (Operation *other : neighboursOf(op, successors)) {
        if (isBoundary(other) && metadata != nullptr && checked.insert({other, metadata}).second &&
            failed(checkBoundary(other, metadata)))
          return failure();
        if (successors && isRegular(other) && !clusterOf(other).empty() &&
            clusterOf(other) != clusterOf(op)) {
          InFlightDiagnostic error = complain(other);
          error << "mismatch clusters tpu_replicate attr. Parent op " << op->getName()
                << " with cluster = " << clusterOf(op) << " has successor cluster op " << other->getName()
                << " with cluster = " << clusterOf(other);
          error.attachNote(op->getLoc()) << "the parent op";
          return error;
        }
      }
    return success();
  }

  static LogicalResult checkTypes(Operation *op, Operation *metadata) {
    const auto isForeign = [](Type type) { return !tf::isResource(type) && !analysis::isXlaType(type); };
    if (llvm::none_of(op->getOperandTypes(), isForeign) && llvm::none_of(op->getResultTypes(), isForeign))
      return success();
    const bool mustCompile =
        (!boolAttr(metadata, attr::allowSoftPlacement) && !op->hasAttr(attr::outsideCompilation)) ||
        stringAttr(op, attr::device).contains("TPU");
    if (!mustCompile ||
        isOp(op, {"tf.Const", "tf.While", "tf.Assert", "tf.Identity", "tf.StatefulPartitionedCall",
                  "tf.TensorArrayV3", "tf.XlaSetDynamicDimensionSize"}))
      return success();
    return op->emitOpError("TF/XLA TPU bridge input check: found invalid op. Can't be both xla and non-xla");
  }

  static LogicalResult checkSharding(Operation *op, Operation *metadata) {
    if (!op->hasAttr(attr::xlaSharding))
      return success();
    const Result<Sharding> sharding = Sharding::parse(stringAttr(op, attr::xlaSharding));
    if (!sharding)
      return success();
    const bool isTuple = sharding->kind == Sharding::Kind::Tuple;
    if (isTuple && sharding->elements.size() != op->getNumResults())
      return complain(op) << "invalid no. of tuple shardings " << sharding->elements.size()
                          << " for arity = " << op->getNumResults();
    const int64_t cores = intAttr(metadata, attr::numCoresPerReplica, 1);
    for (const Sharding &part : isTuple ? ArrayRef(sharding->elements) : ArrayRef(*sharding))
      for (const int64_t core : part.devices)
        if (part.kind == Sharding::Kind::Maximal && (core < 0 || core >= cores))
          return complain(op) << "invalid sharding device " << core
                              << " for num_cores_per_replica = " << cores;
    return success();
  }

  StringMap<Operation *> metadataOf;
  DenseSet<std::pair<Operation *, Operation *>> checked;
};

LogicalResult run(ModuleOp module, const Options &) {
  trace::leaveUnchanged(module);
  Validator validator(module);
  bool valid = true;
  module.walk([&](Operation *op) { valid &= succeeded(validator.check(op)); });
  return success(valid);
}

const RegisterPass registration({
    .name = "tf-tpu-validate-inputs",
    .description = BS_TR("core", "Checks that replicated and partitioned inputs and outputs fit their "
                                 "cluster, and that shardings name cores that exist. It changes nothing."),
    .runOnModule = run,
});

} // namespace
} // namespace bs::passes
