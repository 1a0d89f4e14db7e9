#pragma once

#include "core/edit/Edit.h"
#include "core/graph/StepGraph.h"
#include "core/support/Message.h"

namespace bs::inspect {

/// All that the inspector shows of one node.
struct Details {
  struct Value {
    std::string type;     ///< Short, for reading.
    std::string fullType; ///< As MLIR spells it.
    Message neighbour = {};
    graph::Key neighbourKey = 0;
    edit::Source source = {};
  };
  struct Attribute {
    enum class Kind : uint8_t { Flag, String, Mlir, Decoded };
    std::string name;
    Kind kind = Kind::Mlir;
    std::string text;
    std::vector<std::string> lines = {}; ///< More of what was decoded.
  };
  /// The first elements of a constant, with its last dimension across.
  struct Grid {
    int64_t rows = 0;
    int64_t columns = 0;
    std::vector<std::string> cells = {};
  };

  Message title;
  trace::OpId op = 0;
  std::string node = {};
  std::string device = {};
  std::string place = {};
  std::vector<Value> inputs = {};
  std::vector<Value> outputs = {};
  std::vector<Attribute> attributes = {};
  Grid constant = {};
  using Counts = std::vector<std::pair<std::string, size_t>>; ///< The most frequent first.
  Counts contents = {};                                       ///< A group's ops by type.
  Counts endTypes = {}; ///< The types of the arguments and results in a group without ops.
};

Details detailsOf(const graph::StepGraph &graph, graph::Key key);

/// The ops that a node is or holds.
std::vector<trace::OpId> opsOf(const graph::StepGraph &graph, graph::Key key);

/// What the editor connects when the node's output, or its input, is meant.
std::optional<edit::Source> sourceOf(const graph::StepGraph &graph, graph::Key key, uint32_t output);
std::optional<edit::Connect> connectionTo(const graph::StepGraph &graph, graph::Key key, uint32_t input,
                                          edit::Source from);

} // namespace bs::inspect
