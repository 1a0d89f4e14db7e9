#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace bs {

/// A name such as "/job:worker/replica:0/task:1/device:TPU:3", any part of which may be missing.
struct DeviceName {
  std::optional<std::string> job;
  std::optional<int> replica;
  std::optional<int> task;
  std::optional<std::string> type;
  std::optional<int> id;

  /// Also reads the old spellings "/cpu:0" and "/gpu:0". The empty text is a name without parts.
  static std::optional<DeviceName> parse(std::string_view text);

  std::string toText() const;

  /// The first CPU of the same task.
  DeviceName host() const;

  bool operator==(const DeviceName &) const = default;
};

/// Inside a replicate, these stand for each replica's own device.
std::string coreAlias(int core);
std::string hostAlias(int core);

/// The core in "TPU_REPLICATED_CORE_2" or "/device:TPU_REPLICATED_CORE:2".
std::optional<int> replicatedCoreOf(std::string_view device);

/// Whether `device` is a well-formed name with this type, such as "TPU".
bool hasDeviceType(std::string_view device, std::string_view type);

} // namespace bs
