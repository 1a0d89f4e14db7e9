// The trees of ops that cut a tensor into tiles and join them again. Tiles are in row-major order.

#pragma once

#include "core/ir/Ops.h"
#include "core/ir/Sharding.h"

namespace bs::passes {

/// The type of one tile, with padding.
Type tileTypeOf(Type whole, const Sharding &sharding);

/// Pads each dimension that does not divide, if `mayPad` holds and the shape is static.
FailureOr<SmallVector<Value>> splitIntoTiles(OpBuilder &builder, Operation *cluster, Value whole,
                                             const Sharding &sharding, bool mayPad);

Value joinTiles(OpBuilder &builder, Location loc, ArrayRef<Value> tiles, const Sharding &sharding,
                Type whole);

} // namespace bs::passes
