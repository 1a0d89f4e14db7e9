#include "core/ir/TextLimits.h"

#include "core/support/Limits.h"

#include <deque>

namespace bs {
namespace {

/// What an alias stands for once the aliases in it are written out.
struct Expansion {
  int64_t depth = 0;
  int64_t parts = 1;
};

class Scanner {
public:
  explicit Scanner(StringRef text) : text(text) {}

  /// Stops at the first excess, and says what it is.
  std::string run() {
    for (; at < text.size() && problem.empty(); ++at)
      if (isOfInterest[static_cast<unsigned char>(text[at])])
        read(text[at]);
    return problem;
  }

  size_t line() const { return 1 + text.take_front(at - 1).count('\n'); }

private:
  static constexpr auto isOfInterest = [] {
    std::array<bool, 256> table{};
    for (const unsigned char c : std::string_view("\"/({[<)}]>#!\n"))
      table[c] = true;
    return table;
  }();

  void read(char c) {
    switch (c) {
    case '"':
      return readString();
    case '/':
      at = text.substr(at).starts_with("//") ? std::min(text.find('\n', at), text.size()) - 1 : at;
      return;
    case '\n':
      defined = depth == 0 ? nullptr : defined;
      return;
    case '#':
    case '!':
      return readAlias();
    case '>':
      if (at != 0 && text[at - 1] == '-')
        return;
      [[fallthrough]];
    case ')':
    case '}':
    case ']':
      return close();
    default:
      return open();
    }
  }

  void readString() {
    // MLIR allocates a resource at the alignment that its first four bytes give, without a check.
    if (uint32_t word = 0; inMetadata && text.substr(at).starts_with("\"0x") &&
                           llvm::to_integer(text.substr(at + 3, 8), word, 16) &&
                           (word == 0 || llvm::byteswap(word) > 4096))
      problem = "a resource has an alignment that is not between 1 and 4096";
    const bool isTfName = text.substr(at).starts_with("\"tf.");
    at += stringLength(text.substr(at)) - 1;
    if (isTfName && text.substr(at + 1).starts_with("(") && ++ops > limits::ops)
      problem = limits::tooManyOps();
  }

  void open() {
    // A region opens two brackets in the generic form.
    if (++depth > 2 * limits::nesting)
      nestsTooDeeply();
    if (defined != nullptr)
      defined->depth = std::max(defined->depth, depth);
    inMetadata |= depth == 1 && text.substr(at).starts_with("{-#");
    const StringRef before = text.take_front(at);
    if (text[at] == '<' && !affine &&
        (before.rtrim().ends_with("affine_map") || before.rtrim().ends_with("affine_set")))
      affine = {depth, at};
    checkAffine();
  }

  void close() {
    checkAffine();
    if (affine && affine->first == depth)
      affine.reset();
    depth = std::max<int64_t>(depth - 1, 0);
  }

  /// An affine expression nests without brackets.
  void checkAffine() {
    if (affine && std::cmp_greater(at - affine->second, 8 * limits::nesting))
      nestsTooDeeply();
  }

  void readAlias() {
    if (depth != 0 && defined == nullptr)
      return;
    const StringRef rest = text.substr(at + 1).drop_while(
        [](char c) { return llvm::isAlnum(c) || StringRef("_$.-").contains(c); });
    const StringRef name = text.slice(at, text.size() - rest.size());
    at += name.size() - 1;
    if (depth == 0 && rest.ltrim().starts_with("=")) {
      defined = &expansionOf(name);
      at = text.size() - rest.ltrim().drop_front().ltrim().size() - 1;
    } else if (defined != nullptr) {
      const Expansion used = expansionOf(name);
      defined->depth = std::max(defined->depth, depth + used.depth);
      defined->parts += used.parts;
      if (defined->depth > limits::aliasNesting || defined->parts > limits::aliasParts)
        problem =
            llvm::formatv("an alias is past the limit of {0} levels or {1} parts once it is written out",
                          limits::aliasNesting, limits::aliasParts);
    }
  }

  /// Nearly all aliases are locations, numbered in order.
  Expansion &expansionOf(StringRef name) {
    StringRef digits = name;
    size_t number = 0;
    if (!digits.consume_front("#loc") || digits.getAsInteger(10, number) || number > locations.size() + 1)
      return aliases[name];
    locations.resize(std::max(locations.size(), number + 1));
    return locations[number];
  }

  void nestsTooDeeply() {
    problem = llvm::formatv("the nesting is deeper than the limit of {0} levels", limits::nesting);
  }

  const StringRef text;
  size_t at = 0;
  int64_t depth = 0;
  int64_t ops = 0;
  bool inMetadata = false;
  std::optional<std::pair<int64_t, size_t>> affine; ///< The depth and the start of the one being read.
  StringMap<Expansion> aliases;
  std::deque<Expansion> locations;
  Expansion *defined = nullptr; ///< The alias whose definition is being read.
  std::string problem;
};

} // namespace

LogicalResult checkTextLimits(StringRef text, StringRef fileName, MLIRContext &context) {
  Scanner scanner(text);
  const std::string problem = scanner.run();
  return problem.empty() ? success()
                         : emitError(FileLineColLoc::get(&context, fileName, scanner.line(), 1), problem);
}

size_t stringLength(StringRef text) {
  size_t end = 1;
  while (end < text.size() && text[end] != '"' && text[end] != '\n')
    end += text[end] == '\\' ? 2 : 1;
  return std::min(end + 1, text.size());
}

} // namespace bs
