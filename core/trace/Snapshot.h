#pragma once

// The module after a step, as a tree of immutable records. A record that did not change is the same
// object in the next step, so equal pointers mean equal subtrees.

#include "core/ir/Mlir.h"
#include "core/trace/Run.h"

#include <llvm/Support/Allocator.h>

namespace bs::trace {

/// A result of an op, or an argument of one of its blocks, counted through all its regions.
struct ValueRef {
  OpId owner = 0;
  uint32_t index : 31 = 0;
  uint32_t isArgument : 1 = 0;

  bool operator==(const ValueRef &) const = default;
  uint64_t key() const { return (uint64_t{owner} << 32U) | (uint64_t{index} << 1U) | isArgument; }
};

struct OpRecord;

struct BlockRecord {
  uint32_t region = 0;
  ArrayRef<Type> argumentTypes;
  ArrayRef<Location> argumentLocations;
  ArrayRef<const OpRecord *> ops;
};

struct OpRecord {
  OpId id;
  uint32_t regionCount;
  OperationName name;
  Location location;
  DictionaryAttr attrs; ///< Properties included.
  ArrayRef<ValueRef> operands;
  ArrayRef<Type> resultTypes;
  ArrayRef<BlockRecord> blocks;  ///< Of all regions, in order.
  ArrayRef<uint32_t> successors; ///< Indices into the blocks of the parent.
  const OpRecord *embedded;      ///< The module in a string attribute such as `mlir_module`, or null.

  bool is(StringRef opName) const { return name.getStringRef() == opName; }

  template <typename OpClass>
  bool is() const {
    return name.getTypeID() == TypeID::get<OpClass>();
  }

  int64_t intAttr(StringRef attrName, int64_t otherwise) const {
    const auto number = attrs.getAs<IntegerAttr>(attrName);
    if (!number)
      return otherwise;
    return number.getType().isInteger(1) ? static_cast<int64_t>(number.getValue().getBoolValue())
                                         : number.getValue().trySExtValue().value_or(otherwise);
  }

  StringRef stringAttr(StringRef attrName) const {
    const auto text = attrs.getAs<StringAttr>(attrName);
    return text ? text.getValue() : StringRef();
  }

  /// Visits the ops directly inside, and the embedded module.
  template <typename Visitor>
  void forEachChild(const Visitor &visit) const {
    for (const BlockRecord &block : blocks)
      for (const OpRecord *child : block.ops)
        visit(*child);
    if (embedded != nullptr)
      visit(*embedded);
  }

  /// Visits this op and all below it, parents first.
  template <typename Visitor>
  void walk(const Visitor &visit) const {
    visit(*this);
    forEachChild([&](const OpRecord &child) { child.walk(visit); });
  }
};

struct Snapshot {
  const OpRecord *module = nullptr;

  /// The ops that this step made have the ids from `firstNewId` on, and these are their parents.
  OpId firstNewId = 1;
  std::vector<ArrayRef<OpId>> parentsOfNewOps;

  llvm::BumpPtrAllocator storage; ///< Later snapshots of the run point into it too.

  std::shared_ptr<const Snapshot> beforeEdit; ///< For an edited step; it shares records with this one.

  OpId idLimit() const { return firstNewId + static_cast<OpId>(parentsOfNewOps.size()); }
};

/// Builds the ops of a snapshot. `built` hears of each one. The caller holds the workspace's mutex.
OwningOpRef<ModuleOp> rebuild(const OpRecord &module,
                              function_ref<void(const OpRecord &, Operation *)> built = nullptr);

} // namespace bs::trace
