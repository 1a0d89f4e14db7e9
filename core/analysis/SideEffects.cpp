// An op touches state in two ways: through a resource handle, which the alias analysis resolves, or
// without one, as a send or a random op does. The second kind gets ids above those of all handles.

#include "core/analysis/SideEffects.h"

#include "core/ir/AttrNames.h"
#include "core/support/Limits.h"

#include <llvm/Support/SaveAndRestore.h>

namespace bs::analysis {
namespace {

using Effect = MemoryEffects::EffectInstance;

constexpr ResourceId firstStateWithoutHandle = ResourceId{1} << 40;

SmallVector<Effect, 4> declaredEffects(Operation *op) {
  SmallVector<Effect, 4> effects;
  if (auto interface = dyn_cast<MemoryEffectOpInterface>(op); interface && op->isRegistered())
    interface.getEffects(effects);
  return effects;
}

bool isOnHandle(const Effect &effect) {
  return effect.getValue() && tf::isResource(effect.getValue());
}

uint8_t kindOf(const Effect &effect) {
  if (isa<MemoryEffects::Read>(effect.getEffect()))
    return Access::read;
  if (isa<MemoryEffects::Allocate>(effect.getEffect()))
    return Access::allocate;
  return isa<MemoryEffects::Free>(effect.getEffect()) ? Access::free : Access::write;
}

/// Whether the op has no effects but those of the ops inside it.
bool isContainer(Operation *op) {
  return isa<device::LaunchOp, device::ClusterOp, executor::IslandOp, executor::GraphOp, tf::IfRegionOp,
             tf::CaseRegionOp, tf::WhileRegionOp>(op);
}

/// Ops that touch one kind of state are only ordered if this is equal. None equals no other.
std::optional<std::string> instanceOf(Operation *op) {
  const StringRef name = op->getName().stripDialect();
  if (name == "RandomUniform" || name == "GlobalIterId")
    return std::nullopt;
  if (name.starts_with("Collective")) // Ordering tokens are handles, and take over.
    return llvm::any_of(op->getOperands(), [](Value operand) { return tf::isResource(operand); })
               ? std::nullopt
               : std::optional<std::string>("");
  if (name.starts_with("EnqueueTPUEmbedding"))
    return (stringAttr(op, attr::device) + ":" + Twine(intAttr(op, "device_ordinal"))).str();
  if (name == "NcclAllReduce" || name == "XlaLaunch")
    return stringAttr(op, attr::device).str();
  if (name.starts_with("_XlaRecvAtHost") || name.starts_with("_XlaSendFromHost"))
    return stringAttr(op, "key").str();
  if (llvm::is_contained({"_Send", "_Recv", "_HostSend", "_HostRecv"}, name))
    return llvm::join_items(';', stringAttr(op, "send_device"),
                            std::to_string(intAttr(op, "send_device_incarnation")),
                            stringAttr(op, "recv_device"), stringAttr(op, "tensor_name"));
  return "";
}

void mergeEqualResources(Accesses &accesses) {
  llvm::sort(accesses, [](const Access &a, const Access &b) { return a.resource < b.resource; });
  size_t kept = 0;
  for (const Access &access : accesses) {
    if (kept > 0 && accesses[kept - 1].resource == access.resource)
      accesses[kept - 1].kinds |= access.kinds;
    else
      accesses[kept++] = access;
  }
  accesses.truncate(kept);
}

} // namespace

bool mayHaveSideEffect(Operation *op) {
  if (op->getName().getDialectNamespace() != "tf")
    return !isMemoryEffectFree(op);
  if (tf::hasFlag(op, tf::OpFlag::Pure))
    return false;
  if (auto interface = dyn_cast<MemoryEffectOpInterface>(op))
    return !interface.hasNoEffect();
  const auto stateless = op->getAttrOfType<BoolAttr>(attr::isStateless);
  return !stateless || !stateless.getValue();
}

Accesses ModuleEffects::accessesOf(Operation *op, const ResourceAliases &aliases) {
  Accesses accesses;
  collect(op, aliases, accesses);
  mergeEqualResources(accesses);
  return accesses;
}

bool ModuleEffects::callsPureFunctions(Operation *op) {
  return llvm::all_of(functionsRunBy(op, symbols), [&](FuncOp callee) { return callee && isPure(callee); });
}

bool ModuleEffects::isPure(FuncOp function) {
  if (const auto [known, isNew] = purity.try_emplace(function, true); !isNew)
    return known->second;
  const llvm::SaveAndRestore deeper(depth, depth + 1);
  const auto check = [&](Operation *op) {
    const bool harmless = isOp(op, "tf.Assert") ||
                          ((isa<CallOpInterface>(op) || isOp(op, "tf.If")) && callsPureFunctions(op)) ||
                          !mayHaveSideEffect(op);
    return harmless ? WalkResult::advance() : WalkResult::interrupt();
  };
  const bool pure = depth <= limits::nesting && !function.getBody().walk(check).wasInterrupted();
  return purity[function] = pure;
}

void ModuleEffects::collect(Operation *op, const ResourceAliases &aliases, Accesses &accesses) {
  if (!mayHaveSideEffect(op) || (isa<CallOpInterface>(op) && callsPureFunctions(op)))
    return;
  if (isContainer(op)) {
    for (Region &region : op->getRegions())
      for (Operation &inner : region.front().without_terminator())
        collect(&inner, aliases, accesses);
    return;
  }

  const size_t before = accesses.size();
  collectWithoutHandles(op, accesses);
  const auto touch = [&](Value handle, uint8_t kinds) {
    for (const ResourceId id : aliases.idsOf(handle))
      accesses.push_back({id, kinds});
  };
  const SmallVector<Effect, 4> effects = declaredEffects(op);
  llvm::SmallDenseSet<Value, 8> declared;
  for (const Effect &effect : llvm::make_filter_range(effects, isOnHandle)) {
    declared.insert(effect.getValue());
    touch(effect.getValue(), kindOf(effect));
  }
  for (const ValueRange values : {ValueRange(op->getOperands()), ValueRange(op->getResults())})
    for (const Value value : values)
      if (tf::isResource(value) && !declared.contains(value))
        touch(value, Access::any);
  if (accesses.size() == before && effects.empty())
    accesses.emplace_back();
}

void ModuleEffects::collectWithoutHandles(Region &region, Accesses &accesses) {
  for (Operation &op : region.getOps())
    collectWithoutHandles(&op, accesses);
}

void ModuleEffects::collectWithoutHandles(Operation *op, Accesses &accesses) {
  if (!mayHaveSideEffect(op) || isa<executor::YieldOp, executor::FetchOp>(op))
    return;
  if (auto loop = dyn_cast<tf::WhileRegionOp>(op))
    return collectWithoutHandles(loop.getBodyRegion(), accesses);
  if (const SmallVector<FuncOp, 2> callees = functionsRunBy(op, symbols); !callees.empty()) {
    for (const FuncOp callee : callees)
      llvm::append_range(accesses, callee ? accessesWithoutHandles(callee) : Accesses{Access()});
    return;
  }
  const SmallVector<Effect, 4> effects = declaredEffects(op);
  if (effects.empty() && !isContainer(op)) {
    accesses.emplace_back();
    return;
  }
  for (Region &region : op->getRegions())
    collectWithoutHandles(region, accesses);
  for (const Effect &effect : effects) {
    const StringRef state = effect.getResource()->getName();
    // "MustExecute" only keeps an op from being removed.
    if (isOnHandle(effect) || state == "MustExecute")
      continue;
    const std::string instance = instanceOf(op).value_or("#" + std::to_string(statesWithoutHandle.size()));
    const ResourceId fresh = firstStateWithoutHandle + statesWithoutHandle.size();
    const ResourceId id =
        statesWithoutHandle.try_emplace((state + "/" + instance).str(), fresh).first->second;
    accesses.push_back({id, kindOf(effect)});
    if (state == "Send" || state == "Recv")
      selfDependent.insert(id);
  }
}

const Accesses &ModuleEffects::accessesWithoutHandles(FuncOp function) {
  if (const auto [known, isNew] = ofFunctions.try_emplace(function); !isNew)
    return known->second;
  const llvm::SaveAndRestore deeper(depth, depth + 1);
  Accesses accesses;
  if (depth > limits::nesting)
    accesses.emplace_back();
  else
    collectWithoutHandles(function.getBody(), accesses);
  mergeEqualResources(accesses);
  return ofFunctions[function] = std::move(accesses);
}

} // namespace bs::analysis
