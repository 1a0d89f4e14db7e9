#pragma once

#include "core/passes/host/HostLink.h"
#include "core/passes/host/HostSegment.h"

namespace bs::passes {

/// Moves a cluster's host ops into the launches that run beside it, and builds the transfers.
class HostProgram {
public:
  /// `links` has one link for each core.
  HostProgram(Operation *cluster, ArrayRef<HostLink> links, bool isMapped)
      : cluster(cluster), links(links), isMapped(isMapped) {}

  /// `ends` holds the op before which the host ops go: one for each core if they are mapped, else one.
  LogicalResult build(ArrayRef<Operation *> ends);

  /// The host's values that the cluster returned.
  SmallVector<Value> returned;

private:
  LogicalResult mirrorControlFlow(Operation *op);
  LogicalResult moveBlock(Block &block, ArrayRef<Operation *> ends);
  LogicalResult moveSegment(HostSegment &segment, ArrayRef<Operation *> ends);
  FailureOr<SmallVector<Value>> callHost(Operation *at, ArrayRef<Value> inputs, ArrayRef<Value> outputs,
                                         SmallVector<NamedAttribute> attrs);

  Operation *cluster;
  ArrayRef<HostLink> links;
  bool isMapped;
  int channels = 0;
};

bool holdsHostOps(Operation *op);

} // namespace bs::passes
