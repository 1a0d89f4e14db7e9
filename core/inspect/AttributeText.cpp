#include "core/inspect/AttributeText.h"

#include "core/inspect/Table.h"
#include "core/ir/AttrNames.h"
#include "core/ir/Sharding.h"
#include "core/ir/Topology.h"
#include "core/proto/compile_metadata.pb.h"
#include "core/trace/Labels.h"

namespace bs::inspect {
namespace {

using Kind = Details::Attribute::Kind;

std::string shardingText(StringRef bytes) {
  const Result<Sharding> sharding = Sharding::parse(bytes);
  return sharding ? sharding->toText() : trace::printable(bytes);
}

bool decodeMetadata(StringRef bytes, Details::Attribute &into) {
  proto::TPUCompileMetadataProto metadata;
  if (bytes.empty() || !metadata.ParseFromString(bytes.str()))
    return false;
  into.text = llvm::formatv("num_replicas {0}, num_cores_per_replica {1}, spmd {2}", metadata.num_replicas(),
                            metadata.num_cores_per_replica(), metadata.use_spmd_for_xla_partitioning());
  for (const auto &[index, argument] : llvm::enumerate(metadata.args())) {
    const auto sizes = llvm::map_range(argument.shape().dim(), [](const auto &dim) {
      return dim.size() < 0 ? "?" : std::to_string(dim.size());
    });
    into.lines.push_back(llvm::formatv("arg {0}: {1} [{2}] {3}", index,
                                       proto::DataType_Name(argument.dtype()), llvm::join(sizes, ","),
                                       shardingText(argument.sharding().SerializeAsString())));
  }
  for (const auto &[index, result] : llvm::enumerate(metadata.retvals()))
    into.lines.push_back(
        llvm::formatv("retval {0}: {1}", index, shardingText(result.sharding().SerializeAsString())));
  return true;
}

bool decodeString(StringRef name, StringRef text, Details::Attribute &into) {
  if (llvm::is_contained(
          {attr::xlaSharding, attr::argSharding, attr::Name("sharding"), attr::Name("manual_sharding")},
          name)) {
    into.text = shardingText(text);
  } else if (const Result<Topology> topology = name == attr::topology ? Topology::parse(text) : Failure{}) {
    into.text =
        llvm::formatv("mesh {0:$[×]}, {1} tasks × {2} devices", llvm::iterator_range(topology->meshShape),
                      topology->tasks, topology->devicesPerTask);
    for (const auto [index, place] : llvm::enumerate(topology->coordinates))
      into.lines.push_back(llvm::formatv("task {0} TPU:{1} at ({2})", index / topology->devicesPerTask,
                                         index % topology->devicesPerTask,
                                         llvm::make_range(place.begin(), place.end())));
  } else if (name == attr::compileMetadata && decodeMetadata(text, into)) {
    return true;
  } else if (trace::printable(text) != text || text.size() > 4096) {
    into.text = "(" + bytesText(std::ssize(text)) + ")";
  } else {
    return false;
  }
  return true;
}

} // namespace

Details::Attribute describeAttribute(NamedAttribute attribute) {
  const StringRef name = attribute.getName();
  Details::Attribute described{trace::printable(name), Kind::Decoded, {}};
  const auto list = dyn_cast<ArrayAttr>(attribute.getValue());
  const auto elements = dyn_cast<ElementsAttr>(attribute.getValue());
  if (const auto flag = dyn_cast<BoolAttr>(attribute.getValue()))
    return {described.name, Kind::Flag, flag.getValue() ? "true" : "false"};
  if (const auto text = dyn_cast<StringAttr>(attribute.getValue()))
    return decodeString(name, text, described) ? described
                                               : Details::Attribute{described.name, Kind::String, text.str()};
  if (list && (name == attr::inputSharding || name == attr::outputSharding) &&
      llvm::all_of(list, llvm::IsaPred<StringAttr>)) {
    for (const StringRef text : list.getAsValueRange<StringAttr>())
      described.lines.push_back(std::to_string(described.lines.size()) + ": " + shardingText(text));
    described.text = "×" + std::to_string(list.size());
  } else if (list && name.ends_with("_attrs")) {
    described.text = "×" + std::to_string(list.size());
  } else if (elements && elements.getNumElements() > 256 && !elements.isSplat()) {
    described.text = trace::shortTextOf(elements.getType());
  } else {
    described.kind = Kind::Mlir;
    llvm::raw_string_ostream(described.text) << attribute.getValue();
  }
  return described;
}

} // namespace bs::inspect
