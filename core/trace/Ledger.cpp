#include "core/trace/Ledger.h"

#include "core/ir/CatalogueOps.h"

namespace bs::trace {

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

} // namespace bs::trace
