#pragma once

#include "core/ir/Mlir.h"

namespace bs::passes {

/// The ops that one round over a function has yet to visit. It hears of each rewrite, and puts the ops that
/// may now be simpler first, in the order of MLIR's greedy driver.
class Worklist final : public RewriterBase::Listener {
public:
  explicit Worklist(Operation *root) : root(root) {}

  /// Lists an op for the round. `begin` ends the listing.
  void list(Operation *op);
  void begin() { hasBegun = true; }

  /// Null at the end of the round.
  Operation *next();

private:
  void notifyOperationInserted(Operation *op, OpBuilder::InsertPoint) override { revisit(op); }
  void notifyOperationModified(Operation *op) override { revisit(op); }
  void notifyOperationErased(Operation *op) override;

  /// Where an op was last put.
  struct Place {
    std::vector<Operation *> *list = nullptr;
    size_t position = 0;
  };

  void revisit(Operation *op);
  void add(Operation *op, std::vector<Operation *> &to);
  bool isWaiting(Operation *op, Place place) const;
  void index();

  Operation *root;
  std::vector<Operation *> listed; ///< An erased op leaves a null, here and below.
  size_t visited = 0;              ///< Of `listed`.
  std::vector<Operation *> urgent;
  std::vector<Operation *> wide;
  bool hasBegun = false;

  /// Most rounds change nothing, so this is only built for the first change.
  std::optional<DenseMap<Operation *, Place>> places;
};

} // namespace bs::passes
