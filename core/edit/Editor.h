#pragma once

#include "core/edit/Edit.h"
#include "core/ir/Ops.h"
#include "core/trace/Recorder.h"

namespace bs::edit {

/// A module being edited. It hides whether ops stand in islands of a graph or directly in a function.
class Editor {
public:
  explicit Editor(trace::Recorder &recorder)
      : recorder(recorder), module(recorder.module()), builder(module.getContext()) {}

  trace::Recorder &recorder;
  ModuleOp module;
  Builder builder;

  /// These give null, after an error, for what does not exist or is inside a compiled program.
  Operation *find(OpId id);
  Value find(Source source);
  SmallVector<Operation *> findAll(ArrayRef<OpId> ids);

  /// The block that new ops go in: the main function's graph, or its body.
  Block *mainBlock();
  /// Adds an op with a fresh node name to `block`.
  Operation *create(Block *block, StringRef name, TypeRange results, ValueRange operands,
                    ArrayRef<NamedAttribute> attrs = {});
  Operation *adopt(Block *block, Operation *detached, StringRef nodeName);
  /// Removes an op whose results are unused. What waited for it waits for what it waited for.
  static void erase(Operation *op);
  /// Only a function that nothing calls can get new arguments and results.
  Value addArgument(Block *block, Type type);
  static void addResult(Value value);

  /// Puts the ops in an order in which each follows its inputs, and updates the types that pass values on.
  LogicalResult finish();

private:
  StringSet<> nodeNames;
};

/// The island around `op`, or else `op`.
Operation *nodeOf(Operation *op);
/// A result as others see it, and the reverse.
Value outerValue(Value result);
Value innerValue(Value value);
Operation *producerOf(Value value);

LogicalResult perform(Editor &editor, const AddOp &edit);
LogicalResult perform(Editor &editor, const Connect &edit);
LogicalResult perform(Editor &editor, const AddControlEdge &edit);
LogicalResult perform(Editor &editor, const Delete &edit);
LogicalResult perform(Editor &editor, const Rename &edit);
LogicalResult perform(Editor &editor, const Paste &edit);
LogicalResult perform(Editor &editor, const SetAttribute &edit);
LogicalResult perform(Editor &editor, const SetType &edit);
LogicalResult perform(Editor &editor, const ReplaceText &edit);
LogicalResult perform(Editor &editor, const SetClustered &edit);
LogicalResult perform(Editor &editor, const MoveToHost &edit);
LogicalResult perform(Editor &editor, const SetSharding &edit);
LogicalResult perform(Editor &editor, const SetReplication &edit);
LogicalResult perform(Editor &editor, const SetSoftPlacement &edit);
LogicalResult perform(Editor &editor, const SetDevices &edit);
LogicalResult perform(Editor &editor, const DeclareOutputs &edit);

} // namespace bs::edit
