// What XLA can compile for a TPU, as of TensorFlow 2.19.1.

#pragma once

#include "core/ir/Ops.h"

namespace bs::analysis {

/// Whether XLA has values of this type. Resources and variants are not values to it.
bool isXlaType(Type type);

/// Whether the bridge keeps ops with this name on the TPU.
bool isCompilable(OperationName name);

/// The positions of the operands that XLA must know when it compiles an op.
SmallVector<unsigned> compileTimeOperands(OperationName name, unsigned operandCount);

/// Whether the op has a TPU kernel for this value of a type attribute. True where nothing is known.
bool acceptsType(OperationName name, StringRef typeAttr, Type element);

inline bool isString(Type type) {
  return isa<tf::StringType>(getElementTypeOrSelf(type)) ||
         (!tf::isResource(type) && llvm::any_of(tf::subtypesOf(type), isString));
}

} // namespace bs::analysis
