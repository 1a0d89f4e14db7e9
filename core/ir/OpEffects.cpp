#include "core/ir/OpEffects.h"

#include "core/ir/Ops.h"

#include <map>

namespace bs::tf {
namespace {

using Effects = SmallVectorImpl<MemoryEffects::EffectInstance>;

// packaging/make_op_effects.py describes the format.
constexpr char effectsText[] =
#include "resources/op_effects.inc"
    ;

/// A kind of state, such as variables or the order of sends.
class NamedResource final : public SideEffects::Resource {
public:
  explicit NamedResource(StringRef name) : Resource(TypeID::getFromOpaquePointer(this)), name(name) {}
  StringRef getName() override { return name; }

private:
  StringRef name;
};

struct DeclaredEffect {
  enum class Place : uint8_t { Op, Operand, Result };

  MemoryEffects::Effect *kind;
  NamedResource *resource;
  Place place = Place::Op;
  unsigned index = 0;
};

MemoryEffects::Effect *kindNamed(StringRef letter) {
  return llvm::StringSwitch<MemoryEffects::Effect *>(letter)
      .Case("R", MemoryEffects::Read::get())
      .Case("A", MemoryEffects::Allocate::get())
      .Case("F", MemoryEffects::Free::get())
      .Default(MemoryEffects::Write::get());
}

class EffectTable {
public:
  EffectTable() : variable(resourceNamed("Variable")) {
    for (const StringRef row : llvm::split(StringRef(effectsText).rtrim(), '\n')) {
      const auto [name, columns] = row.split('\t');
      for (const StringRef column : llvm::split(columns, '\t'))
        byOp[findOp(name)].push_back(parseEffect(column));
    }
    // TensorFlow computes these ops' effects in code. Each is ordered against others of its kind.
    for (const StringRef name : {"TPUExecute", "XlaLaunch", "_XlaRun", "WriteTrainingPredictions"})
      byOp[findOp(name)].push_back({MemoryEffects::Write::get(), resourceNamed(name)});
    byOp[findOp("_InternalTestMustExecuteTrait_")].push_back(
        {MemoryEffects::Write::get(), resourceNamed("MustExecute")});
    byOp[findOp("TPUExecuteAndUpdateVariables")] = byOp.lookup(findOp("TPUExecute"));
  }

  std::map<StringRef, NamedResource> resources;
  NamedResource *variable;
  DenseMap<const OpInfo *, SmallVector<DeclaredEffect, 2>> byOp;

private:
  NamedResource *resourceNamed(StringRef name) { return &resources.try_emplace(name, name).first->second; }

  DeclaredEffect parseEffect(StringRef column) {
    const auto [kind, rest] = column.split(':');
    const auto [resource, place] = rest.split(':');
    DeclaredEffect effect{kindNamed(kind), resourceNamed(resource)};
    if (!place.empty() && !place.drop_front().getAsInteger(10, effect.index))
      effect.place = place.front() == 'o' ? DeclaredEffect::Place::Operand : DeclaredEffect::Place::Result;
    return effect;
  }
};

/// A compiled program reads each variable that it is given, and may write it.
void addVariableEffects(Operation *op, NamedResource *variable, Effects &effects) {
  const SmallVector<int64_t> updates = intsAttr(op, "device_var_updates_indices");
  size_t position = 0;
  for (OpOperand &operand : op->getOpOperands()) {
    if (!isResource(operand.get()))
      continue;
    effects.emplace_back(MemoryEffects::Read::get(), &operand, variable);
    if (position >= updates.size() || updates[position] >= 0)
      effects.emplace_back(MemoryEffects::Write::get(), &operand, variable);
    ++position;
  }
}

} // namespace

void collectEffects(Operation *op, Effects &effects) {
  static const EffectTable table;
  const OpInfo *info = infoOf(op);
  const auto row = table.byOp.find(info);
  if (row == table.byOp.end()) {
    if (isOp(op, "tf.XlaCallModule") && boolAttr(op, "has_token_input_output"))
      effects.emplace_back(MemoryEffects::Write::get());
    return;
  }
  for (const DeclaredEffect &effect : row->second) {
    if (effect.place == DeclaredEffect::Place::Operand && effect.index < op->getNumOperands())
      effects.emplace_back(effect.kind, &op->getOpOperand(effect.index), effect.resource);
    else if (effect.place == DeclaredEffect::Place::Result && effect.index < op->getNumResults())
      effects.emplace_back(effect.kind, op->getResult(effect.index), effect.resource);
    else
      effects.emplace_back(effect.kind, effect.resource);
  }
  if (info->name.starts_with("TPUExecute") || info->name == "XlaLaunch" || info->name == "_XlaRun")
    addVariableEffects(op, table.variable, effects);
}

} // namespace bs::tf
