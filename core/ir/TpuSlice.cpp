#include "core/ir/TpuSlice.h"

#include "core/ir/DeviceName.h"
#include "core/ir/Mlir.h"
#include "core/support/Limits.h"

namespace bs {
namespace {

struct Generation {
  StringLiteral name;
  int64_t countedPerDevice; ///< The number in the name of a v4 slice counts two for each chip.
  int64_t devicesInOneHost; ///< The largest slice with a single host.
  int64_t devicesPerHost;   ///< In larger slices.
  int64_t coresPerChip;
  int64_t gibibytes;
};

constexpr std::array<Generation, 7> generations = {{{"v2", 1, 8, 8, 2, 8},
                                                    {"v3", 1, 8, 8, 2, 16},
                                                    {"v4", 2, 4, 4, 1, 32},
                                                    {"v5p", 2, 4, 4, 1, 95},
                                                    {"v5e", 1, 8, 4, 1, 16},
                                                    {"v5litepod", 1, 8, 4, 1, 16},
                                                    {"v6e", 1, 8, 4, 1, 32}}};

bool isCount(StringRef text, int64_t &count) {
  return llvm::to_integer(text, count, 10) && count > 0 && count <= limits::devices;
}

} // namespace

Result<TpuSlice> TpuSlice::parse(std::string_view text) {
  const std::string lower = StringRef(text).trim().lower();
  TpuSlice slice;
  const auto [hosts, cores] = StringRef(lower).split('x');
  if (isCount(hosts, slice.hosts) && isCount(cores, slice.coresPerHost) &&
      slice.hosts * slice.coresPerHost <= limits::devices)
    return slice;
  const auto [name, size] = StringRef(lower).split('-');
  int64_t count = 0;
  for (const Generation &generation : generations)
    if (generation.name == name && isCount(size, count) && count % generation.countedPerDevice == 0) {
      const int64_t devices = count / generation.countedPerDevice;
      const int64_t perHost = devices <= generation.devicesInOneHost ? devices : generation.devicesPerHost;
      if (devices % perHost == 0)
        return TpuSlice{devices / perHost, perHost, generation.coresPerChip, generation.gibibytes << 30};
    }
  return Failure{llvm::formatv("'{0}' is not a TPU slice such as v3-8 or v5e-16, or HOSTSxCORES such as 2x8, "
                               "within the limit of {1} cores",
                               text, limits::devices)};
}

std::vector<std::string> TpuSlice::commonNames() {
  return {"v2-8",   "v2-32", "v3-8",  "v3-32",  "v3-128", "v4-8", "v4-32",
          "v4-128", "v5e-4", "v5e-8", "v5e-16", "v5p-8",  "v6e-8"};
}

std::vector<std::string> TpuSlice::deviceNames(const std::string &job) const {
  std::vector<std::string> names;
  for (int host = 0; host < hosts; ++host) {
    names.push_back(DeviceName{job, 0, host, "CPU", 0}.toText());
    names.push_back(DeviceName{job, 0, host, "TPU_SYSTEM", 0}.toText());
    for (int core = 0; core < coresPerHost; ++core)
      names.push_back(DeviceName{job, 0, host, "TPU", core}.toText());
  }
  return names;
}

} // namespace bs
