#pragma once

#include "core/io/graphdef/Library.h"
#include "core/support/Result.h"

namespace bs::io {

/// The nodes of a graph or function with their edges resolved. A function's arguments and results
/// become `_Arg` and `_Retval` nodes.
struct NodeGraph {
  struct Output {
    uint32_t node = 0;
    uint32_t index = 0;
  };

  struct Node {
    const proto::NodeDef *def = nullptr;
    const tf::OpInfo *signature = nullptr;
    SmallVector<int, 2> outputTypes = {};        ///< DataType numbers.
    SmallVector<int32_t, 2> outputSegments = {}; ///< How many of them each named output has.
    SmallVector<Output, 2> inputs = {};
    SmallVector<uint32_t, 2> controlInputs = {};

    bool is(StringRef op) const { return def->op() == op; }
    bool isBackEdgeSource() const { return is("NextIteration") || is("RefNextIteration"); }
  };

  std::vector<Node> nodes;
  std::vector<uint32_t> controlResults;
  std::deque<proto::NodeDef> madeUp;
};

Result<> resolveGraph(const Nodes &nodes, const Library &library, MLIRContext &context, NodeGraph &graph);
Result<> resolveFunction(const proto::FunctionDef &function, const Library &library, MLIRContext &context,
                         NodeGraph &graph);

/// How many tensors a named input or output of the node stands for.
int64_t lengthOf(const tf::ArgInfo &argument, const NodeGraph::Node &node);

/// The nodes in the order in which TensorFlow imports them. Fails on a cycle that is not a loop.
Result<std::vector<uint32_t>> importOrder(const NodeGraph &graph);

} // namespace bs::io
