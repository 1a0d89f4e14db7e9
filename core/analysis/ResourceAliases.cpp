#include "core/analysis/ResourceAliases.h"

#include "core/ir/AttrNames.h"
#include "core/support/Limits.h"

#include <llvm/Support/SaveAndRestore.h>

namespace bs::analysis {
namespace {

/// The `shared_name` with which a variable asks for a resource of its own.
constexpr StringRef anonymousName = "cd2c89b7-88b7-44c8-ad83-06c2a9158347";

/// What `region` returns as its result `index`; null if it has no such result, or several blocks.
Value returnedValue(Region &region, unsigned index) {
  if (!region.hasOneBlock() || region.front().empty() || index >= region.front().back().getNumOperands())
    return {};
  return region.front().back().getOperand(index);
}

bool isWrapper(Operation *op) {
  return isa<device::LaunchOp, device::ClusterOp, executor::IslandOp, executor::GraphOp>(op);
}

Value operandOrNull(Operation *op, std::optional<unsigned> index, unsigned first = 0) {
  return index && *index + first < op->getNumOperands() ? op->getOperand(*index + first) : Value();
}

} // namespace

SmallVector<FuncOp, 2> functionsRunBy(Operation *op, SymbolTableCollection &symbols) {
  SmallVector<Attribute, 2> names;
  if (auto call = dyn_cast<CallOpInterface>(op))
    names = {dyn_cast_if_present<SymbolRefAttr>(call.getCallableForCallee())};
  else if (isOp(op, "tf.If"))
    names = {op->getAttr("then_branch"), op->getAttr("else_branch")};
  else if (isOp(op, "tf.While"))
    names = {op->getAttr("body")};
  else if (const auto branches = isOp(op, "tf.Case") ? op->getAttrOfType<ArrayAttr>("branches") : nullptr)
    names.append(branches.begin(), branches.end());
  return llvm::map_to_vector<2>(names, [&](Attribute name) {
    const auto symbol = dyn_cast_or_null<SymbolRefAttr>(name);
    return symbol ? symbols.lookupNearestSymbolFrom<FuncOp>(op, symbol) : FuncOp();
  });
}

Value ValueOrigins::stepBack(OpResult result) {
  Operation *op = result.getOwner();
  const unsigned index = result.getResultNumber();
  if (isWrapper(op))
    return isControl(result) ? Value() : returnedValue(op->getRegion(0), index);
  if (isOp(op, {"tf.Identity", "tf.IdentityN"}))
    return operandOrNull(op, index);
  FuncOp callee = isa<CallOpInterface>(op) ? functionsRunBy(op, symbols).front() : FuncOp();
  return callee ? operandOrNull(op, returnedArgument(callee.getBody(), index)) : Value();
}

Value ValueOrigins::originOf(Value value) {
  while (const auto result = dyn_cast<OpResult>(value)) {
    const Value earlier = stepBack(result);
    if (!earlier)
      break;
    value = earlier;
  }
  return value;
}

std::optional<unsigned> ValueOrigins::returnedArgument(Region &region, unsigned index) {
  // The empty entry is also the answer while a recursive function is being followed.
  const auto [known, isNew] = returned.try_emplace({&region, index});
  const Value value = returnedValue(region, index);
  if (!isNew || !value || depth > limits::nesting)
    return known->second;
  const llvm::SaveAndRestore deeper(depth, depth + 1);
  const auto argument = dyn_cast<BlockArgument>(originOf(value));
  if (!argument || argument.getOwner() != &region.front())
    return std::nullopt;
  return returned[{&region, index}] = argument.getArgNumber();
}

ResourceAliases::ResourceAliases(FuncOp function, ValueOrigins &origins) : origins(origins) {
  addArguments(function);
  function.walk([&](Operation *op, const WalkStage &stage) {
    if (op == function)
      return;
    // As in TensorFlow, a region's arguments count as resources of their own.
    if (!stage.isAfterAllRegions()) {
      Region &region = op->getRegion(stage.getNextRegion());
      for (const BlockArgument argument : region.getArguments())
        if (tf::isResource(argument))
          add(argument, nextId++);
    } else if (llvm::any_of(op->getResults(), [](Value result) { return tf::isResource(result); })) {
      addResults(op);
    }
  });
}

ArrayRef<ResourceId> ResourceAliases::idsOf(Value handle) const {
  const auto found = ids.find(handle);
  if (found == ids.end() || found->second.front() == unknownResource)
    return unknownResource;
  return found->second;
}

bool ResourceAliases::add(Value handle, ResourceId id) {
  SmallVector<ResourceId, 1> &known = ids[handle];
  auto *place = llvm::lower_bound(known, id);
  if (place != known.end() && *place == id)
    return false;
  known.insert(place, id);
  return true;
}

bool ResourceAliases::inherit(Value handle, Value from) {
  bool changed = false;
  for (const ResourceId id : llvm::to_vector<2>(idsOf(from)))
    changed |= add(handle, id);
  return changed;
}

void ResourceAliases::addArguments(FuncOp function) {
  DenseMap<Attribute, ResourceId> declared;
  for (const BlockArgument argument : function.getArguments()) {
    if (!tf::isResource(argument))
      continue;
    const Attribute id = function.getArgAttr(argument.getArgNumber(), attr::argResourceId);
    add(argument, id ? declared.try_emplace(id, nextId).first->second : nextId);
    ++nextId;
  }
}

void ResourceAliases::addResults(Operation *op) {
  SmallVector<FuncOp, 2> callees = functionsRunBy(op, origins.symbols);
  if (auto loop = dyn_cast<tf::WhileRegionOp>(op))
    return addLoopResults(op, &loop.getBodyRegion());
  if (isOp(op, "tf.While"))
    return addLoopResults(op, callees.front() ? &callees.front().getBody() : nullptr);

  for (const OpResult result : op->getResults()) {
    if (!tf::isResource(result))
      continue;
    const unsigned index = result.getResultNumber();
    if (isOp(op, "tf.TPUReplicatedInput")) {
      for (const Value operand : op->getOperands())
        inherit(result, operand);
    } else if (isOp(op, {"tf.Identity", "tf.IdentityN"})) {
      inherit(result, operandOrNull(op, index));
    } else if (isWrapper(op) || isa<tf::IfRegionOp, tf::CaseRegionOp>(op)) {
      for (Region &region : op->getRegions())
        inherit(result, returnedValue(region, index));
    } else if (!callees.empty()) {
      addCalledResult(result, callees, isa<CallOpInterface>(op) ? 0 : 1);
    } else {
      addAllocatedResult(result);
    }
  }
}

void ResourceAliases::addLoopResults(Operation *loop, Region *body) {
  // A result may be its own operand, or after some rounds any operand that the body moves to its place.
  SmallVector<std::pair<Value, Value>> moves;
  for (const OpResult result : loop->getResults()) {
    if (!tf::isResource(result))
      continue;
    const unsigned index = result.getResultNumber();
    const std::optional<unsigned> source = body ? origins.returnedArgument(*body, index) : std::nullopt;
    const bool known = source && *source < loop->getNumResults();
    inherit(result, known ? operandOrNull(loop, index) : Value());
    if (known && source != index)
      moves.emplace_back(result, loop->getResult(*source));
  }
  for (bool changed = true; changed;) {
    changed = false;
    for (const auto &[result, source] : moves)
      changed |= inherit(result, source);
  }
}

void ResourceAliases::addCalledResult(OpResult result, ArrayRef<FuncOp> callees, unsigned firstArgument) {
  for (FuncOp callee : callees) {
    const std::optional<unsigned> argument =
        callee ? origins.returnedArgument(callee.getBody(), result.getResultNumber()) : std::nullopt;
    inherit(result, operandOrNull(result.getOwner(), argument, firstArgument));
  }
}

void ResourceAliases::addAllocatedResult(OpResult result) {
  Operation *op = result.getOwner();
  const bool hasName = isOp(op, {"tf.VarHandleOp", "tf.SummaryWriter"});
  const StringRef name = stringAttr(op, "shared_name");
  if (tf::hasFlag(op, tf::OpFlag::UniqueResource) || (hasName && name == anonymousName)) {
    add(result, nextId++);
    return;
  }
  std::string key;
  if (hasName) {
    key = llvm::join_items('\n', stringAttr(op, "container"), name, stringAttr(op, attr::device));
  } else if (auto effects = dyn_cast<MemoryEffectOpInterface>(op)) {
    // Nothing tells two iterators or two tables apart, but an iterator is not a table.
    if (const auto allocation = effects.getEffectOnValue<MemoryEffects::Allocate>(result))
      key = allocation->getResource()->getName();
  }
  add(result, key.empty() ? unknownResource : named.try_emplace(key, nextId++).first->second);
}

} // namespace bs::analysis
