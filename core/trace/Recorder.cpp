// A snapshot takes three steps:
//  1. Compare each op with its record. Many steps stop here.
//  2. Decide which of the strangers are old ops, and give ids to the others.
//  3. Build records, reusing each one that still describes its op.

#include "core/trace/Recorder.h"

#include "core/ir/Ops.h"
#include "core/trace/Explain.h"
#include "core/trace/ModuleText.h"
#include "core/trace/Stamp.h"
#include "core/trace/Workspace.h"

namespace bs::trace {
namespace {

thread_local Recorder *currentRecorder = nullptr;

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

Recorder::Recorder(OwningOpRef<ModuleOp> module) : liveModule(std::move(module)) {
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
  recorder->ledger.entries.resize(last.idLimit());
  recorder->liveModule = rebuild(*last.module, [&](const OpRecord &record, Operation *op) {
    op->setLoc(stamp(record.id, record.location));
    recorder->ledger.entries[record.id] = {op, &record, recorder->ledger.searches};
    recorder->vocabulary.add(record);
    if (record.embedded != nullptr)
      recorder->embeddedModules[embeddedTextOf(op)] = record.embedded;
  });
  searchForChanges(*recorder->liveModule, recorder->ledger); // It finds none, but lists the ops.
  recorder->openSnapshot(last.idLimit());
  return recorder;
}

void Recorder::openSnapshot(OpId firstNewId) {
  snapshot = std::make_shared<Snapshot>();
  snapshot->firstNewId = firstNewId;
  changes.reset();
  unchanged.clear();
}

void Recorder::replaceModule(OwningOpRef<ModuleOp> module) {
  for (Ledger::Entry &entry : ledger.entries)
    entry.op = nullptr;
  liveModule = std::move(module);
}

void Recorder::relocate(Operation *op, Location plain) {
  const OpId id = identify(op);
  op->setLoc(stamp(id, plain));
  // As a stranger, the op is recorded anew and is still its own only heir.
  if (ledger.entries[id].record != nullptr)
    ledger.entries[id].op = nullptr;
}

void Recorder::beginStep() {
  currentRecorder = this;
}

Recorder *Recorder::current() {
  return currentRecorder;
}

const Changes &Recorder::findChanges() {
  if (!changes)
    changes = isSurelyUnchanged() ? Changes() : searchForChanges(*liveModule, ledger);
  return *changes;
}

bool Recorder::isSurelyUnchanged() {
  const bool isPromised = unchanged.contains(module()) ||
                          (!unchanged.empty() && llvm::all_of(*module().getBody(), [&](Operation &op) {
                            return unchanged.contains(&op);
                          }));
  assert((!isPromised || searchForChanges(module(), ledger).functions.empty()) && "a pass broke its promise");
  return isPromised;
}

ArrayRef<Ledger::Met> Recorder::opsInside(Operation *root) {
  const size_t position = ledger.entryOf(root).position;
  assert(ledger.order[position].op == root);
  return ArrayRef(ledger.order).take_front(ledger.order[position].end).drop_front(position + 1);
}

OpId Recorder::giveNewId(Operation *op) {
  SmallVector<OpId, 4> parents;
  const Location plain = removeStamps(op->getLoc(), parents);
  const auto id = static_cast<OpId>(ledger.entries.size());
  ledger.entries.push_back({op, nullptr, ledger.searches});
  snapshot->parentsOfNewOps.push_back(ArrayRef(parents).copy(snapshot->storage));
  op->setLoc(stamp(id, plain));
  return id;
}

OpId Recorder::identify(Operation *op) {
  return Ledger::owns(op, ledger.entryOf(op), ledger.searches) ? stampedId(op->getLoc()) : giveNewId(op);
}

/// A lost op lives on in a stranger of the same name that has its memory or is its only heir.
void Recorder::identifyStrangers() {
  const ArrayRef<Operation *> strangers = findChanges().strangers;
  std::optional<DenseMap<Operation *, OpId>> lostByAddress;
  const auto lostAt = [&](Operation *op) {
    if (!lostByAddress) {
      lostByAddress.emplace();
      for (OpId id = 1; id < snapshot->firstNewId; ++id)
        if (ledger.wasJustLost(id))
          (*lostByAddress)[ledger.entries[id].op] = id;
    }
    return lostByAddress->lookup(op);
  };
  DenseMap<OpId, unsigned> heirs;
  std::vector<std::pair<OpId, Location>> claims;
  for (Operation *op : lastStep ? strangers : ArrayRef<Operation *>()) {
    SmallVector<OpId, 4> ids;
    const Location plain = removeStamps(op->getLoc(), ids);
    const OpId id = ids.empty() ? lostAt(op) : ids.front();
    const bool fits = ledger.wasJustLost(id) && ledger.entries[id].record->name == op->getName() &&
                      (!ids.empty() || ledger.entries[id].record->attrs == allAttributes(op));
    claims.emplace_back(fits ? id : 0, plain);
    if (fits)
      ++heirs[id];
  }
  for (const auto [index, op] : llvm::enumerate(strangers)) {
    const OpId id = claims.empty() ? 0 : claims[index].first;
    if (id == 0 || heirs[id] != 1) {
      giveNewId(op);
      continue;
    }
    ledger.entries[id] = {op, ledger.entries[id].record, ledger.searches};
    const Location plain = claims[index].second;
    op->setLoc(stamp(id, isa<UnknownLoc>(plain) ? ledger.entries[id].record->location : plain));
  }
}

const OpRecord *Recorder::recordModule() {
  identifyStrangers();
  return record(ledger.order, 0);
}

ArrayRef<BlockRecord> Recorder::recordBlocks(MutableArrayRef<Ledger::Met> ops, size_t position,
                                             const OpRecord *before) {
  Operation *op = ops[position].op;
  if (op->getNumRegions() == 0)
    return {};
  const size_t end = ops[position++].end;
  const ArrayRef<BlockRecord> oldBlocks = before != nullptr ? before->blocks : ArrayRef<BlockRecord>();
  SmallVector<BlockRecord, 2> blocks;
  bool same = true;
  for (const auto [regionIndex, region] : llvm::enumerate(op->getRegions()))
    for (Block &block : region) {
      const BlockRecord old = blocks.size() < oldBlocks.size() ? oldBlocks[blocks.size()] : BlockRecord();
      SmallVector<const OpRecord *, 8> records;
      // Ops that did not change are not touched, as they are seldom in the cache.
      for (const Operation *last = nullptr; position < end && !block.empty() && last != &block.back();
           position = ops[position].end) {
        last = ops[position].op;
        records.push_back(record(ops, position));
      }
      const SmallVector<Type> types(block.getArgumentTypes());
      SmallVector<Location> locations;
      SmallVector<OpId> ignored;
      for (const BlockArgument argument : block.getArguments())
        locations.push_back(removeStamps(argument.getLoc(), ignored));
      const BlockRecord &now = blocks.emplace_back(BlockRecord{
          static_cast<uint32_t>(regionIndex), keep<Type>(types, old.argumentTypes, snapshot->storage),
          keep<Location>(locations, old.argumentLocations, snapshot->storage),
          keep<const OpRecord *>(records, old.ops, snapshot->storage)});
      same &= now.region == old.region && isSameArray(now.argumentTypes, old.argumentTypes) &&
              isSameArray(now.ops, old.ops);
    }
  return same && blocks.size() == oldBlocks.size() ? oldBlocks : ArrayRef(blocks).copy(snapshot->storage);
}

const OpRecord *Recorder::record(MutableArrayRef<Ledger::Met> ops, size_t position) {
  Ledger::Met &met = ops[position];
  Operation *op = met.op;
  if (met.id == 0) {
    met.stamp = op->getLoc();
    met.id = stampedId(met.stamp);
    ledger.entries[met.id].position = position;
  }
  const OpId id = met.id;
  const OpRecord *before = ledger.entries[id].record;
  if (ledger.entries[id].isSame != 0)
    return before;

  ledger.prefetchAfter(ops, position);

  SmallVector<ValueRef, 8> operands;
  if (ledger.entries[id].keepsOperands != 0)
    llvm::append_range(operands, before->operands);
  else
    for (const Value operand : op->getOperands())
      operands.push_back(refTo(operand));
  const SmallVector<Type, 8> types(op->getResultTypes());
  llvm::BumpPtrAllocator &storage = snapshot->storage;
  const bool isOld = before != nullptr;
  OpRecord now{id,
               op->getNumRegions(),
               op->getName(),
               cast<StampLoc>(op->getLoc()).plain(),
               allAttributes(op),
               keep<ValueRef>(operands, isOld ? before->operands : ArrayRef<ValueRef>(), storage),
               keep<Type>(types, isOld ? before->resultTypes : ArrayRef<Type>(), storage),
               recordBlocks(ops, position, before),
               keep<uint32_t>(successorsOf(op), isOld ? before->successors : ArrayRef<uint32_t>(), storage),
               nullptr};
  if (isOld && now.attrs == before->attrs && nodeNameIsKept(now, *before) &&
      now.regionCount == before->regionCount && isSameArray(now.operands, before->operands) &&
      isSameArray(now.resultTypes, before->resultTypes) && isSameArray(now.blocks, before->blocks) &&
      isSameArray(now.successors, before->successors))
    return before;
  if (!isOld || now.attrs != before->attrs)
    vocabulary.add(now);
  now.embedded = embeddedModuleOf(op);
  return ledger.entries[id].record = new (storage) OpRecord(now);
}

const OpRecord *Recorder::embeddedModuleOf(Operation *op) {
  const StringAttr text = embeddedTextOf(op);
  if (!text)
    return nullptr;
  if (const auto known = embeddedModules.find(text); known != embeddedModules.end())
    return known->second;
  // The input came with this module already in a string. It stays a string if it does not parse.
  const ScopedDiagnosticHandler quiet(op->getContext(), [](mlir::Diagnostic &) { return success(); });
  const OwningOpRef<ModuleOp> module = parseModule(text.str(), "", *op->getContext());
  const OpRecord *recorded = module ? recordApart(*module) : nullptr;
  return embeddedModules[text] = recorded;
}

void Recorder::giveNewIds(Operation *op, std::vector<Ledger::Met> &ops) {
  const size_t position = ops.size();
  const Location before = op->getLoc();
  ops.push_back({op, op->getName(), before, giveNewId(op), 0});
  for (Region &region : op->getRegions())
    for (Block &block : region)
      for (Operation &inner : block)
        giveNewIds(&inner, ops);
  ops[position].end = ops.size();
}

/// Records the ops under new ids, as heirs of what they were, and leaves them as they were.
const OpRecord *Recorder::recordApart(ModuleOp module, function_ref<void()> whileUnstamped) {
  std::vector<Ledger::Met> ops;
  giveNewIds(module, ops);
  const OpRecord *recorded = record(ops, 0);
  std::vector<std::pair<BlockArgument, Location>> arguments;
  for (const auto [position, met] : llvm::enumerate(ops)) {
    ledger.prefetchAfter(ops, position);
    Ledger::Entry &entry = ledger.entries[met.id];
    entry = {.record = entry.record};
    met.op->setLoc(entry.record->location);
    const BlockRecord *recordedBlock = entry.record->blocks.begin();
    for (Region &region : met.op->getRegions())
      for (Block &block : region)
        for (auto [argument, loc] :
             llvm::zip_equal(block.getArguments(), (recordedBlock++)->argumentLocations)) {
          arguments.emplace_back(argument, argument.getLoc());
          argument.setLoc(loc);
        }
  }
  if (whileUnstamped)
    whileUnstamped();
  for (const Ledger::Met &met : ops)
    met.op->setLoc(met.stamp);
  for (auto [argument, loc] : arguments)
    argument.setLoc(loc);
  return recorded;
}

StringAttr Recorder::embed(ModuleOp module) {
  StringAttr text;
  const size_t firstId = ledger.entries.size();
  const OpRecord *recorded = recordApart(module, [&] {
    text = StringAttr::get(module.getContext(), printForEmbedding(module, ledger.entries.size() - firstId));
  });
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
  snapshot->module = step.failed || isSurelyUnchanged() ? before : recordModule();
  step.changed = before != nullptr && snapshot->module != before;
  step.reasons = std::exchange(reasons, {});
  step.snapshot = snapshot;
  step.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  lastStep = earlierSteps.emplace_back(std::make_shared<const Step>(std::move(step)));
  openSnapshot(snapshot->idLimit());
  return lastStep;
}

std::shared_ptr<const Step> Recorder::finishEdit() {
  snapshot->module = recordModule();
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
  Recorder::current()->explain(op, decision, std::move(reason), cause);
}

StringAttr embedModule(ModuleOp module) {
  return Recorder::current()->embed(module);
}

} // namespace bs::trace
