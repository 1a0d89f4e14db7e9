#include "core/io/OldSyntax.h"

#include "core/ir/TextLimits.h"

#include <llvm/ADT/StringSwitch.h>

namespace bs::io {
namespace {

bool isWordCharacter(char c) {
  static constexpr auto table = [] {
    std::array<bool, 256> inWord{};
    for (int code = 0; code < 128; ++code)
      inWord[code] = (code >= '0' && code <= '9') || ((code | 32) >= 'a' && (code | 32) <= 'z') ||
                     code == '_' || code == '.' || code == '$';
    return inWord;
  }();
  return table[static_cast<unsigned char>(c)];
}

/// The length of the string literal, comment, word (with its sigil) or single character that opens `text`.
size_t tokenLength(StringRef text) {
  size_t end = 1;
  if (text.front() == '"')
    return stringLength(text);
  if (text.starts_with("//"))
    return std::min(text.find('\n'), text.size());
  if (const char c = text.front();
      isWordCharacter(c) || c == '%' || c == '@' || c == '#' || c == '!' || c == '^')
    while (end < text.size() && isWordCharacter(text[end]))
      ++end;
  return end;
}

/// Words that were only renamed.
StringRef renamed(StringRef token) {
  return llvm::StringSwitch<StringRef>(token)
      .Case("builtin.func", "func.func")
      .Case("std.return", "func.return")
      .Case("std.call", "func.call")
      .Case("std.constant", "arith.constant")
      .Case("\"func\"", "\"func.func\"")
      .Case("\"builtin.func\"", "\"func.func\"")
      .Case("\"module\"", "\"builtin.module\"")
      .Case("\"std.return\"", "\"func.return\"")
      .Case("\"std.call\"", "\"func.call\"")
      .Case("\"std.constant\"", "\"arith.constant\"")
      .Case("xla_hlo.sharding", "mhlo.sharding")
      .Case("operand_segment_sizes", "operandSegmentSizes")
      .Case("result_segment_sizes", "resultSegmentSizes")
      .Default({});
}

class Upgrader {
public:
  explicit Upgrader(StringRef text) : rest(text), copied(text.data()) { out.reserve(text.size()); }

  std::string run() {
    for (rest = rest.ltrim(' '); !rest.empty(); rest = rest.ltrim(' ')) {
      start = rest.data();
      if ((static_cast<unsigned char>(rest.front()) == 0xC2 || rest.front() == '\x1B') && skipPasteResidue())
        continue;
      const StringRef token = rest.take_front(tokenLength(rest));
      rest = rest.drop_front(token.size());
      if (token.size() >= 4 && token.front() != '%')
        upgrade(token);
      if (!llvm::isSpace(token.front()))
        previous = token;
    }
    return std::move(out.append(copied, rest.end()));
  }

private:
  /// Web pages put no-break spaces into text, and terminals colour codes.
  bool skipPasteResidue() {
    if (rest.consume_front("\u00A0"))
      return emit(" ");
    const StringRef code = rest.starts_with("\x1B[") ? rest.drop_front(2).ltrim("0123456789;") : "";
    if (!code.starts_with("m"))
      return false;
    rest = code.drop_front();
    return emit("");
  }

  bool upgrade(StringRef token) {
    const StringRef next = rest.ltrim(' ');
    if (token.starts_with("!tf.") || token.starts_with("#tf."))
      return emit(token.take_front() + "tf_type." + token.drop_front(4));
    if (token == "func" && (next.starts_with("@") || next.starts_with("private ") ||
                            next.starts_with("public ") || next.starts_with("nested ")))
      return emit("func.func");
    if (token == "constant" && previous == "=" && !next.starts_with("@"))
      return emit("arith.constant");
    // Only directly inside a function may these leave out their dialect.
    if (token == "call" && next.starts_with("@"))
      return emit("func.call");
    if (token == "type" && previous == "=" && (next.starts_with("tensor<") || next.starts_with("!")))
      return emit("");
    if (token == "type" && next.starts_with("= (") && inGenericFunction)
      return emit("function_type");
    if (token == "\"module_terminator\"")
      return rest.consume_front("() : () -> ()") && emit("");
    if (token == "opaque" && rest.starts_with("<\""))
      return upgradeOpaqueConstant();
    if (token == "dense" && segmentSizesFollow)
      return upgradeSegmentSizes();

    const StringRef name = renamed(token);
    segmentSizesFollow = name.ends_with("SegmentSizes");
    if (name.empty() || (token.front() == '"' && !next.starts_with("(")))
      return false;
    inGenericFunction |= name == "\"func.func\"";
    return emit(name);
  }

  /// `opaque<"tf", "0x...">` is a TensorProto; with any other dialect it is an elided constant.
  bool upgradeOpaqueConstant() {
    const auto [arguments, after] = rest.drop_front().split('>');
    const auto [dialect, hex] = arguments.split(',');
    if (arguments.contains('\n'))
      return false;
    rest = after;
    if (dialect == "\"tf\"" && !hex.contains("0xDEADBEEF\""))
      return emit("#tf_type<tensor_proto : " + hex.trim() + ">");
    return emit("dense_resource<__elided__>");
  }

  /// `dense<[2, 0]> : vector<2xi32>` became `array<i32: 2, 0>`.
  bool upgradeSegmentSizes() {
    auto [values, type] = rest.drop_front().split("> : vector<");
    unsigned count = 0;
    if (values.contains('\n') || type.consumeInteger(10, count) || !type.consume_front("xi32>") || count > 64)
      return false;
    rest = type;
    segmentSizesFollow = false;
    if (values.starts_with("["))
      return emit("array<i32: " + values.trim("[]") + ">");
    return emit("array<i32: " + llvm::join(SmallVector<StringRef>(count, values), ", ") + ">");
  }

  /// Puts `text` in the place of what has been read since the token's start.
  bool emit(const Twine &text) {
    out.append(copied, start).append(text.str());
    copied = rest.data();
    return true;
  }

  StringRef rest;
  const char *copied;          ///< The end of what `out` stands for.
  const char *start = nullptr; ///< Of the token.
  StringRef previous;
  std::string out;
  bool inGenericFunction = false;
  bool segmentSizesFollow = false;
};

} // namespace

std::string upgradeSyntax(std::string_view text) {
  return Upgrader(text).run();
}

} // namespace bs::io
