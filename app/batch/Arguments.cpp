// Neither Qt's nor LLVM's parser fits: any pass name is an option, and LLVM's would list its own.

#include "app/batch/Arguments.h"
#include "core/ir/TpuSlice.h"

#include <algorithm>
#include <charconv>
#include <map>

namespace bs::app {
namespace {

bool *findFlag(Arguments &arguments, const std::string &name) {
  const std::map<std::string, bool *> flags = {
      {"batch", &arguments.batch},
      {"help", &arguments.help},
      {"h", &arguments.help},
      {"version", &arguments.version},
      {"list-passes", &arguments.listPasses},
      {"describe-passes", &arguments.describePasses},
      {"split-input-file", &arguments.splitInput},
      {"verify-diagnostics", &arguments.verifyDiagnostics},
      {"mlir-timing", &arguments.timing},
      {"check", &arguments.check},
      {"mlir-print-op-generic", &arguments.print.generic},
      {"mlir-print-debuginfo", &arguments.print.locations},
      {"mlir-print-local-scope", &arguments.print.localScope},
  };
  const auto found = flags.find(name);
  return found == flags.end() ? nullptr : found->second;
}

std::string *findValue(Arguments &arguments, const std::string &name) {
  const std::map<std::string, std::string *> values = {
      {"o", &arguments.output},
      {"until", &arguments.until},
      {"step", &arguments.step},
      {"svg", &arguments.picture},
      {"picture", &arguments.picture},
      {"compare", &arguments.compare},
      {"snapshots", &arguments.snapshots},
      {"snapshot-format", &arguments.snapshotFormat},
      {"report", &arguments.report},
      {"devices", &arguments.devices},
      {"entry", &arguments.entry},
      {"colour", &arguments.colour},
      {"color", &arguments.colour},
      {"focus", &arguments.focus},
      {"history", &arguments.history},
  };
  const auto found = values.find(name);
  return found == values.end() ? nullptr : found->second;
}

Result<> addPasses(Arguments &arguments, const std::string &text) {
  const Result<passes::Pipeline> steps = passes::parsePipeline(text);
  if (!steps)
    return steps.failure();
  passes::Pipeline all = arguments.pipeline.value_or(passes::Pipeline());
  all.insert(all.end(), steps->begin(), steps->end());
  arguments.pipeline = std::move(all);
  return {};
}

Result<> setValue(Arguments &arguments, const std::string &name, const std::string &value) {
  if (name == "pass-pipeline")
    return addPasses(arguments, value);
  if (std::string *target = findValue(arguments, name)) {
    *target = value;
    return {};
  }
  int64_t count = 0;
  const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), count);
  if (error != std::errc() || *end != '\0' || count < 0)
    return Failure{"--" + name + " needs a number, not '" + value + "'"};
  arguments.print.elideAbove = count;
  return {};
}

/// Reads the option at `at`, and moves on to its value if that is the next word.
Result<> readOption(Arguments &arguments, const std::vector<std::string> &words, size_t &at) {
  const std::string word = words[at].substr(words[at].starts_with("--") ? 2 : 1);
  const size_t equals = word.find('=');
  const std::string name = word.substr(0, equals);
  const std::string value = equals == std::string::npos ? "" : word.substr(equals + 1);
  if (bool *flag = findFlag(arguments, name)) {
    *flag = value != "false" && value != "0";
    return {};
  }
  // These always hold here; scripts for tf-opt pass them.
  if (name == "allow-unregistered-dialect" || name == "mlir-disable-threading")
    return {};
  if (passes::isPassOrPipeline(name))
    return addPasses(arguments, name + "{" + value + "}");
  if (findValue(arguments, name) == nullptr && name != "pass-pipeline" &&
      name != "mlir-elide-elementsattrs-if-larger")
    return Failure{"'" + words[at] + "' is not an option, a pass or a pipeline"};
  if (equals != std::string::npos)
    return setValue(arguments, name, value);
  if (at + 1 == words.size())
    return Failure{words[at] + " needs a value"};
  return setValue(arguments, name, words[++at]);
}

} // namespace

Result<Arguments> parseArguments(const std::vector<std::string> &words) {
  Arguments arguments;
  for (size_t at = 0; at < words.size(); ++at) {
    if (words[at].size() > 1 && words[at].starts_with('-')) {
      if (const Result<> read = readOption(arguments, words, at); !read)
        return read.failure();
    } else if (arguments.input.empty()) {
      arguments.input = words[at];
    } else {
      return Failure{"there are two input files, '" + arguments.input + "' and '" + words[at] + "'"};
    }
  }
  const auto isOneOf = [](const std::string &value, std::initializer_list<std::string_view> allowed) {
    return value.empty() || std::ranges::find(allowed, value) != allowed.end();
  };
  if (!isOneOf(arguments.snapshotFormat, {"mlir", "svg"}))
    return Failure{"--snapshot-format takes mlir or svg"};
  if (!isOneOf(arguments.colour, {"change", "cluster", "replica", "core", "device", "sharding"}))
    return Failure{"--colour takes change, cluster, replica, core, device or sharding"};
  if (const Result<TpuSlice> slice =
          arguments.devices.empty() ? TpuSlice() : TpuSlice::parse(arguments.devices);
      !slice)
    return slice.failure();
  if (!arguments.batch && !arguments.listPasses &&
      !(arguments.output + arguments.picture + arguments.snapshots + arguments.report + arguments.history)
           .empty())
    return Failure{"options that write files need --batch"};
  return arguments;
}

} // namespace bs::app
