#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace bs {

using Arc = std::pair<uint32_t, uint32_t>;

/// For each of `count` items, the length of the longest path that ends in it. A cycle is entered at its
/// lowest item, so an arc that closes one leads to a lower rank. No arc joins two items of one rank.
std::vector<uint32_t> longestPathRanks(size_t count, std::span<const Arc> arcs);

} // namespace bs
