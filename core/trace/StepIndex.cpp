#include "core/trace/StepIndex.h"

#include "core/ir/AttrNames.h"
#include "core/ir/Ops.h"

namespace bs::trace {
namespace {

ArrayRef<ValueRef> returnedBy(const BlockRecord &block) {
  return block.ops.empty() ? ArrayRef<ValueRef>() : block.ops.back()->operands;
}

/// The value that `op` passes on from its inside as the result `index`.
std::optional<ValueRef> passedOn(const OpRecord &op, uint32_t index) {
  if (op.is<device::ReplicateOp>()) {
    const size_t count = returnedBy(op.blocks.front()).size();
    const size_t replicas = count == 0 ? 0 : op.resultTypes.size() / count;
    index = replicas == 0 ? index : index / replicas;
  } else if (op.is<executor::IslandOp>() && index + 1 == op.resultTypes.size()) {
    const OpRecord *wrapped = wrappedOpOf(op);
    return wrapped != nullptr ? std::optional(ValueRef{wrapped->id, index, 0}) : std::nullopt;
  } else if (!op.is<executor::IslandOp>() && !op.is<executor::GraphOp>() && !op.is<device::LaunchOp>() &&
             !op.is<device::ClusterOp>() && !op.is<device::ParallelExecuteOp>()) {
    return std::nullopt;
  }
  for (const BlockRecord &block : op.blocks) {
    if (index < returnedBy(block).size())
      return returnedBy(block)[index];
    index -= returnedBy(block).size();
  }
  return std::nullopt;
}

} // namespace

const OpRecord *wrappedOpOf(const OpRecord &wrapper) {
  if (wrapper.blocks.size() != 1 || wrapper.blocks.front().ops.size() != 2 ||
      !(wrapper.is<executor::IslandOp>() || wrapper.is<device::LaunchOp>()))
    return nullptr;
  const OpRecord *inner = wrapper.blocks.front().ops.front();
  const ArrayRef<ValueRef> returned = returnedBy(wrapper.blocks.front());
  if (returned.size() != inner->resultTypes.size())
    return nullptr;
  for (uint32_t index = 0; index < returned.size(); ++index)
    if (returned[index] != ValueRef{inner->id, index, 0})
      return nullptr;
  return inner;
}

bool isPlumbing(const OpRecord &op) {
  if (!op.blocks.empty())
    return op.is<executor::IslandOp>() ? wrappedOpOf(op) != nullptr
                                       : op.is<executor::GraphOp>() || op.is<ModuleOp>();
  return op.resultTypes.empty() &&
         (op.is<executor::YieldOp>() || op.is<executor::FetchOp>() || op.is<device::ReturnOp>() ||
          op.is<func::ReturnOp>() || op.is("tf.Yield"));
}

StepIndex::StepIndex(const Snapshot &snapshot) : root(snapshot.module), entries(snapshot.idLimit()) {
  add(*root, 0);
}

void StepIndex::add(const OpRecord &op, OpId parent) {
  // Two compile ops with equal text share one embedded module.
  if (entries[op.id].record != nullptr)
    return;
  entries[op.id] = {&op, parent};
  if (!isPlumbing(op))
    ordered.push_back(&op);
  if (op.is<FuncOp>())
    functions[{parent, op.stringAttr("sym_name")}] = &op;
  op.forEachChild([&](const OpRecord &child) { add(child, op.id); });
}

const OpRecord *StepIndex::enclosing(const OpRecord &op, StringRef name) const {
  const OpRecord *outer = parentOf(op);
  while (outer != nullptr && !outer->is(name))
    outer = parentOf(*outer);
  return outer;
}

ValueRef StepIndex::resolve(ValueRef value) const {
  // A graph region may return its own result, so the search has a bound.
  for (int depth = 0; depth < 1024 && value.isArgument == 0; ++depth) {
    const OpRecord *owner = find(value.owner);
    if (owner == nullptr || owner->blocks.empty() || value.index >= owner->resultTypes.size())
      break;
    const std::optional<ValueRef> inner = passedOn(*owner, value.index);
    if (!inner)
      break;
    value = *inner;
  }
  return value;
}

Type StepIndex::typeOf(ValueRef value) const {
  const OpRecord *owner = find(value.owner);
  if (owner == nullptr)
    return {};
  uint32_t index = value.index;
  if (value.isArgument == 0)
    return index < owner->resultTypes.size() ? owner->resultTypes[index] : Type();
  for (const BlockRecord &block : owner->blocks) {
    if (index < block.argumentTypes.size())
      return block.argumentTypes[index];
    index -= block.argumentTypes.size();
  }
  return {};
}

bool StepIndex::isControl(ValueRef value) const {
  const Type type = typeOf(value);
  return !type || isa<executor::ControlType>(type);
}

const OpRecord *StepIndex::producerOf(ValueRef value) const {
  value = resolve(value);
  return value.isArgument != 0 ? nullptr : find(value.owner);
}

ArrayRef<ValueRef> StepIndex::islandInputsOf(const OpRecord &op) const {
  const OpRecord *island = parentOf(op);
  return island != nullptr && island->is<executor::IslandOp>() && island->blocks.front().ops.size() == 2
             ? island->operands
             : ArrayRef<ValueRef>();
}

StringRef StepIndex::deviceOf(const OpRecord &op) const {
  if (const StringRef own = op.stringAttr(attr::device); !own.empty())
    return own;
  for (const OpRecord *outer = parentOf(op); outer != nullptr && !outer->is<FuncOp>();
       outer = parentOf(*outer))
    if (outer->is<device::LaunchOp>())
      return outer->stringAttr(attr::device);
  return {};
}

const OpRecord *StepIndex::findFunction(const OpRecord &user, StringRef name) const {
  const OpRecord *module = enclosing(user, ModuleOp::getOperationName());
  return module != nullptr ? functions.lookup({module->id, name}) : nullptr;
}

} // namespace bs::trace
