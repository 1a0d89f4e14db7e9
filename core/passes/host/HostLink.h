#pragma once

#include "core/ir/Ops.h"

namespace bs::passes {

/// The host's end of the transfers to and from one core.
class HostLink {
public:
  /// Builds, at the start of `block`, the placeholders for the program's key and the core's ordinal.
  /// Inside a replicate there is no fixed `ordinal`.
  HostLink(Block &block, Operation *cluster, int64_t core, std::optional<int64_t> ordinal);

  Operation *receive(OpBuilder &builder, Location loc, TypeRange types, const Twine &channel) const;
  void send(OpBuilder &builder, Location loc, ValueRange values, const Twine &channel) const;
  void eraseUnusedPlaceholders();

private:
  Operation *transfer(OpBuilder &builder, Location loc, StringRef name, TypeRange types, ValueRange values,
                      const Twine &channel) const;

  Value programKey;
  Value ordinalPlaceholder;
  std::optional<int64_t> ordinal;
  StringRef deviceType;
};

} // namespace bs::passes
