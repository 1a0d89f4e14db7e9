#pragma once

#include "core/ir/Ops.h"

namespace bs::passes {

/// The names that a conditional remembers for the functions of its branches; none for other ops.
inline SmallVector<NamedAttribute, 2> branchNamesOf(Operation *op) {
  SmallVector<NamedAttribute, 2> names;
  for (const StringRef name : {"_then_func_name", "_else_func_name"})
    if (const Attribute value = op->getAttr(name))
      names.emplace_back(name, value);
  return names;
}

} // namespace bs::passes
