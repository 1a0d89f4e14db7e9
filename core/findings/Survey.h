#pragma once

#include "core/findings/Findings.h"
#include "core/ir/Ops.h"

namespace bs::findings {

/// A copy of the graph, with shapes inferred, in which each cluster's ops are listed.
class Survey {
public:
  Survey(const trace::Run &run, size_t step);

  struct Members {
    Operation *settings = nullptr; ///< The TPUReplicateMetadata, or the formed cluster.
    Cluster cluster;
    SetVector<Operation *> ops = {}; ///< With the ops in their regions and in the functions that they call.
    DenseSet<Operation *> onHost = {};
  };

  OwningOpRef<ModuleOp> module;
  std::vector<Members> clusters;
  SymbolTableCollection symbols;
  Report report;

  trace::OpId idOf(Operation *op) const { return ids.lookup(op); }
  /// Adds a finding about `op`, once for each kind and op of the user's graph.
  void add(Operation *op, Finding finding, ArrayRef<Operation *> related = {});
  /// The values that a function's or region's argument may stand for.
  SmallVector<Value> sourcesOf(BlockArgument argument) const;

private:
  void addMembers(Members &members, Operation *op, bool isOnHost);

  size_t step;
  DenseMap<Operation *, trace::OpId> ids;
  DenseMap<Operation *, Operation *> callerOf;
  DenseSet<std::tuple<StringRef, trace::OpId, const char *>> reported;
};

std::string nameOf(Operation *op);

void checkOps(Survey &survey, Survey::Members &members);
void checkValues(Survey &survey, const Survey::Members &members);
void checkLayout(Survey &survey, const Survey::Members &members);

} // namespace bs::findings
