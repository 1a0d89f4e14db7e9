// Gives MLIR a description of each catalogue row, so that CSE, the folder and the inliner see its
// traits and effects without a C++ class per op.

#include "core/ir/CatalogueOps.h"

#include "core/ir/OpEffects.h"
#include "core/ir/Ops.h"

#include <llvm/Config/llvm-config.h>
#include <mlir/Dialect/Traits.h>

namespace bs::tf {
namespace {

struct Effects : MemoryEffectOpInterface::FallbackModel<Effects> {
  static void getEffects(Operation *op, SmallVectorImpl<MemoryEffects::EffectInstance> &effects) {
    if (op->isRegistered() && !hasFlag(op, OpFlag::Pure))
      collectEffects(op, effects);
  }
};

struct AlwaysSpeculatable : ConditionallySpeculatable::FallbackModel<AlwaysSpeculatable> {
  static Speculation::Speculatability getSpeculatability(Operation *) { return Speculation::Speculatable; }
};

template <typename Model>
struct NoArgumentAttrs : Model {
  static ArrayAttr getArgAttrsAttr(Operation *) { return {}; }
  static ArrayAttr getResAttrsAttr(Operation *) { return {}; }
  static void setArgAttrsAttr(Operation *, ArrayAttr) {}
  static void setResAttrsAttr(Operation *, ArrayAttr) {}
  static Attribute removeArgAttrsAttr(Operation *) { return {}; }
  static Attribute removeResAttrsAttr(Operation *) { return {}; }
};

struct Call : NoArgumentAttrs<CallOpInterface::FallbackModel<Call>> {
  static StringRef calleeAttr(Operation *op) { return isa<device::ClusterFuncOp>(op) ? "func" : "f"; }
  static CallInterfaceCallable getCallableForCallee(Operation *op) {
    return op->getAttrOfType<SymbolRefAttr>(calleeAttr(op));
  }
  static void setCalleeFromCallable(Operation *op, CallInterfaceCallable callee) {
    op->setAttr(calleeAttr(op), cast<SymbolRefAttr>(callee));
  }
  static MutableOperandRange getArgOperandsMutable(Operation *op) {
    const unsigned ordinal = isOp(op, "tf.TPUPartitionedCall") ? 1 : 0;
    return {op, 0, op->getNumOperands() - ordinal};
  }
  static OperandRange getArgOperands(Operation *op) { return getArgOperandsMutable(op); }
  static Operation *resolveCallableInTable(Operation *op, SymbolTableCollection *tables) {
    return call_interface_impl::resolveCallable(cast<CallOpInterface>(op), tables);
  }
  static Operation *resolveCallable(Operation *op) { return resolveCallableInTable(op, nullptr); }
};

// Before MLIR 22, the attributes of arguments are part of the call interface.
#if LLVM_VERSION_MAJOR >= 22
struct ArgumentAttrs : NoArgumentAttrs<ArgAndResultAttrsOpInterface::FallbackModel<ArgumentAttrs>> {};
#define BS_CALL_MODELS ArgumentAttrs, Call
#else
#define BS_CALL_MODELS Call
#endif

LogicalResult verifyCount(Operation *op, StringRef what, unsigned found, unsigned least, bool orMore) {
  if (found == least || (orMore && found > least))
    return success();
  return op->emitOpError() << "expected " << least << (orMore ? " or more " : " ") << what << ", but found "
                           << found;
}

bool hasKind(Attribute value, StringRef kind) {
  if (kind.starts_with("list"))
    return isa<ArrayAttr>(value);
  if (kind == "int" || kind == "bool")
    return isa<IntegerAttr>(value);
  if (kind == "func")
    return isa<SymbolRefAttr, FuncAttr>(value);
  return kind != "string" || isa<StringAttr>(value);
}

LogicalResult verifyAttributes(Operation *op, const OpInfo &info) {
  const DictionaryAttr attrs = op->getRawDictionaryAttrs();
  for (const AttrInfo &attr : info.attrs) {
    if (!attr.inherent)
      continue;
    const Attribute value = attrs.get(attr.name);
    if (!value && !attr.optional && attr.defaultValue.empty())
      return op->emitOpError() << "requires attribute '" << attr.name << "'";
    if (value && !hasKind(value, attr.kind))
      return op->emitOpError() << "attribute '" << attr.name
                               << "' failed to satisfy constraint: " << attr.kind;
  }
  if (const auto branches = attrs.getAs<ArrayAttr>("branches"); branches && branches.empty())
    return op->emitOpError("expects to have at least 1 branch");
  if (info.has(OpFlag::Call) && !attrs.getAs<SymbolRefAttr>("f"))
    return op->emitOpError("attribute 'f' failed to satisfy constraint: symbol reference attribute");
  return success();
}

LogicalResult verifyTensors(Operation *op, StringRef what, TypeRange types) {
  for (const auto [index, type] : llvm::enumerate(types))
    if (!isa<RankedTensorType, UnrankedTensorType>(type))
      return op->emitOpError() << what << " #" << index << " must be tensor of tf.dtype values, but got "
                               << type;
  return success();
}

LogicalResult verifyConstant(Operation *op) {
  const auto value = op->getAttrOfType<TypedAttr>("value");
  if (!value || !isa<ShapedType>(value.getType()))
    return op->emitOpError(
        "attribute 'value' failed to satisfy constraint: constant vector/tensor attribute");
  int64_t count = 1;
  for (const int64_t size : cast<ShapedType>(value.getType()).hasStaticShape()
                                ? cast<ShapedType>(value.getType()).getShape()
                                : ArrayRef<int64_t>())
    if (llvm::MulOverflow(count, size, count) != 0)
      return op->emitOpError("has more elements than a tensor can hold");
  // TensorFlow's own tests give a scalar constant the type of a one-element vector.
  const Type type = op->getResult(0).getType();
  if (!areCastCompatible(value.getType(), type) && !OpTrait::util::getBroadcastedType(value.getType(), type))
    return op->emitOpError() << "inferred type(s) " << value.getType()
                             << " are incompatible with return type(s) of operation " << type;
  return success();
}

Attribute &pending(OpaqueProperties storage) {
  return *storage.as<Attribute *>();
}

/// All attributes live in the op's dictionary. Its one property holds `<{...}>` until spreadProperties.
class CatalogueOp final : public OperationName::Impl {
public:
  CatalogueOp(const OpInfo &info, Dialect &dialect)
      : Impl(StringAttr::get(dialect.getContext(), "tf." + info.name), &dialect,
             TypeID::getFromOpaquePointer(&info), {}),
        info(info), isConstant(info.name == "Const") {
    if (info.has(OpFlag::HasEffects))
      interfaceMap.insertModels<Effects>();
    if (info.has(OpFlag::Pure))
      interfaceMap.insertModels<AlwaysSpeculatable>();
    if (info.has(OpFlag::Call))
      interfaceMap.insertModels<BS_CALL_MODELS>();
  }

  LogicalResult foldHook(Operation *op, ArrayRef<Attribute> operands,
                         SmallVectorImpl<OpFoldResult> &results) override {
    if (isConstant) {
      results.push_back(op->getRawDictionaryAttrs().get("value"));
      return success();
    }
    // The dialect's fold interface has the other folds.
    if (info.has(OpFlag::Commutative))
      return OpTrait::impl::foldCommutative(op, operands, results);
    return failure();
  }

  bool hasTrait(TypeID trait) override {
    return (isConstant && trait == TypeID::get<OpTrait::ConstantLike>()) ||
           (info.has(OpFlag::Commutative) && trait == TypeID::get<OpTrait::IsCommutative>());
  }

  LogicalResult verifyInvariants(Operation *op) override {
    if (op->getNumRegions() != 0 || op->getNumSuccessors() != 0)
      return op->emitOpError("requires zero regions and successors");
    return success(succeeded(verifyCount(op, "operands", op->getNumOperands(), info.minOperands,
                                         info.has(OpFlag::MoreOperands))) &&
                   succeeded(verifyCount(op, "results", op->getNumResults(), info.minResults,
                                         info.has(OpFlag::MoreResults))) &&
                   succeeded(verifyTensors(op, "operand", op->getOperandTypes())) &&
                   succeeded(verifyTensors(op, "result", op->getResultTypes())) &&
                   succeeded(isConstant ? verifyConstant(op) : verifyAttributes(op, info)));
  }

  OperationName::ParseAssemblyFn getParseAssemblyFn() override {
    return [](OpAsmParser &parser, OperationState &) -> ParseResult {
      return parser.emitError(parser.getNameLoc(), "has no custom assembly form");
    };
  }
  void printAssembly(Operation *op, OpAsmPrinter &printer, StringRef) override { printer.printGenericOp(op); }

  void getCanonicalizationPatterns(RewritePatternSet &, MLIRContext *) override {}
  void populateDefaultAttrs(const OperationName &, NamedAttrList &) override {}
  LogicalResult verifyRegionInvariants(Operation *) override { return success(); }
  std::optional<Attribute> getInherentAttr(Operation *, StringRef) override { return std::nullopt; }
  void setInherentAttr(Operation *, StringAttr, Attribute) override {}
  void populateInherentAttrs(Operation *, NamedAttrList &) override {}
  LogicalResult verifyInherentAttrs(OperationName, NamedAttrList &,
                                    function_ref<InFlightDiagnostic()>) override {
    return success();
  }

  int getOpPropertyByteSize() override { return sizeof(Attribute); }
  void initProperties(OperationName, OpaqueProperties storage, OpaqueProperties init) override {
    new (storage.as<Attribute *>()) Attribute(init ? pending(init) : Attribute());
  }
  void deleteProperties(OpaqueProperties) override {}
  void populateDefaultProperties(OperationName, OpaqueProperties) override {}
  LogicalResult setPropertiesFromAttr(OperationName, OpaqueProperties storage, Attribute value,
                                      function_ref<InFlightDiagnostic()>) override {
    pending(storage) = value;
    return success();
  }
  Attribute getPropertiesAsAttr(Operation *op) override { return pending(op->getPropertiesStorage()); }
  void copyProperties(OpaqueProperties to, OpaqueProperties from) override { pending(to) = pending(from); }
  bool compareProperties(OpaqueProperties a, OpaqueProperties b) override { return pending(a) == pending(b); }
  llvm::hash_code hashProperties(OpaqueProperties) override { return {0}; }

private:
  const OpInfo &info;
  const bool isConstant;
};

} // namespace

void registerCatalogueOps(Dialect &dialect) {
  for (const OpInfo &info : allOps()) {
    const bool hasClass = info.name == "Yield" || info.name.ends_with("Region");
    if (info.has(OpFlag::Modelled) && !hasClass)
      RegisteredOperationName::insert(std::make_unique<CatalogueOp>(info, dialect), {});
  }
}

void attachCallInterface(RegisteredOperationName name) {
  name.attachInterface<BS_CALL_MODELS>();
}

void *fallbackEffectInterface(OperationName name) {
  static Effects noEffects;
  const OpInfo *info = name.isRegistered() ? nullptr : infoOf(name);
  return info != nullptr && !info->has(OpFlag::Stateful) ? &noEffects : nullptr;
}

bool hasPlainAttributes(Operation *op) {
  return op->getPropertiesStorageSize() == 0 || !op->isRegistered() ||
         registeredRow(op->getName()) != nullptr;
}

void spreadProperties(Operation *root) {
  root->walk([](Operation *op) {
    if (!hasPlainAttributes(op) || op->getPropertiesStorageSize() == 0)
      return;
    const auto properties = dyn_cast_or_null<DictionaryAttr>(pending(op->getPropertiesStorage()));
    if (!properties)
      return;
    NamedAttrList attrs(op->getRawDictionaryAttrs());
    for (const NamedAttribute property : properties)
      attrs.set(property.getName(), property.getValue());
    op->setDiscardableAttrs(attrs.getDictionary(op->getContext()));
    pending(op->getPropertiesStorage()) = {};
  });
}

} // namespace bs::tf
