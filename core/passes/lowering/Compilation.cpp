#include "core/passes/lowering/Compilation.h"

#include "core/analysis/Constants.h"
#include "core/ir/AttrNames.h"
#include "core/passes/common/Attributes.h"
#include "core/passes/common/Functions.h"
#include "core/trace/Explain.h"

#include "core/proto/compile_metadata.pb.h"
#include <llvm/Support/xxhash.h>

namespace bs::passes {
namespace {

using Metadata = proto::TPUCompileMetadataProto;

LogicalResult readList(Operation *cluster, StringRef name, size_t count, std::vector<Sharding> &shardings) {
  const auto list = cluster->getAttrOfType<ArrayAttr>(name);
  if (!list)
    return cluster->emitOpError() << "requires attribute '" << name << "'";
  if (list.size() != count)
    return cluster->emitOpError() << "bad '" << name << "' attribute, expected array attribute of size "
                                  << count << ", got size " << list.size();
  for (const auto [index, element] : llvm::enumerate(list)) {
    const auto text = dyn_cast<StringAttr>(element);
    if (!text)
      return cluster->emitOpError() << "bad '" << name << "' attribute at index " << index
                                    << ", not a string";
    if (index > 0 && element == list[index - 1]) {
      shardings.push_back(shardings.back());
      continue;
    }
    Result<Sharding> sharding = Sharding::parse(text.getValue());
    if (!sharding)
      return cluster->emitOpError() << "bad '" << name << "' attribute at index " << index << ": "
                                    << sharding.failure().message;
    shardings.push_back(std::move(*sharding));
  }
  return success();
}

LogicalResult describeArguments(const ClusterPlan &plan, Metadata &metadata) {
  const SmallVector<int64_t> dynamic = intsAttr(plan.cluster, "_dynamic_arg_index");
  FuncOp function = plan.function;
  for (const auto [index, type] : llvm::enumerate(plan.cluster->getOperandTypes())) {
    Metadata::Arg &argument = *metadata.add_args();
    const int dataType = tf::dataTypeOf(type);
    if (dataType == 0)
      return plan.cluster->emitOpError() << "failed to determine operand type at index " << index
                                         << ": Converting " << getElementTypeOrSelf(type) << " to DataType";
    argument.set_dtype(static_cast<proto::DataType>(dataType));
    argument.set_kind(tf::isResource(type) ? Metadata::Arg::VARIABLE : Metadata::Arg::PARAMETER);
    proto::TensorShapeProto &shape = *argument.mutable_shape();
    if (const auto ranked = dyn_cast<RankedTensorType>(type))
      for (const int64_t size : ranked.getShape())
        shape.add_dim()->set_size(ShapedType::isDynamic(size) ? -1 : size);
    else
      shape.set_unknown_rank(true);
    std::ignore = argument.mutable_sharding()->ParseFromString(plan.inputs[index].toBytes());
    const auto isSame = function.getArgAttrOfType<BoolAttr>(index, attr::argSameAcrossReplicas);
    argument.set_is_same_data_across_replicas(isSame && isSame.getValue());
    argument.add_is_bounded_dynamic_dim(llvm::is_contained(dynamic, static_cast<int64_t>(index)));
  }
  return success();
}

LogicalResult describe(const ClusterPlan &plan, Metadata &metadata) {
  const std::string marker = stringAttr(plan.cluster, attr::stepMarkerLocation).str();
  Metadata::StepMarkerLocation location = Metadata::STEP_MARK_AT_ENTRY;
  if (!marker.empty() && !Metadata::StepMarkerLocation_Parse(marker, &location))
    return plan.cluster->emitOpError()
           << "bad '" << attr::stepMarkerLocation << "' attribute with value '" << marker << "'";
  metadata.set_step_marker_location(location);
  metadata.set_num_replicas(static_cast<int>(plan.devices.size()));
  metadata.set_num_cores_per_replica(static_cast<int>(plan.cores()));
  metadata.set_use_spmd_for_xla_partitioning(boolAttr(plan.cluster, attr::useSpmd));
  if (const auto options = plan.cluster->getAttrOfType<StringAttr>("tpu_compile_options_proto"))
    std::ignore = metadata.mutable_compile_options()->ParseFromString(options.str());
  if (plan.devices.front().front().coreId) {
    proto::DeviceAssignmentProto &assignment = *metadata.mutable_device_assignment();
    assignment.set_replica_count(metadata.num_replicas());
    assignment.set_computation_count(metadata.num_cores_per_replica());
    for (int64_t core = 0; core < plan.cores(); ++core) {
      auto &computation = *assignment.add_computation_devices();
      for (const auto &replica : plan.devices)
        computation.add_replica_device_ids(*replica[core].coreId);
    }
  }
  for (const Sharding &sharding : plan.outputs)
    std::ignore = metadata.add_retvals()->mutable_sharding()->ParseFromString(sharding.toBytes());
  return describeArguments(plan, metadata);
}

/// The function, as `main`, with all that it calls.
StringAttr encapsulate(FuncOp entry, SymbolTableCollection &symbols) {
  OwningOpRef<ModuleOp> module = ModuleOp::create(entry.getLoc(), "module_unknown_graph");
  module.get()->setAttr(attr::versions, entry->getParentOp()->getAttr(attr::versions));
  SetVector<Operation *> functions;
  functions.insert(entry);
  walkWithCallees(entry, symbols, [&](Operation *op) {
    forEachCalleeName(op, [&](StringAttr name) {
      if (const auto callee = symbols.lookupNearestSymbolFrom<FuncOp>(op, name))
        functions.insert(callee);
    });
  });
  // The functions hold nearly all ops of the graph, so they are borrowed and not copied.
  SmallVector<llvm::unique_function<void()>> returns;
  for (Operation *op : functions) {
    auto function = cast<FuncOp>(op);
    returns.push_back([function, block = op->getBlock(), next = std::next(op->getIterator()),
                       properties = function.getProperties()]() mutable {
      function->moveBefore(block, next);
      function.getProperties() = properties;
    });
    function->moveBefore(module->getBody(), module->end());
    function.setVisibility(function == entry ? SymbolTable::Visibility::Public
                                             : SymbolTable::Visibility::Private);
  }
  entry.setName("main");
  const StringAttr text = trace::embedModule(*module);
  for (auto &giveBack : llvm::reverse(returns))
    giveBack();
  return text;
}

} // namespace

LogicalResult readShardings(ClusterPlan &plan) {
  if (!plan.cluster->hasAttrOfType<StringAttr>(attr::stepMarkerLocation))
    return plan.cluster.emitOpError() << "requires attribute '" << attr::stepMarkerLocation << "'";
  return success(
      succeeded(readList(plan.cluster, attr::inputSharding, plan.cluster.getNumOperands(), plan.inputs)) &&
      succeeded(readList(plan.cluster, attr::outputSharding, plan.cluster.getNumResults(), plan.outputs)));
}

Operation *createCompileOp(OpBuilder &builder, const ClusterPlan &plan, SymbolTableCollection &symbols) {
  Metadata metadata;
  if (failed(describe(plan, metadata)))
    return nullptr;
  Operation *module = plan.function->getParentOp();
  if (!module->hasAttr(attr::versions)) {
    module->emitError() << "requires attribute '" << attr::versions << "'";
    return nullptr;
  }
  const Location loc = plan.cluster->getLoc();
  SmallVector<Value> shapes;
  for (const Value operand : plan.cluster->getOperands())
    if (!analysis::staticTensor(operand.getType()))
      shapes.push_back(createOp(builder, loc, "tf.Shape",
                                RankedTensorType::get({ShapedType::kDynamic}, builder.getI64Type()), operand)
                           ->getResult(0));

  const StringAttr program = encapsulate(plan.function, symbols);
  metadata.set_mlir_fingerprint(llvm::xxh3_64bits(program.getValue()));
  const Type text = builder.getType<tf::StringType>();
  SmallVector<Type> results(1 + plan.cores(), RankedTensorType::get({3}, text));
  results[0] = RankedTensorType::get({}, text);
  return createOp(builder, loc, "tf._TPUCompileMlir", results, shapes,
                  {builder.getNamedAttr(attr::mlirModule, program),
                   namedText(builder, attr::compileMetadata, metadata.SerializeAsString())});
}

} // namespace bs::passes
