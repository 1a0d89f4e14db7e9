// The changes that a user can make to a step, as plain values.

#pragma once

#include "core/support/Result.h"
#include "core/trace/Run.h"

#include <optional>
#include <variant>

namespace bs::edit {

using trace::OpId;

/// A result of an op, or an argument of a function.
struct Source {
  OpId owner = 0;
  uint32_t index = 0;
  bool isArgument = false;
};

/// Inputs that are not given become new arguments of the function, and the results are returned.
struct AddOp {
  std::string name;
  std::vector<Source> inputs = {};
};
struct Connect {
  Source from;
  OpId to = 0;
  uint32_t input = 0;
};
struct AddControlEdge {
  OpId from = 0;
  OpId to = 0;
};
/// Users of a deleted op get its input if `bypass` holds, and otherwise a new argument.
struct Delete {
  std::vector<OpId> ops;
  bool bypass = false;
};
struct Rename {
  OpId op = 0;
  std::string name;
};
struct Paste {
  std::string text;
};
/// The value is MLIR text, or a plain string if `isString` holds. Empty MLIR text removes the attribute.
struct SetAttribute {
  OpId op = 0;
  std::string name;
  std::string value;
  bool isString = false;
};
struct SetType {
  Source value;
  std::string type;
};
struct ReplaceText {
  std::string text;
};
struct SetClustered {
  std::vector<OpId> ops;
  bool isInside = true;
};
struct MoveToHost {
  std::vector<OpId> ops;
};
/// Annotates an operand of the op, or else its first result. The sharding is HLO text.
struct SetSharding {
  OpId op = 0;
  std::optional<uint32_t> operand;
  std::string sharding;
};
/// These two apply to the cluster of `member`, or to all clusters if that is 0.
struct SetReplication {
  int64_t replicas = 1;
  int64_t cores = 1;
  OpId member = 0;
};
struct SetSoftPlacement {
  bool isOn = true;
  OpId member = 0;
};
struct SetDevices {
  std::string slice;
};
/// Lets the op's results leave their cluster through replicated outputs.
struct DeclareOutputs {
  OpId op = 0;
};

using Edit = std::variant<AddOp, Connect, AddControlEdge, Delete, Rename, Paste, SetAttribute, SetType,
                          ReplaceText, SetClustered, MoveToHost, SetSharding, SetReplication,
                          SetSoftPlacement, SetDevices, DeclareOutputs>;

/// The run up to `step`, with that step edited. An edit that would leave the module invalid is refused.
Result<trace::Run> apply(const trace::Run &run, size_t step, const Edit &edit);

/// The ops as an MLIR function, whose arguments are the values that they take from others.
std::string copy(const trace::Run &run, size_t step, const std::vector<OpId> &ops);

/// The names of the ops that AddOp takes.
std::vector<std::string> opNames();

/// The text of a graph without ops.
inline constexpr const char *emptyGraph = R"(module attributes {tf.versions = {producer = 2129 : i32}} {
  func.func @main() attributes {tf.entry_function = {}} {
    tf_executor.graph {
      tf_executor.fetch
    }
    return
  }
})";

} // namespace bs::edit
