#pragma once

#include "core/ir/Types.h"

namespace bs::proto {
class TensorProto;
class TensorShapeProto;
} // namespace bs::proto

namespace bs::io {

tf::ShapeAttr importShape(const proto::TensorShapeProto &shape, MLIRContext *context);
void exportShape(tf::ShapeAttr shape, proto::TensorShapeProto &result);

/// Null if the tensor's type is unknown or its data does not fit its shape.
TypedAttr importTensor(const proto::TensorProto &tensor, MLIRContext *context);

/// False if the value has no data, as an elided constant has not.
bool exportTensor(Attribute value, proto::TensorProto &result);

} // namespace bs::io
