#pragma once

#include "core/ir/Types.h"
#include "core/proto/graph.pb.h"

namespace bs::io {

using AttrEntries = google::protobuf::RepeatedPtrField<proto::AttrEntry>;

const proto::AttrValue *findAttr(const AttrEntries &entries, StringRef key);
proto::AttrValue &addAttr(AttrEntries &entries, StringRef key);

/// Null if the value is malformed.
Attribute importAttr(const proto::AttrValue &value, MLIRContext *context);

/// Adds the value under `key`. A function becomes a symbol, with its own attributes beside it as `key.name`.
bool importAttr(StringRef key, const proto::AttrValue &value, MLIRContext *context, NamedAttrList &into);

/// False if a GraphDef cannot hold the value.
bool exportAttr(Attribute value, proto::AttrValue &result);

/// The names of the functions that the value refers to.
void collectFunctions(const proto::AttrValue &value, SmallVectorImpl<StringRef> &names);

} // namespace bs::io
