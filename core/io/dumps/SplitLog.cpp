#include "core/io/dumps/Dump.h"

namespace bs::io {
namespace {

/// Reads a header such as "// -----// IR Dump After CSE Failed (cse) ('func.func' operation: @f) //----- //".
std::optional<DumpedModule> readHeader(StringRef line) {
  line = line.ltrim("/-* ");
  DumpedModule dumped;
  if (line.consume_front("IR Dump Before "))
    dumped.moment = DumpedModule::Moment::BeforePass;
  else if (line.consume_front("IR Dump After "))
    dumped.moment = DumpedModule::Moment::AfterPass;
  else
    return std::nullopt;
  auto [pass, anchor] = line.rtrim("/-* \r").split(" ('");
  dumped.onFunction = anchor.contains("func' operation");
  const auto [className, flag] = pass.ends_with(")") ? pass.rsplit(" (") : std::pair(pass, StringRef());
  StringRef name = className;
  dumped.failed = name.consume_back(" Failed");
  dumped.pass = flag.size() > 1 ? flag.drop_back() : name.substr(name.rfind(':') + 1);
  return dumped;
}

/// Logs mix the IR with other lines. The IR is indented, or is one of a few things at the left margin.
class IrFilter {
public:
  bool keeps(StringRef line) {
    line = line.rtrim();
    if (!isOpen && (line.starts_with("#") || line.starts_with("!")))
      return line.contains(" = ");
    if (isOpen && (line.empty() || line.starts_with(" ") || line.starts_with("^")))
      return true;
    const bool opens =
        !isOpen && !isDone && llvm::any_of(openers, [&](StringRef word) { return line.starts_with(word); });
    if (!opens && !(isOpen && line.starts_with("}")))
      return false;
    isOpen = line.ends_with("{");
    isDone = !isOpen;
    return true;
  }

private:
  static constexpr std::array<StringLiteral, 5> openers = {"module", "func", "builtin.", "\"", "tfg."};
  bool isOpen = false;
  bool isDone = false;
};

} // namespace

std::vector<DumpedModule> splitLog(StringRef text, StringRef fileName) {
  std::vector<DumpedModule> modules;
  if (std::string_view(text).find("IR Dump ") == std::string_view::npos)
    return modules;
  IrFilter filter;
  size_t lineCount = 0;
  for (const StringRef line : llvm::split(text, '\n')) {
    ++lineCount;
    if (std::optional<DumpedModule> header = readHeader(line)) {
      header->fileName = fileName;
      header->linesBefore = lineCount;
      modules.push_back(std::move(*header));
      filter = {};
    } else if (!modules.empty()) {
      modules.back().text.append(filter.keeps(line) ? line : "").push_back('\n');
    }
  }
  return modules;
}

} // namespace bs::io
