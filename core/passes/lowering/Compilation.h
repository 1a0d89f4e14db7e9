#pragma once

#include "core/ir/Ops.h"
#include "core/ir/Sharding.h"
#include "core/ir/Topology.h"

namespace bs::passes {

/// What the rewrite knows about one cluster.
struct ClusterPlan {
  device::ClusterFuncOp cluster;
  FuncOp function;
  DeviceAssignment devices;
  std::vector<Sharding> inputs;
  std::vector<Sharding> outputs;

  int64_t cores() const { return std::ssize(devices.front()); }
};

/// Reads the shardings of the cluster's inputs and outputs into the plan.
LogicalResult readShardings(ClusterPlan &plan);

/// Builds the `tf._TPUCompileMlir`, which holds the cluster's function as text. Null after an error.
Operation *createCompileOp(OpBuilder &builder, const ClusterPlan &plan, SymbolTableCollection &symbols);

} // namespace bs::passes
