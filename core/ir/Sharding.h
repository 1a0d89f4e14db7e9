#pragma once

#include "core/support/Result.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace bs {

/// One piece of a sharded tensor. A negative size or bound is unknown.
struct Tile {
  std::vector<int64_t> position; ///< In the grid of tiles.
  std::vector<int64_t> begin;    ///< The first index of the tensor that it holds, in each dimension.
  std::vector<int64_t> end;      ///< One past the last.
  std::vector<int64_t> shape;    ///< With padding.
  std::vector<int64_t> padding;
  std::vector<int64_t> cores; ///< The logical cores that hold a copy.
};

/// How a tensor is laid out on the logical cores of a replica: XLA's `OpSharding`.
struct Sharding {
  /// In the order of `OpSharding.Type`.
  enum class Kind : uint8_t { Replicated, Maximal, Tuple, Tiled, Manual, Unknown };

  Kind kind = Kind::Replicated;
  std::vector<int64_t> grid;    ///< Tiles along each dimension of the tensor, then the sizes of subgroups.
  std::vector<int64_t> devices; ///< The core at each place in the grid; empty in the iota form.
  std::vector<int64_t> iotaShape;
  std::vector<int64_t> iotaPermutation;
  bool replicatesLastDimension = false;
  std::vector<Kind> subgroups; ///< What the last dimensions of the grid stand for.
  std::vector<Sharding> elements;

  static Sharding maximal(int64_t core);

  /// Reads proto bytes or HLO text. Refuses a grid with more places than limits::tiles.
  static Result<Sharding> parse(std::string_view text);

  /// Proto bytes, which are empty for a replicated sharding. Bytes that were read keep their other fields.
  std::string toBytes() const;

  /// HLO text, such as "{devices=[2,1]0,1}".
  std::string toText() const;

  /// The name of the kind in the proto, such as "OTHER".
  const char *kindName() const;

  /// The part of the grid that cuts the tensor.
  std::span<const int64_t> tilesPerDimension() const;
  int64_t tileCount() const;

  /// How many cores hold each tile.
  int64_t copiesPerTile() const;

  /// The core at each place in the grid in row-major order, with the iota form written out.
  std::vector<int64_t> cores() const;

  /// The tiles of a tensor in row-major order. Replicated and manual tensors are one tile on all cores.
  Result<std::vector<Tile>> tilesOf(std::span<const int64_t> shape, int64_t coresPerReplica) const;

  /// Whether both put the same data on the same cores, however they are written.
  bool isEquivalentTo(const Sharding &other) const;

  std::string otherFields; ///< Proto bytes without meaning to the bridge, such as metadata.
};

/// The size of each of `count` equal tiles that cover `size`; negative if that is unknown.
constexpr int64_t tileSize(int64_t size, int64_t count) {
  return size < 0 ? size : size / count + (size % count != 0 ? 1 : 0);
}

} // namespace bs
