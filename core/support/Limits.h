#pragma once

#include <cstdint>
#include <string>

/// Input beyond these is refused. docs/formats.md lists them.
namespace bs::limits {

constexpr int64_t fileBytes = int64_t{1} << 30;
constexpr int64_t ops = 2'000'000;
constexpr int64_t nesting = 256;
constexpr int64_t aliasNesting = 4'096; ///< Python's call stacks come as chains of aliases.
constexpr int64_t aliasParts = 1'000'000;
constexpr int64_t replicas = 65'536;
constexpr int64_t tiles = 65'536;
constexpr int64_t devices = 65'536;
constexpr int64_t resultsPerOp = 1'000'000;

inline std::string tooManyOps() {
  return "the graph has more ops than the limit of " + std::to_string(ops);
}

} // namespace bs::limits
