#include "core/ir/DeviceName.h"

#include <llvm/ADT/StringExtras.h>

namespace bs {
namespace {

using llvm::StringRef;

bool takeWord(StringRef &text, std::optional<std::string> &word) {
  if (text.consume_front("*"))
    return true;
  const StringRef taken = text.take_while([](char c) { return llvm::isAlnum(c) || c == '_'; });
  text = text.drop_front(taken.size());
  word = taken.str();
  return !taken.empty() && llvm::isAlpha(taken.front());
}

bool takeIndex(StringRef &text, std::optional<int> &index) {
  return text.consume_front("*") || (!text.consumeInteger(10, index.emplace()) && *index >= 0);
}

bool takePart(StringRef &text, DeviceName &name) {
  if (text.consume_front("/job:"))
    return takeWord(text, name.job);
  if (text.consume_front("/replica:"))
    return takeIndex(text, name.replica);
  if (text.consume_front("/task:"))
    return takeIndex(text, name.task);
  if (text.consume_front("/device:"))
    return takeWord(text, name.type) && (!text.consume_front(":") || takeIndex(text, name.id));
  if (!text.starts_with_insensitive("/cpu:") && !text.starts_with_insensitive("/gpu:"))
    return false;
  name.type = text.substr(1, 3).upper();
  text = text.drop_front(5);
  return takeIndex(text, name.id);
}

} // namespace

std::optional<DeviceName> DeviceName::parse(std::string_view text) {
  DeviceName name;
  for (StringRef rest = text == "/" ? "" : text; !rest.empty();)
    if (!takePart(rest, name))
      return std::nullopt;
  return name;
}

std::string DeviceName::toText() const {
  std::string text;
  if (job)
    text += "/job:" + *job;
  if (replica)
    text += "/replica:" + std::to_string(*replica);
  if (task)
    text += "/task:" + std::to_string(*task);
  if (type)
    text += "/device:" + *type + ":" + (id ? std::to_string(*id) : "*");
  return text;
}

DeviceName DeviceName::host() const {
  return {job, replica, task, "CPU", 0};
}

std::string coreAlias(int core) {
  return "TPU_REPLICATED_CORE_" + std::to_string(core);
}

std::string hostAlias(int core) {
  return "TPU_REPLICATED_HOST_" + std::to_string(core);
}

std::optional<int> replicatedCoreOf(std::string_view device) {
  StringRef text = device;
  if (int core = 0; text.consume_front("TPU_REPLICATED_CORE_"))
    return text.getAsInteger(10, core) ? std::nullopt : std::optional(core);
  const std::optional<DeviceName> name = DeviceName::parse(device);
  return name && name->type == "TPU_REPLICATED_CORE" ? name->id : std::nullopt;
}

bool hasDeviceType(std::string_view device, std::string_view type) {
  if (device.find(type) == std::string_view::npos && type != "CPU" && type != "GPU")
    return false;
  const std::optional<DeviceName> name = DeviceName::parse(device);
  return name && name->type == type;
}

} // namespace bs
