// A snapshot takes three steps:
//  1. Compare each function with its record. Most steps stop here for most functions.
//  2. In the changed ones, decide which ops are old ones and give ids to the others.
//  3. Build records, reusing each one that still describes its op.

#include "core/trace/Recorder.h"

#include "core/ir/CatalogueOps.h"
#include "core/ir/Ops.h"
#include "core/trace/Explain.h"
#include "core/trace/ModuleText.h"
#include "core/trace/Stamp.h"
#include "core/trace/Workspace.h"

namespace bs::trace {
namespace {

thread_local Recorder *currentRecorder = nullptr;

DictionaryAttr allAttributes(Operation *op) {
  return tf::hasPlainAttributes(op) ? op->getRawDictionaryAttrs() : op->getAttrDictionary();
}

ValueRef refTo(Value value) {
  if (const auto result = dyn_cast<OpResult>(value))
    return {stampedId(result.getOwner()->getLoc()), result.getResultNumber(), 0};
  const auto argument = cast<BlockArgument>(value);
  Operation *owner = argument.getOwner()->getParentOp();
  uint32_t index = argument.getArgNumber();
  for (Region &region : owner->getRegions())
    for (Block &block : region) {
      if (&block == argument.getOwner())
        return {stampedId(owner->getLoc()), index, 1};
      index += block.getNumArguments();
    }
  return {};
}

SmallVector<uint32_t, 2> successorsOf(Operation *op) {
  SmallVector<uint32_t, 2> indices;
  for (Block *successor : op->getSuccessors()) {
    uint32_t index = std::distance(op->getParentRegion()->begin(), successor->getIterator());
    for (Region &earlier :
         op->getParentOp()->getRegions().take_front(op->getParentRegion()->getRegionNumber()))
      index += earlier.getBlocks().size();
    indices.push_back(index);
  }
  return indices;
}

/// `now` in lasting storage: `before` if that is equal, else a copy.
template <typename T>
ArrayRef<T> keep(ArrayRef<T> now, ArrayRef<T> before, llvm::BumpPtrAllocator &storage) {
  return now == before ? before : now.copy(storage);
}

template <typename T>
bool isSameArray(ArrayRef<T> a, ArrayRef<T> b) {
  return a.data() == b.data() && a.size() == b.size();
}

/// A dump's line numbers move from step to step, which is no change; a new name is one.
bool nodeNameIsKept(const OpRecord &now, const OpRecord &before) {
  return now.location == before.location || nodeNameOf(now.location) == nodeNameOf(before.location);
}

} // namespace

Recorder::Recorder(OwningOpRef<ModuleOp> module) : liveModule(std::move(module)), tracked(1) {
  openSnapshot(1);
}

std::unique_ptr<Recorder> Recorder::resume(const Run &run) {
  std::unique_ptr<Recorder> recorder = std::move(run.workspace->idleRecorder);
  if (recorder && recorder->lastStep == run.steps.back())
    return recorder;

  recorder.reset(new Recorder);
  const Snapshot &last = *run.steps.back()->snapshot;
  recorder->lastStep = run.steps.back();
  recorder->earlierSteps = run.steps;
  recorder->tracked.resize(last.idLimit());
  recorder->liveModule = rebuild(*last.module, [&](const OpRecord &record, Operation *op) {
    op->setLoc(stamp(record.id, record.location));
    recorder->tracked[record.id] = {op, &record};
    if (record.embedded != nullptr)
      recorder->embeddedModules[embeddedTextOf(op)] = record.embedded;
  });
  recorder->openSnapshot(last.idLimit());
  return recorder;
}

void Recorder::openSnapshot(OpId firstNewId) {
  snapshot = std::make_shared<Snapshot>();
  snapshot->firstNewId = firstNewId;
  changes.reset();
  unchanged.clear();
  ++stepNumber;
}

void Recorder::replaceModule(OwningOpRef<ModuleOp> module) {
  for (Tracked &entry : tracked)
    entry.op = nullptr;
  liveModule = std::move(module);
}

void Recorder::relocate(Operation *op, Location plain) {
  const OpId id = identify(op);
  op->setLoc(stamp(id, plain));
  // As a stranger, the op is recorded anew and is still its own only heir.
  if (tracked[id].record != nullptr)
    tracked[id].op = nullptr;
}

void Recorder::beginStep() {
  currentRecorder = this;
}

Recorder *Recorder::current() {
  return currentRecorder;
}

bool Recorder::ownsItsStamp(Operation *op) const {
  const Tracked &entry = tracked[stampedId(op->getLoc())];
  // The name tells an op from a replacement that took both its location and its memory.
  return entry.op == op && (entry.record == nullptr || entry.record->name == op->getName());
}

bool Recorder::isSameValue(Value value, ValueRef ref) const {
  if (const auto result = dyn_cast<OpResult>(value))
    return ref.isArgument == 0 && result.getOwner() == tracked[ref.owner].op &&
           result.getResultNumber() == ref.index;
  return refTo(value) == ref;
}

bool Recorder::isUnchanged(Operation *op, const OpRecord &record) const {
  if (tracked[record.id].op != op || stampedId(op->getLoc()) != record.id || op->getName() != record.name ||
      op->getNumOperands() != record.operands.size() || op->getNumResults() != record.resultTypes.size() ||
      op->getNumRegions() != record.regionCount || allAttributes(op) != record.attrs)
    return false;
  for (unsigned index = 0; index < record.resultTypes.size(); ++index)
    if (op->getResult(index).getType() != record.resultTypes[index])
      return false;
  for (unsigned index = 0; index < record.operands.size(); ++index)
    if (!isSameValue(op->getOperand(index), record.operands[index]))
      return false;
  if (op->hasSuccessors() && ArrayRef(successorsOf(op)) != record.successors)
    return false;

  const BlockRecord *expected = record.blocks.begin();
  for (Region &region : op->getRegions())
    for (Block &block : region) {
      if (expected == record.blocks.end() || !llvm::equal(block.getArgumentTypes(), expected->argumentTypes))
        return false;
      const OpRecord *const *child = expected->ops.begin();
      for (Operation &inner : block)
        if (child != expected->ops.end() && isUnchanged(&inner, **child))
          ++child;
        else
          return false;
      if (child != expected->ops.end())
        return false;
      ++expected;
    }
  return expected == record.blocks.end();
}

ArrayRef<Operation *> Recorder::findChanges() {
  if (!changes) {
    changes.emplace();
    for (Operation &op : *liveModule->getBody()) {
      const OpRecord *before = tracked[stampedId(op.getLoc())].record;
      if (before != nullptr && isUnchanged(&op, *before))
        unchanged.insert(&op);
      else
        changes->push_back(&op);
    }
  }
  return *changes;
}

OpId Recorder::giveNewId(Operation *op) {
  SmallVector<OpId, 4> parents;
  const Location plain = removeStamps(op->getLoc(), parents);
  const auto id = static_cast<OpId>(tracked.size());
  tracked.push_back({op});
  snapshot->parentsOfNewOps.push_back(ArrayRef(parents).copy(snapshot->storage));
  op->setLoc(stamp(id, plain));
  return id;
}

OpId Recorder::identify(Operation *op) {
  return ownsItsStamp(op) ? stampedId(op->getLoc()) : giveNewId(op);
}

void Recorder::identifyChangedOps() {
  const ArrayRef<Operation *> changed = findChanges();
  // Presume that every op of a changed function is gone, until it turns up.
  std::vector<OpId> missing;
  if (lastStep && !ownsItsStamp(*liveModule)) {
    missing.push_back(lastStep->snapshot->module->id);
    tracked[missing.back()].goneInStep = stepNumber;
  }
  if (lastStep)
    lastStep->snapshot->module->forEachChild([&](const OpRecord &function) {
      Operation *op = tracked[function.id].op;
      if (!unchanged.contains(op) || stampedId(op->getLoc()) != function.id)
        function.walk([&](const OpRecord &record) {
          tracked[record.id].goneInStep = stepNumber;
          missing.push_back(record.id);
        });
    });
  std::vector<Operation *> strangers;
  const auto meet = [&](Operation *op) {
    if (ownsItsStamp(op))
      tracked[stampedId(op->getLoc())].goneInStep = 0;
    else
      strangers.push_back(op);
  };
  if (!ownsItsStamp(*liveModule))
    strangers.push_back(*liveModule);
  for (Operation *function : changed)
    function->walk<WalkOrder::PreOrder>(meet);

  // A gone op lives on in a stranger of the same name that has its memory or is its only heir.
  DenseMap<Operation *, OpId> goneByAddress;
  for (const OpId id : missing)
    if (tracked[id].goneInStep == stepNumber)
      goneByAddress[std::exchange(tracked[id].op, nullptr)] = id;
  DenseMap<OpId, unsigned> heirs;
  std::vector<std::pair<OpId, Location>> claims;
  for (Operation *op : goneByAddress.empty() ? ArrayRef<Operation *>() : ArrayRef(strangers)) {
    SmallVector<OpId, 4> ids;
    const Location plain = removeStamps(op->getLoc(), ids);
    const OpId id = ids.empty() ? goneByAddress.lookup(op) : ids.front();
    const bool fits = tracked[id].goneInStep == stepNumber && tracked[id].record->name == op->getName() &&
                      (!ids.empty() || tracked[id].record->attrs == allAttributes(op));
    claims.emplace_back(fits ? id : 0, plain);
    ++heirs[claims.back().first];
  }
  for (const auto [index, op] : llvm::enumerate(strangers)) {
    const OpId id = claims.empty() ? 0 : claims[index].first;
    if (id == 0 || heirs[id] != 1) {
      giveNewId(op);
      continue;
    }
    tracked[id].op = op;
    const Location plain = claims[index].second;
    op->setLoc(stamp(id, isa<UnknownLoc>(plain) ? tracked[id].record->location : plain));
  }
}

ArrayRef<BlockRecord> Recorder::recordBlocks(Operation *op, const OpRecord *before) {
  const ArrayRef<BlockRecord> oldBlocks = before != nullptr ? before->blocks : ArrayRef<BlockRecord>();
  SmallVector<BlockRecord, 2> blocks;
  bool same = true;
  for (const auto [regionIndex, region] : llvm::enumerate(op->getRegions()))
    for (Block &block : region) {
      const BlockRecord old = blocks.size() < oldBlocks.size() ? oldBlocks[blocks.size()] : BlockRecord();
      SmallVector<const OpRecord *, 8> ops;
      for (Operation &inner : block)
        ops.push_back(record(&inner));
      const SmallVector<Type> types(block.getArgumentTypes());
      SmallVector<Location> locations;
      SmallVector<OpId> ignored;
      for (const BlockArgument argument : block.getArguments())
        locations.push_back(removeStamps(argument.getLoc(), ignored));
      const BlockRecord &now = blocks.emplace_back(BlockRecord{
          static_cast<uint32_t>(regionIndex), keep<Type>(types, old.argumentTypes, snapshot->storage),
          keep<Location>(locations, old.argumentLocations, snapshot->storage),
          keep<const OpRecord *>(ops, old.ops, snapshot->storage)});
      same &= now.region == old.region && isSameArray(now.argumentTypes, old.argumentTypes) &&
              isSameArray(now.ops, old.ops);
    }
  return same && blocks.size() == oldBlocks.size() ? oldBlocks : ArrayRef(blocks).copy(snapshot->storage);
}

const OpRecord *Recorder::record(Operation *op) {
  const OpId id = stampedId(op->getLoc());
  const OpRecord *before = tracked[id].record;
  if (op->getNumRegions() != 0 && op->getParentOp() == *liveModule && unchanged.contains(op))
    return before;

  SmallVector<ValueRef, 8> operands;
  for (const Value operand : op->getOperands())
    operands.push_back(refTo(operand));
  const SmallVector<Type, 8> types(op->getResultTypes());
  llvm::BumpPtrAllocator &storage = snapshot->storage;
  const bool isOld = before != nullptr;
  OpRecord now{id,
               op->getNumRegions(),
               op->getName(),
               cast<OpaqueLoc>(op->getLoc()).getFallbackLocation(),
               allAttributes(op),
               keep<ValueRef>(operands, isOld ? before->operands : ArrayRef<ValueRef>(), storage),
               keep<Type>(types, isOld ? before->resultTypes : ArrayRef<Type>(), storage),
               recordBlocks(op, before),
               keep<uint32_t>(successorsOf(op), isOld ? before->successors : ArrayRef<uint32_t>(), storage),
               nullptr};
  if (isOld && now.attrs == before->attrs && nodeNameIsKept(now, *before) &&
      now.regionCount == before->regionCount && isSameArray(now.operands, before->operands) &&
      isSameArray(now.resultTypes, before->resultTypes) && isSameArray(now.blocks, before->blocks) &&
      isSameArray(now.successors, before->successors))
    return before;
  now.embedded = embeddedModuleOf(op);
  return tracked[id].record = new (storage) OpRecord(now);
}

const OpRecord *Recorder::embeddedModuleOf(Operation *op) {
  const StringAttr text = embeddedTextOf(op);
  if (!text)
    return nullptr;
  if (const auto known = embeddedModules.find(text); known != embeddedModules.end())
    return known->second;
  // The input came with this module already in a string. It stays a string if it does not parse.
  const ScopedDiagnosticHandler quiet(op->getContext(), [](mlir::Diagnostic &) { return success(); });
  const OwningOpRef<ModuleOp> module = parseModule(text.getValue(), "", *op->getContext());
  const OpRecord *recorded = module ? recordDetached(*module) : nullptr;
  return embeddedModules[text] = recorded;
}

const OpRecord *Recorder::recordDetached(ModuleOp module) {
  module->walk<WalkOrder::PreOrder>([&](Operation *op) { giveNewId(op); });
  const OpRecord *recorded = record(module);
  module->walk([&](Operation *op) {
    Tracked &entry = tracked[stampedId(op->getLoc())];
    entry.op = nullptr;
    op->setLoc(entry.record->location);
    const BlockRecord *recordedBlock = entry.record->blocks.begin();
    for (Region &region : op->getRegions())
      for (Block &block : region)
        for (auto [argument, loc] :
             llvm::zip_equal(block.getArguments(), (recordedBlock++)->argumentLocations))
          argument.setLoc(loc);
  });
  return recorded;
}

StringAttr Recorder::embed(ModuleOp module) {
  const OpRecord *recorded = recordDetached(module);
  const auto text = StringAttr::get(module.getContext(), printForEmbedding(module));
  embeddedModules[text] = recorded;
  return text;
}

void Recorder::explain(Operation *op, Decision decision, Message message, Operation *cause) {
  reasons.push_back({identify(op), decision, std::move(message), cause != nullptr ? identify(cause) : 0});
}

OpId Recorder::recordedOpAt(Location loc) const {
  SmallVector<OpId> ids;
  removeStamps(loc, ids);
  OpId id = ids.empty() ? 0 : ids.front();
  while (lastStep && id >= snapshot->firstNewId) {
    const ArrayRef<OpId> parents = snapshot->parentsOfNewOps[id - snapshot->firstNewId];
    id = parents.empty() ? 0 : parents.front();
  }
  return id;
}

std::shared_ptr<const Step> Recorder::finishStep(Step step, std::chrono::steady_clock::time_point start) {
  currentRecorder = nullptr;
  const OpRecord *before = lastStep ? lastStep->snapshot->module : nullptr;
  if (step.failed) {
    snapshot->module = before;
  } else {
    identifyChangedOps();
    snapshot->module = record(*liveModule);
  }
  step.changed = before != nullptr && snapshot->module != before;
  step.reasons = std::exchange(reasons, {});
  step.snapshot = snapshot;
  step.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  lastStep = earlierSteps.emplace_back(std::make_shared<const Step>(std::move(step)));
  openSnapshot(snapshot->idLimit());
  return lastStep;
}

std::shared_ptr<const Step> Recorder::finishEdit() {
  identifyChangedOps();
  snapshot->module = record(*liveModule);
  auto step = std::make_shared<Step>(*lastStep);
  snapshot->beforeEdit = step->snapshot;
  snapshot->firstNewId = step->snapshot->firstNewId;
  snapshot->parentsOfNewOps.insert(snapshot->parentsOfNewOps.begin(), step->snapshot->parentsOfNewOps.begin(),
                                   step->snapshot->parentsOfNewOps.end());
  step->changed = earlierSteps.size() > 1;
  step->edited = true;
  step->snapshot = snapshot;
  return step;
}

void explain(Operation *op, Decision decision, Message reason, Operation *cause) {
  if (Recorder *recorder = Recorder::current())
    recorder->explain(op, decision, std::move(reason), cause);
}

StringAttr embedModule(ModuleOp module) {
  Recorder *recorder = Recorder::current();
  return recorder != nullptr ? recorder->embed(module)
                             : StringAttr::get(module.getContext(), printForEmbedding(module));
}

} // namespace bs::trace
