#pragma once

#include "core/ir/Ops.h"

namespace bs::passes {

/// Visits the names of the functions that the op's own attributes refer to.
void forEachCalleeName(Operation *op, function_ref<void(StringAttr)> visit);
void renameCallee(Operation *op, StringAttr from, StringAttr to);

/// The function that an attribute of `op` names, or null.
FuncOp functionNamedBy(Operation *op, StringRef attrName, SymbolTableCollection &symbols);

/// The functions that the op's own attributes refer to, as far as they have a body.
SmallVector<FuncOp, 2> calleesOf(Operation *op, SymbolTableCollection &symbols);

/// Visits the ops inside `root` and in all functions that they refer to, each function once.
void walkWithCallees(Operation *root, SymbolTableCollection &symbols, function_ref<void(Operation *)> visit);

/// Adds a private function with an empty block. Its name gets a suffix if it is taken.
FuncOp createFunction(SymbolTable &table, Location loc, const Twine &name);

/// Makes the function's type that of its block's arguments and returned values.
void updateFunctionType(FuncOp function);

/// Moves a region into a new function, with an added argument for each of `captured`.
FuncOp outline(SymbolTable &table, Region &region, ArrayRef<Value> captured, const Twine &name, Location loc);

/// Sets one attribute on the arguments or results for which `values` has one, in linear time.
void setArgumentAttrs(FuncOp function, StringRef name, ArrayRef<Attribute> values);
void setResultAttrs(FuncOp function, StringRef name, ArrayRef<Attribute> values);

} // namespace bs::passes
