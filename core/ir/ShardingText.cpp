// XLA's text form of a sharding: {replicated}, {maximal device=1}, {devices=[2,2]<=[4]}, and so on.

#include "core/ir/ShardingText.h"

#include "core/support/Limits.h"

#include <llvm/ADT/StringExtras.h>

#include <numeric>

namespace bs {
namespace {

using Kind = Sharding::Kind;
using Numbers = std::vector<int64_t>;
using llvm::StringRef;

/// XLA drops axes of size 1 from an iota, and joins those that the permutation leaves side by side.
void simplifyIota(Numbers &shape, Numbers &permutation) {
  const auto removeAxis = [&](int64_t axis) {
    shape.erase(shape.begin() + axis);
    std::erase(permutation, axis);
    for (int64_t &other : permutation)
      other -= other > axis ? 1 : 0;
  };
  for (int64_t axis = std::ssize(shape) - 1; axis >= 0 && shape.size() > 1; --axis)
    if (shape[axis] == 1)
      removeAxis(axis);
  for (size_t index = permutation.size(); index-- > 1;)
    if (permutation[index] == permutation[index - 1] + 1) {
      shape[permutation[index - 1]] *= shape[permutation[index]];
      removeAxis(permutation[index]);
    }
}

/// Puts a sharding that was read from text into the form in which XLA writes its proto.
void normalize(Sharding &sharding) {
  if (sharding.subgroups == std::vector{Kind::Replicated}) {
    sharding.subgroups.clear();
    sharding.replicatesLastDimension = true;
  }
  simplifyIota(sharding.iotaShape, sharding.iotaPermutation);
  if (!sharding.replicatesLastDimension)
    return;
  const int64_t copies = sharding.copiesPerTile();
  if (sharding.tileCount() == 1) {
    sharding = {};
  } else if (copies == 1) {
    sharding.grid.pop_back();
    sharding.replicatesLastDimension = false;
  } else {
    for (auto group = sharding.devices.begin(); group != sharding.devices.end(); group += copies)
      std::sort(group, group + copies);
  }
}

class Parser {
public:
  explicit Parser(StringRef text) : rest(text) {}

  Result<Sharding> parseAll() {
    Sharding sharding;
    if (!parseSharding(sharding, true))
      return Failure{problem};
    if (!rest.trim().empty())
      return Failure{"unexpected text after the sharding attribute"};
    return sharding;
  }

private:
  bool take(StringRef token) {
    rest = rest.ltrim();
    return rest.consume_front(token);
  }

  bool fail(const char *message) {
    problem = message;
    return false;
  }

  bool parseNumbers(Numbers &numbers) {
    do {
      rest = rest.ltrim();
      if (rest.consumeInteger(10, numbers.emplace_back()))
        return fail("expected an integer in sharding attribute");
    } while (take(","));
    return true;
  }

  /// Returns the product of the sizes, or 0 after an error.
  int64_t parseSizes(Numbers &sizes) {
    if (!take("[") || !parseNumbers(sizes) || !take("]"))
      return 0;
    int64_t product = 1;
    for (const int64_t size : sizes) {
      if (size < 1 || size > limits::tiles / product) {
        problem = "a sharding must have between 1 and " + std::to_string(limits::tiles) + " tiles";
        return 0;
      }
      product *= size;
    }
    return product;
  }

  bool parseDevices(Sharding &sharding) {
    sharding.kind = Kind::Tiled;
    const int64_t places = take("=") && sharding.grid.empty() ? parseSizes(sharding.grid) : 0;
    if (places == 0)
      return false;
    if (!take("<="))
      return parseNumbers(sharding.devices) && (std::ssize(sharding.devices) == places ||
                                                fail("the number of devices must match the number of tiles"));
    if (parseSizes(sharding.iotaShape) != places)
      return fail("the iota of a sharding must have one element for each tile");
    Numbers identity(sharding.iotaShape.size());
    std::iota(identity.begin(), identity.end(), 0);
    if (!take("T")) {
      sharding.iotaPermutation = identity;
      return true;
    }
    return take("(") && parseNumbers(sharding.iotaPermutation) && take(")") &&
           std::ranges::is_permutation(sharding.iotaPermutation, identity);
  }

  bool parseSubgroups(Sharding &sharding) {
    if (!take("=") || !take("{"))
      return false;
    do {
      if (take("replicated"))
        sharding.subgroups.push_back(Kind::Replicated);
      else if (take("manual"))
        sharding.subgroups.push_back(Kind::Manual);
      else
        return false;
    } while (take(","));
    return take("}");
  }

  bool skipBraces() {
    if (!take("=") || !take("{"))
      return false;
    bool quoted = false;
    for (int depth = 1; depth > 0; rest = rest.substr(rest.front() == '\\' ? 2 : 1)) {
      if (rest.empty())
        return false;
      quoted ^= rest.front() == '"';
      depth += quoted ? 0 : static_cast<int>(rest.front() == '{') - static_cast<int>(rest.front() == '}');
    }
    return true;
  }

  bool parseProperty(Sharding &sharding) {
    for (const auto &[word, kind] : {std::pair{"replicated", Kind::Replicated},
                                     {"maximal", Kind::Maximal},
                                     {"manual", Kind::Manual},
                                     {"unknown", Kind::Unknown}})
      if (take(word)) {
        sharding.kind = kind;
        return true;
      }
    if (take("devices"))
      return parseDevices(sharding);
    if (take("device"))
      return sharding.devices.empty() && take("=") && parseNumbers(sharding.devices);
    if (take("last_tile_dim_replicate"))
      return sharding.replicatesLastDimension = true;
    if (take("last_tile_dims"))
      return parseSubgroups(sharding);
    if (Numbers group; take("shard_as") || take("shard_like"))
      return parseNumbers(group);
    return take("metadata") && skipBraces();
  }

  bool parseSharding(Sharding &sharding, bool mayBeTuple) {
    if (!take("{"))
      return fail("expected '{' to start sharding attribute");
    if (mayBeTuple && (rest.ltrim().starts_with("{") || rest.ltrim().starts_with("}"))) {
      sharding.kind = Kind::Tuple;
      while (!take("}"))
        if ((!sharding.elements.empty() && !take(",")) ||
            !parseSharding(sharding.elements.emplace_back(), false))
          return false;
      return true;
    }
    while (!take("}"))
      if (!parseProperty(sharding))
        return false;
    if (sharding.kind == Kind::Tiled && sharding.subgroups.size() <= sharding.grid.size())
      normalize(sharding);
    else if (sharding.kind == Kind::Maximal && sharding.devices.size() == 1)
      sharding = Sharding::maximal(sharding.devices.front());
    else
      return sharding.kind != Kind::Maximal && sharding.devices.empty() && sharding.grid.empty();
    return true;
  }

  StringRef rest;
  std::string problem = "malformed sharding attribute";
};

std::string joined(const Numbers &numbers) {
  return llvm::join(llvm::map_range(numbers, [](int64_t number) { return std::to_string(number); }), ",");
}

std::string tiledText(const Sharding &sharding) {
  std::string text = "devices=[" + joined(sharding.grid) + "]" + joined(sharding.devices);
  if (!sharding.iotaShape.empty())
    text += "<=[" + joined(sharding.iotaShape) + "]";
  if (sharding.iotaPermutation.size() > 1)
    text += "T(" + joined(sharding.iotaPermutation) + ")";
  if (sharding.replicatesLastDimension)
    text += " last_tile_dim_replicate";
  const auto name = [](Kind kind) { return StringRef(kind == Kind::Manual ? "manual" : "replicated"); };
  if (!sharding.subgroups.empty())
    text += " last_tile_dims={" + llvm::join(llvm::map_range(sharding.subgroups, name), ", ") + "}";
  return text;
}

} // namespace

Result<Sharding> parseShardingText(std::string_view text) {
  return Parser(text).parseAll();
}

std::string Sharding::toText() const {
  switch (kind) {
  case Kind::Replicated:
    return "{replicated}";
  case Kind::Maximal:
    return "{maximal device=" + joined(devices) + "}";
  case Kind::Tuple:
    return "{" + llvm::join(llvm::map_range(elements, std::mem_fn(&Sharding::toText)), ", ") + "}";
  case Kind::Tiled:
    return "{" + tiledText(*this) + "}";
  case Kind::Manual:
    return "{manual}";
  case Kind::Unknown:
    break;
  }
  return "{unknown}";
}

} // namespace bs
