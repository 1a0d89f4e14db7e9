#include "core/ir/Sharding.h"

#include "core/ir/ShardingText.h"
#include "core/proto/xla_data.pb.h"
#include "core/support/Limits.h"

#include <numeric>

namespace bs {
namespace {

using Kind = Sharding::Kind;
using Numbers = std::vector<int64_t>;

/// 0 if a size is not positive or the product is over the limit.
int64_t boundedProduct(std::span<const int64_t> sizes) {
  int64_t product = 1;
  for (const int64_t size : sizes) {
    if (size < 1 || size > limits::tiles / product)
      return 0;
    product *= size;
  }
  return product;
}

Numbers firstNumbers(int64_t count) {
  Numbers numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

Kind kindOf(int type) {
  return proto::OpSharding::Type_IsValid(type) ? static_cast<Kind>(type) : Kind::Unknown;
}

Sharding fromProto(proto::OpSharding &proto) {
  const auto take = [](auto *field) {
    Numbers numbers(field->begin(), field->end());
    field->Clear();
    return numbers;
  };
  Sharding sharding;
  sharding.kind = kindOf(proto.type());
  sharding.grid = take(proto.mutable_tile_assignment_dimensions());
  sharding.devices = take(proto.mutable_tile_assignment_devices());
  sharding.iotaShape = take(proto.mutable_iota_reshape_dims());
  sharding.iotaPermutation = take(proto.mutable_iota_transpose_perm());
  sharding.replicatesLastDimension = proto.replicate_on_last_tile_dim();
  for (const int64_t type : take(proto.mutable_last_tile_dims()))
    sharding.subgroups.push_back(kindOf(static_cast<int>(type)));
  for (proto::OpSharding &element : *proto.mutable_tuple_shardings())
    sharding.elements.push_back(fromProto(element));
  proto.clear_type();
  proto.clear_replicate_on_last_tile_dim();
  proto.clear_tuple_shardings();
  sharding.otherFields = proto.SerializeAsString();
  return sharding;
}

void toProto(const Sharding &sharding, proto::OpSharding &proto) {
  const auto put = [](auto *field, const Numbers &numbers) { field->Add(numbers.begin(), numbers.end()); };
  std::ignore = proto.ParseFromString(sharding.otherFields);
  proto.set_type(static_cast<proto::OpSharding::Type>(sharding.kind));
  put(proto.mutable_tile_assignment_dimensions(), sharding.grid);
  put(proto.mutable_tile_assignment_devices(), sharding.devices);
  put(proto.mutable_iota_reshape_dims(), sharding.iotaShape);
  put(proto.mutable_iota_transpose_perm(), sharding.iotaPermutation);
  proto.set_replicate_on_last_tile_dim(sharding.replicatesLastDimension);
  for (const Kind kind : sharding.subgroups)
    proto.add_last_tile_dims(static_cast<proto::OpSharding::Type>(kind));
  for (const Sharding &element : sharding.elements)
    toProto(element, *proto.add_tuple_shardings());
}

size_t subgroupCount(const Sharding &sharding) {
  return sharding.replicatesLastDimension ? 1 : sharding.subgroups.size();
}

Result<> checkSizes(const Sharding &sharding) {
  for (const Sharding &element : sharding.elements)
    if (Result<> checked = checkSizes(element); !checked)
      return checked;
  if (sharding.kind != Kind::Tiled)
    return {};
  const int64_t places = boundedProduct(sharding.grid);
  if (places == 0)
    return Failure{"a sharding must have between 1 and " + std::to_string(limits::tiles) + " tiles"};
  if (subgroupCount(sharding) > sharding.grid.size())
    return Failure{"a sharding has more subgroups than dimensions"};
  if (!sharding.iotaShape.empty() &&
      (boundedProduct(sharding.iotaShape) != places ||
       !std::ranges::is_permutation(sharding.iotaPermutation, firstNumbers(std::ssize(sharding.iotaShape)))))
    return Failure{"the iota of a sharding must have one element for each tile"};
  return {};
}

/// Advances a row-major position in a grid.
void stepOn(Numbers &position, std::span<const int64_t> sizes) {
  for (size_t axis = sizes.size(); axis-- > 0 && ++position[axis] == sizes[axis];)
    position[axis] = 0;
}

Tile tileAt(const Numbers &position, std::span<const int64_t> counts, std::span<const int64_t> shape) {
  Tile tile;
  tile.position = position;
  for (size_t axis = 0; axis < shape.size(); ++axis) {
    const bool known = shape[axis] >= 0;
    const int64_t size = known ? tileSize(shape[axis], counts[axis]) : -1;
    const int64_t unknownBegin = position[axis] == 0 ? 0 : -1;
    const int64_t begin = known ? std::min(position[axis] * size, shape[axis]) : unknownBegin;
    const int64_t held = known ? std::min(size, shape[axis] - begin) : -1;
    tile.shape.push_back(size);
    tile.begin.push_back(begin);
    tile.end.push_back(known ? begin + held : -1);
    tile.padding.push_back(size - held);
  }
  return tile;
}

/// The cores of a tiled sharding, with the copies of each tile in rising order.
Numbers sortedCores(const Sharding &sharding) {
  Numbers cores = sharding.cores();
  const int64_t copies = sharding.copiesPerTile();
  for (auto group = cores.begin(); cores.end() - group >= copies; group += copies)
    std::sort(group, group + copies);
  return cores;
}

} // namespace

Sharding Sharding::maximal(int64_t core) {
  return {.kind = Kind::Maximal, .grid = {1}, .devices = {core}};
}

Result<Sharding> Sharding::parse(std::string_view text) {
  proto::OpSharding proto;
  Result<Sharding> sharding =
      !text.starts_with('{') && proto.ParseFromArray(text.data(), static_cast<int>(text.size()))
          ? fromProto(proto)
          : parseShardingText(text);
  if (const Result<> checked = sharding ? checkSizes(*sharding) : Result<>(); !checked)
    return checked.failure();
  return sharding;
}

std::string Sharding::toBytes() const {
  proto::OpSharding proto;
  toProto(*this, proto);
  return proto.SerializeAsString();
}

const char *Sharding::kindName() const {
  return proto::OpSharding::Type_Name(static_cast<proto::OpSharding::Type>(kind)).c_str();
}

std::span<const int64_t> Sharding::tilesPerDimension() const {
  return std::span(grid).first(kind == Kind::Tiled ? grid.size() - subgroupCount(*this) : 0);
}

int64_t Sharding::tileCount() const {
  return boundedProduct(tilesPerDimension());
}

int64_t Sharding::copiesPerTile() const {
  return kind == Kind::Tiled ? boundedProduct(std::span(grid).last(subgroupCount(*this))) : 1;
}

std::vector<int64_t> Sharding::cores() const {
  if (kind != Kind::Tiled || iotaShape.empty())
    return devices;
  Numbers strides(iotaShape.size(), 1);
  for (size_t axis = iotaShape.size(); axis-- > 1;)
    strides[axis - 1] = strides[axis] * iotaShape[axis];
  Numbers sizes;
  Numbers steps;
  for (const int64_t axis : iotaPermutation)
    if (iotaShape[axis] > 1) {
      sizes.push_back(iotaShape[axis]);
      steps.push_back(strides[axis]);
    }
  Numbers all(boundedProduct(sizes));
  Numbers position(sizes.size());
  for (int64_t &core : all) {
    core = std::inner_product(position.begin(), position.end(), steps.begin(), int64_t{0});
    stepOn(position, sizes);
  }
  return all;
}

Result<std::vector<Tile>> Sharding::tilesOf(std::span<const int64_t> shape, int64_t coresPerReplica) const {
  if (kind == Kind::Tuple)
    return Failure{"a tuple sharding does not describe one tensor"};
  Numbers position(shape.size());
  if (kind != Kind::Tiled) {
    Tile whole = tileAt(position, Numbers(shape.size(), 1), shape);
    whole.cores = kind == Kind::Maximal
                      ? devices
                      : firstNumbers(std::clamp<int64_t>(coresPerReplica, 1, limits::tiles));
    return std::vector{whole};
  }
  const std::span<const int64_t> counts = tilesPerDimension();
  if (counts.size() != shape.size())
    return Failure{"the sharding is for rank " + std::to_string(counts.size()) +
                   ", but the tensor has rank " + std::to_string(shape.size())};
  const Numbers all = cores();
  const int64_t copies = copiesPerTile();
  if (std::ssize(all) != tileCount() * copies)
    return Failure{"the number of devices must match the number of tiles"};
  std::vector<Tile> tiles;
  for (auto group = all.begin(); group != all.end(); group += copies) {
    tiles.emplace_back(tileAt(position, counts, shape)).cores.assign(group, group + copies);
    stepOn(position, counts);
  }
  return tiles;
}

bool Sharding::isEquivalentTo(const Sharding &other) const {
  if (kind != other.kind)
    return false;
  if (kind == Kind::Tuple)
    return std::ranges::equal(elements, other.elements, &Sharding::isEquivalentTo);
  return std::ranges::equal(tilesPerDimension(), other.tilesPerDimension()) &&
         sortedCores(*this) == sortedCores(other);
}

} // namespace bs
