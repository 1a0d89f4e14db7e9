#pragma once

#include "core/support/Result.h"

#include <cstdint>
#include <string_view>
#include <vector>

namespace bs {

/// The TPU to compile for.
struct TpuSlice {
  int64_t hosts = 1;
  int64_t coresPerHost = 8; ///< As TensorFlow counts devices: a v4 chip is one.
  int64_t coresPerChip = 2;
  int64_t bytesPerCore = int64_t{16} << 30;

  /// Reads a name such as "v3-8", or HOSTSxCORES, which stands for v3 chips.
  static Result<TpuSlice> parse(std::string_view text);

  /// Slices that people often rent, for menus.
  static std::vector<std::string> commonNames();

  /// The entries of `tf.devices`.
  std::vector<std::string> deviceNames(const std::string &job) const;
};

} // namespace bs
