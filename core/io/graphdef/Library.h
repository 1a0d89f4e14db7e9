#pragma once

#include "core/io/graphdef/AttrValues.h"
#include "core/ir/OpCatalogue.h"

#include <deque>

namespace bs::io {

using Nodes = google::protobuf::RepeatedPtrField<proto::NodeDef>;

/// What the `op` of a node can name: a function of the graph, an op of the catalogue, or an op that the
/// file itself describes.
class Library {
public:
  explicit Library(const proto::MetaGraphDef &file);

  const proto::FunctionDef *findFunction(StringRef name) const { return functions.lookup(name); }

  /// The inputs and outputs of an op or a function; null if nothing describes it.
  const tf::OpInfo *findSignature(StringRef name) const;

  /// The functions that a node calls or holds in its attributes.
  SmallVector<StringRef> functionsUsedBy(const proto::NodeDef &node) const;

private:
  void describe(const proto::OpDef &definition);

  DenseMap<StringRef, const proto::FunctionDef *> functions;
  DenseMap<StringRef, tf::OpInfo> described;
  std::deque<std::vector<tf::ArgInfo>> arguments;
};

} // namespace bs::io
