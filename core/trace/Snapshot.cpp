#include "core/trace/Snapshot.h"

namespace bs::trace {
namespace {

class Rebuilder {
public:
  Rebuilder(Location loc, function_ref<void(const OpRecord &, Operation *)> built)
      : built(built), later(standIns.addArgument(NoneType::get(loc.getContext()), loc)) {}

  Operation *build(const OpRecord &record, ArrayRef<Block *> siblingBlocks) {
    SmallVector<Value> operands;
    for (const ValueRef operand : record.operands)
      operands.push_back(values.lookup_or(operand.key(), later));
    SmallVector<Block *> successors;
    for (const uint32_t index : record.successors)
      successors.push_back(siblingBlocks[index]);
    Operation *op = Operation::create(record.location, record.name, record.resultTypes, operands,
                                      record.attrs, nullptr, successors, record.regionCount);
    if (llvm::is_contained(operands, later))
      usingLaterValues.emplace_back(&record, op);
    for (const OpResult result : op->getResults())
      values[ValueRef{record.id, result.getResultNumber(), 0}.key()] = result;
    buildRegions(record, op);
    if (built)
      built(record, op);
    return op;
  }

  void connectLaterValues() {
    for (const auto [record, op] : usingLaterValues)
      for (const auto [operand, value] : llvm::zip_equal(op->getOpOperands(), record->operands))
        operand.set(values.lookup(value.key()));
  }

private:
  void buildRegions(const OpRecord &record, Operation *op) {
    SmallVector<Block *> blocks;
    uint32_t argument = 0;
    for (const BlockRecord &block : record.blocks) {
      blocks.push_back(&op->getRegion(block.region).emplaceBlock());
      for (const auto [type, loc] : llvm::zip_equal(block.argumentTypes, block.argumentLocations))
        values[ValueRef{record.id, argument++, 1}.key()] = blocks.back()->addArgument(type, loc);
    }
    for (const auto [block, contents] : llvm::zip_equal(blocks, record.blocks))
      for (const OpRecord *child : contents.ops)
        block->push_back(build(*child, blocks));
  }

  function_ref<void(const OpRecord &, Operation *)> built;
  Block standIns;
  Value later; ///< Stands for a value that is not built yet.
  DenseMap<uint64_t, Value> values;
  std::vector<std::pair<const OpRecord *, Operation *>> usingLaterValues;
};

} // namespace

OwningOpRef<ModuleOp> rebuild(const OpRecord &module,
                              function_ref<void(const OpRecord &, Operation *)> built) {
  Rebuilder rebuilder(module.location, built);
  OwningOpRef<ModuleOp> result = cast<ModuleOp>(rebuilder.build(module, {}));
  rebuilder.connectLaterValues();
  return result;
}

} // namespace bs::trace
