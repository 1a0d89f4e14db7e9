#pragma once

// Short texts for the parts of a snapshot. None of them needs the workspace's lock.

#include "core/trace/StepIndex.h"

namespace bs::trace {

/// "MatMul" for "tf.MatMul", and "cluster" for "tf_device.cluster".
StringRef shortNameOf(const OpRecord &op);

/// "f32[128,?]", "resource<f32[8]>", or "i32[*]" for an unknown rank.
std::string shortTextOf(Type type);

/// "task 1 TPU:3" for "/job:worker/replica:0/task:1/device:TPU:3".
std::string shortDeviceOf(StringRef device);

/// The cluster that an op is marked for, under the current or the older attribute.
StringRef clusterNameOf(const OpRecord &op);

/// The value of a constant op; null for other ops.
Attribute constantValueOf(const OpRecord &op);

/// The integers of the constant that `value` is, if it is one of at most 64.
std::optional<SmallVector<int64_t>> constantIntsOf(const StepIndex &index, ValueRef value);

/// The element at a flat index of a dense constant.
std::string elementTextOf(DenseElementsAttr constant, int64_t index);

/// The value of a small constant, and the type of a large one.
std::string shortTextOfConstant(const OpRecord &op);

/// The size of a tensor, or of the one in a resource; nothing if its shape is not static.
std::optional<int64_t> bytesOf(Type type);

/// The tensor that a resource holds, else `type` itself.
Type valueTypeOf(Type type);

/// `text` as valid UTF-8 without control characters.
std::string printable(StringRef text);

/// The node name, else the op's short name.
std::string displayNameOf(const OpRecord &op);

} // namespace bs::trace
