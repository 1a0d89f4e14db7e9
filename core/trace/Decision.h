#pragma once

#include <cstdint>

namespace bs::trace {

/// What a pass decided about an op.
enum class Decision : uint8_t {
  Cluster,  ///< It is in a TPU cluster, or left one.
  Host,     ///< It runs on the host.
  Core,     ///< It runs on a certain core or device.
  Sharding, ///< An argument or result is split in a certain way.
  Other,
};

} // namespace bs::trace
