// Walking a large module takes as long as a light pass does. So one walk compares each op with its record,
// and also checks the order of definitions and uses, which is most of what MLIR's verifier spends time on.

#include "core/trace/Changes.h"

#include "core/ir/OpCatalogue.h"

#include <mlir/IR/Verifier.h>

namespace bs::trace {
namespace {

class Search {
public:
  explicit Search(Ledger &ledger)
      : ledger(ledger), entries(ledger.entries), search(++ledger.searches), order(ledger.order) {
    std::swap(ledger.order, ledger.spareOrder);
    order.clear();
  }

  Changes run(ModuleOp module) {
    visit(module);
    return std::move(changes);
  }

private:
  /// A block around the op that is being visited.
  struct Frame {
    Block *block;
    OpId owner;             ///< 0 for a stranger.
    uint32_t firstArgument; ///< Counted through the owner's blocks.
    Operation *current;
  };

  enum Verdict : uint8_t { Same = 0, Retyped = 1, Different = 2 };

  const Frame *frameOf(Block *block) const {
    for (size_t at = frames.size(); at-- > firstVisible;)
      if (frames[at].block == block)
        return &frames[at];
    return nullptr;
  }

  /// `ref` is what the record has in this place, if anything.
  uint8_t compareOperand(Value value, ValueRef ref) {
    const Ledger::Entry &source = entries[ref.owner];
    if (const auto result = dyn_cast_or_null<OpResult>(value)) {
      Operation *owner = result.getOwner();
      const Frame *frame = frameOf(owner->getBlock());
      const bool wasMet = source.op == owner && source.seenIn == search;
      isOrdered = isOrdered && frame != nullptr && frame->current != owner &&
                  (wasMet || owner->isBeforeInBlock(frame->current));
      if (!wasMet || ref.isArgument != 0 || ref.index != result.getResultNumber())
        return Different;
    } else {
      const Frame *frame = value ? frameOf(cast<BlockArgument>(value).getOwner()) : nullptr;
      isOrdered &= frame != nullptr;
      if (frame == nullptr || frame->owner == 0 ||
          ref != ValueRef{frame->owner, frame->firstArgument + cast<BlockArgument>(value).getArgNumber(), 1})
        return Different;
    }
    return source.isRetyped != 0 ? Retyped : Same;
  }

  bool isRow(Operation *op) const { return tf::isRowOf(rows, op->getName()); }

  static bool hasSameTypes(Operation *op, const OpRecord &record) {
    if (op->getNumResults() != record.resultTypes.size() || op->getNumRegions() != record.regionCount)
      return false;
    for (unsigned index = 0; index < record.resultTypes.size(); ++index)
      if (op->getResult(index).getType() != record.resultTypes[index])
        return false;
    if (record.regionCount == 0)
      return true;
    const BlockRecord *expected = record.blocks.begin();
    for (Region &region : op->getRegions())
      for (Block &block : region)
        if (expected == record.blocks.end() || expected->region != region.getRegionNumber() ||
            !llvm::equal(block.getArgumentTypes(), (expected++)->argumentTypes))
          return false;
    return expected == record.blocks.end();
  }

  /// Returns the op's record if that still holds.
  const OpRecord *visit(Operation *op) {
    OpId id = stampedId(op->getLoc());
    if (!Ledger::owns(op, entries[id], search - 1)) {
      id = 0;
      changes.strangers.push_back(op);
    }
    if (id != 0)
      ledger.prefetchAfter(ledger.spareOrder, entries[id].position);
    const OpRecord *record = entries[id].record;
    const bool keepsTypes = record != nullptr && hasSameTypes(op, *record);
    const bool keepsCount = record != nullptr && op->getNumOperands() == record->operands.size();
    const bool hasClass = !isRow(op) && op->isRegistered();
    uint8_t verdict = keepsTypes && keepsCount &&
                              (hasClass ? allAttributes(op) : op->getRawDictionaryAttrs()) == record->attrs
                          ? Same
                          : Different;
    const ValueRef *expected = keepsCount ? record->operands.data() : nullptr;
    uint8_t operands = keepsCount ? Same : Different;
    for (const OpOperand &operand : op->getOpOperands())
      operands |= compareOperand(operand.get(), keepsCount ? *expected++ : ValueRef());
    verdict |= operands;
    if (op->hasSuccessors()) {
      isOrdered = false;
      verdict |= verdict < Different && ArrayRef(successorsOf(op)) == record->successors ? Same : Different;
    }
    const auto position = static_cast<uint32_t>(order.size());
    if (id != 0)
      entries[id] = {op, record, search, position, 0, keepsTypes ? 0U : 1U, operands < Different ? 1U : 0U};
    order.push_back({op, op->getName(), op->getLoc(), id, position + 1});
    if (op->getNumRegions() != 0) {
      verdict |= visitRegions(op, id, keepsTypes ? record : nullptr) ? Same : Different;
      order[position].end = order.size();
    }
    // A catalogue op is valid or not wherever it stands.
    if (verdict != Same || hasClass)
      doubtful.push_back(op);
    if (verdict >= Different)
      return nullptr;
    entries[id].isSame = 1;
    return record;
  }

  /// Returns whether the blocks hold the ops that `record` lists.
  bool visitRegions(Operation *op, OpId id, const OpRecord *record) {
    const size_t visibleOutside = firstVisible;
    if (isa<FuncOp, ModuleOp>(op))
      firstVisible = frames.size();
    bool isSame = record != nullptr;
    uint32_t arguments = 0;
    size_t blocks = 0;
    for (Region &region : op->getRegions())
      for (Block &block : region) {
        isOrdered &= !block.empty() && region.hasOneBlock();
        frames.push_back({&block, id, arguments, nullptr});
        isSame &= visitBlock(block,
                             record != nullptr ? record->blocks[blocks++].ops : ArrayRef<const OpRecord *>());
        frames.pop_back();
        arguments += block.getNumArguments();
      }
    firstVisible = visibleOutside;
    return isSame;
  }

  bool visitBlock(Block &block, ArrayRef<const OpRecord *> expected) {
    const bool isTop = frames.size() == 1;
    bool isSame = true;
    size_t count = 0;
    for (Operation &op : block) {
      frames.back().current = &op;
      if (isTop) {
        doubtful.clear();
        isOrdered = true;
      }
      const OpRecord *record = visit(&op);
      if (isTop && record == nullptr)
        changes.functions.push_back({&op, std::move(doubtful), isOrdered});
      isSame &= count < expected.size() && expected[count] == record;
      ++count;
    }
    return isSame && count == expected.size();
  }

  const Ledger &ledger;
  MutableArrayRef<Ledger::Entry> entries;
  const uint32_t search;
  std::vector<Ledger::Met> &order;
  const ArrayRef<tf::OpInfo> rows = tf::allOps();
  Changes changes;
  SmallVector<Frame> frames;
  size_t firstVisible = 0; ///< A function sees no value from outside.
  std::vector<Operation *> doubtful;
  bool isOrdered = true;
};

bool isSurelyValid(Operation *op) {
  for (Region &region : op->getRegions())
    for (Block &block : region)
      if (!isa<ModuleOp>(op) && !block.mightHaveTerminator())
        return false;
  // The search has checked that a function is isolated, which is all that its regions must be.
  return !op->isRegistered() || (succeeded(op->getName().verifyInvariants(op)) &&
                                 (isa<FuncOp>(op) || succeeded(op->getName().verifyRegionInvariants(op))));
}

} // namespace

LogicalResult Changes::verify() const {
  return success(llvm::all_of(functions, [](const Function &function) {
    if (function.isOrdered) {
      const ScopedDiagnosticHandler quiet(function.op->getContext(),
                                          [](mlir::Diagnostic &) { return success(); });
      if (llvm::all_of(function.doubtful, isSurelyValid))
        return true;
    }
    // MLIR's verifier has the last word, and words the error.
    return succeeded(mlir::verify(function.op));
  }));
}

Changes searchForChanges(ModuleOp module, Ledger &ledger) {
  return Search(ledger).run(module);
}

} // namespace bs::trace
