#pragma once

#include "core/ir/OpCatalogue.h"

namespace bs::analysis {

/// A value for some rows of the op catalogue, found in constant time.
template <typename T>
class RowTable {
public:
  /// `names` holds op names without "tf.", separated by spaces.
  void add(StringRef names, const T &value) {
    for (const StringRef name : llvm::split(names, ' '))
      if (const tf::OpInfo *info = tf::findOp(name))
        rows[info - first] = value;
  }

  /// The value for a row, which may be null; a default value if it has none.
  const T &operator[](const tf::OpInfo *info) const { return info != nullptr ? rows[info - first] : none; }

private:
  const tf::OpInfo *first = tf::allOps().data();
  std::vector<T> rows = std::vector<T>(tf::allOps().size());
  T none{};
};

} // namespace bs::analysis
