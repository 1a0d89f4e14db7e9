// Ops are paired in rounds, from the strongest evidence to the weakest. Within a round, ops with
// equal signatures are paired in the order of the text.

#include "core/trace/Matching.h"

#include "core/ir/AttrNames.h"
#include "core/ir/Ops.h"
#include "core/trace/Recorder.h"
#include "core/trace/Stamp.h"

namespace bs::trace {
namespace {

using llvm::hash_code;
using llvm::hash_combine;

hash_code nameHash(const OpRecord &op) {
  return hash_value(op.name);
}

hash_code typesHash(const OpRecord &op) {
  return hash_combine(nameHash(op), llvm::hash_combine_range(op.resultTypes));
}

/// Leaves out what differs between two correct results: generated names, and locations in strings.
hash_code contentHash(const OpRecord &op) {
  hash_code hash = typesHash(op);
  for (const NamedAttribute attr : op.attrs) {
    const StringRef name = attr.getName();
    const auto text = dyn_cast<StringAttr>(attr.getValue());
    if (!isa<SymbolRefAttr>(attr.getValue()) && name != "sym_name" && !(text && text.empty()) &&
        !(op.embedded != nullptr && text))
      hash = hash_combine(hash, attr);
  }
  return hash;
}

/// Hashes each op together with all that it is computed from.
DenseMap<OpId, hash_code> dataflowHashes(const StepIndex &index, hash_code (*own)(const OpRecord &)) {
  DenseMap<OpId, hash_code> hashes(index.ops().size());
  for (const OpRecord *op : index.ops()) {
    hash_code hash = own(*op);
    for (const ValueRef operand : op->operands) {
      const ValueRef source = index.resolve(operand);
      const auto known = source.isArgument != 0 ? hashes.end() : hashes.find(source.owner);
      hash = hash_combine(hash, uint32_t{source.index}, known == hashes.end() ? hash_code(0) : known->second);
    }
    hashes[op->id] = hash;
  }
  return hashes;
}

/// The signature of each op of a step in one round; 0 takes no part.
using Signatures = std::function<hash_code(const OpRecord &)>;

Signatures dataflow(const StepIndex &index, hash_code (*own)(const OpRecord &)) {
  return [hashes = dataflowHashes(index, own)](const OpRecord &op) { return hashes.find(op.id)->second; };
}

hash_code givenNameHash(const OpRecord &op) {
  const StringRef name = op.is<FuncOp>() ? op.stringAttr("sym_name") : nodeNameOf(op.location);
  return name.empty() ? hash_code(0) : hash_combine(nameHash(op), name);
}

class Matcher {
public:
  Matcher(const StepIndex &before, const StepIndex &after)
      : before(before), after(after), oldOps(before.ops()), newOps(after.ops()) {}

  DenseMap<OpId, const OpRecord *> run() {
    pair(givenNameHash, givenNameHash);
    for (const auto own : {contentHash, nameHash})
      if (!oldOps.empty() && !newOps.empty())
        pair(dataflow(before, own), dataflow(after, own));
    for (const auto own : {contentHash, typesHash, nameHash})
      pair(own, own);
    pairPlumbing();
    return std::move(matches);
  }

private:
  void pair(const Signatures &ofOld, const Signatures &ofNew) {
    DenseMap<hash_code, SmallVector<const OpRecord *, 1>> candidates;
    for (const OpRecord *op : llvm::reverse(oldOps))
      if (const hash_code signature = ofOld(*op); signature != hash_code(0))
        candidates[signature].push_back(op);
    llvm::erase_if(newOps, [&](const OpRecord *op) {
      const auto found = candidates.find(ofNew(*op));
      if (found == candidates.end() || found->second.empty())
        return false;
      const StringRef oldName = nodeNameOf(found->second.back()->location);
      const StringRef name = nodeNameOf(op->location);
      if (!oldName.empty() && !name.empty() && oldName != name)
        return false;
      adopt(*found->second.pop_back_val(), *op);
      return true;
    });
    llvm::erase_if(oldOps, [&](const OpRecord *op) { return taken.contains(op->id); });
  }

  /// Islands and graphs go with what they hold, and terminators with what they end.
  void pairPlumbing() {
    for (const OpRecord *op : after.ops())
      for (const OpRecord *now = op, *old = matches.lookup(op->id); old != nullptr;) {
        for (const auto [oldBlock, block] : llvm::zip(old->blocks, now->blocks))
          if (!oldBlock.ops.empty() && !block.ops.empty())
            adoptPlumbing(oldBlock.ops.back(), block.ops.back());
        now = after.parentOf(*now);
        old = before.parentOf(*old);
        old = adoptPlumbing(old, now) ? old : nullptr;
      }
  }

  bool adoptPlumbing(const OpRecord *old, const OpRecord *now) {
    return old != nullptr && now != nullptr && old->name == now->name && isPlumbing(*now) &&
           adopt(*old, *now);
  }

  bool adopt(const OpRecord &old, const OpRecord &now) {
    return !matches.contains(now.id) && taken.insert(old.id).second &&
           matches.try_emplace(now.id, &old).second;
  }

  const StepIndex &before;
  const StepIndex &after;
  std::vector<const OpRecord *> oldOps;
  std::vector<const OpRecord *> newOps;
  DenseMap<OpId, const OpRecord *> matches;
  DenseSet<OpId> taken;
};

} // namespace

DenseMap<OpId, const OpRecord *> matchOps(const StepIndex &before, const StepIndex &after) {
  return Matcher(before, after).run();
}

std::shared_ptr<const Step> recordAlone(OwningOpRef<ModuleOp> module) {
  return Recorder(std::move(module)).finishStep({}, std::chrono::steady_clock::now());
}

OwningOpRef<ModuleOp> rebuildAsSuccessor(const Snapshot &before, const Snapshot &after) {
  const DenseMap<OpId, const OpRecord *> matches = matchOps(StepIndex(before), StepIndex(after));
  return rebuild(*after.module, [&](const OpRecord &record, Operation *op) {
    if (const OpRecord *old = matches.lookup(record.id)) {
      const bool losesName = nodeNameOf(record.location).empty() && !nodeNameOf(old->location).empty();
      op->setLoc(stamp(old->id, losesName ? old->location : record.location));
    }
  });
}

uint64_t fingerprint(const Snapshot &snapshot) {
  const StepIndex index(snapshot);
  const DenseMap<OpId, hash_code> hashes = dataflowHashes(index, contentHash);
  uint64_t sum = 0;
  for (const OpRecord *op : index.ops()) {
    uint64_t waits = 0;
    for (const ValueRef control : index.islandInputsOf(*op))
      if (const auto known = hashes.find(index.resolve(control).owner); known != hashes.end())
        waits += known->second;
    sum += hash_combine(hashes.find(op->id)->second, waits, index.parentOf(*op)->name);
  }
  return sum;
}

} // namespace bs::trace
