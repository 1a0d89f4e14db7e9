// Changing single bytes seldom gets past a parser. So text is mostly changed a token at a time, and a token
// is replaced with another of its kind.

#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t maxSize);

namespace {

enum class Kind : uint8_t { Value, Symbol, Number, String, Type, List, Word, Line, Count };

using Tokens = std::vector<std::string_view>;

constexpr std::array oddNumbers = {"0", "1", "2", "-1", "7", "65537", "2147483647", "-9223372036854775807"};
constexpr std::array oddTypes = {"tensor<*xf32>",
                                 "tensor<0xi32>",
                                 "tensor<?xi1>",
                                 "tensor<i64>",
                                 "i32",
                                 "tensor<2xcomplex<f32>>",
                                 "tensor<*x!tf_type.resource>",
                                 "tensor<4000000000x4000000000xi32>",
                                 "tensor<!tf_type.string>"};

bool isWordCharacter(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '.' || c == '#';
}

size_t lengthToClosing(std::string_view text, char opening, char closing) {
  int depth = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    if (text[at] == opening)
      ++depth;
    else if (text[at] == closing && --depth == 0)
      return at + 1;
  }
  return 0;
}

/// The length of the token of this kind that opens `text`, or 0.
size_t lengthOf(Kind kind, std::string_view text, char before) {
  const auto word = [&](bool opens) -> size_t {
    return opens ? std::find_if_not(text.begin() + 1, text.end(), isWordCharacter) - text.begin() : 0;
  };
  const auto upTo = [&](char end) { return std::min(text.find(end, 1), text.size() - 1) + 1; };
  const auto first = static_cast<unsigned char>(text[0]);
  switch (kind) {
  case Kind::Value:
    return word(first == '%');
  case Kind::Symbol:
    return word(first == '@');
  case Kind::Number:
    return std::isdigit(first) != 0 && before != '%' && (before == 'x' || !isWordCharacter(before))
               ? std::min(text.find_first_not_of("0123456789"), text.size())
               : 0;
  case Kind::String:
    return first == '"' ? upTo('"') : 0;
  case Kind::Type:
    return text.starts_with("tensor<") ? lengthToClosing(text, '<', '>') : 0;
  case Kind::List:
    return first == '[' ? lengthToClosing(text, '[', ']') : 0;
  case Kind::Word:
    return word(std::isalpha(first) != 0 && !isWordCharacter(before) && before != '%' && before != '"');
  default:
    return upTo('\n');
  }
}

Tokens tokensOf(Kind kind, std::string_view text) {
  Tokens tokens;
  for (size_t at = 0; at < text.size();) {
    const size_t length = lengthOf(kind, text.substr(at), at == 0 ? ' ' : text[at - 1]);
    if (length != 0)
      tokens.push_back(text.substr(at, length));
    at += std::max<size_t>(length, 1);
  }
  return tokens;
}

/// `text` with a token replaced by one from `donor`, once or everywhere.
std::string mutated(std::string_view text, std::string_view donor, std::minstd_rand &random) {
  const auto pick = [&](const auto &from) -> std::string_view { return from[random() % from.size()]; };
  const auto kind = static_cast<Kind>(random() % static_cast<unsigned>(Kind::Count));
  const Tokens tokens = tokensOf(kind, text);
  const Tokens offers = tokensOf(kind, donor);
  if (tokens.empty() || offers.empty())
    return std::string(text);
  const std::string_view old = pick(tokens);
  std::string replacement(pick(offers));
  if (random() % 2 == 0) {
    if (kind == Kind::Number)
      replacement = pick(oddNumbers);
    else if (kind == Kind::Type)
      replacement = pick(oddTypes);
    else if (kind == Kind::Line)
      replacement = random() % 2 == 0 ? "" : replacement.append(old);
    else if (kind == Kind::List)
      replacement = "[]";
  }
  // A type must be the same wherever its value is used.
  const bool everywhere = random() % 8 < (kind == Kind::Type ? 7 : 1);
  std::string result;
  size_t copied = 0;
  for (const std::string_view token : tokens)
    if (everywhere ? token == old : token.data() == old.data()) {
      const size_t start = token.data() - text.data();
      result.append(text.substr(copied, start - copied)).append(replacement);
      copied = start + token.size();
    }
  return result.append(text.substr(copied));
}

std::string_view textOf(const uint8_t *data, size_t size) {
  return {reinterpret_cast<const char *>(data), size};
}

size_t copyTo(uint8_t *data, size_t maxSize, const std::string &text) {
  return text.copy(reinterpret_cast<char *>(data), maxSize);
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t maxSize, unsigned seed) {
  std::minstd_rand random(seed);
  const std::string_view text = textOf(data, size);
  if (text.find('\0') != std::string_view::npos || random() % 6 == 0)
    return LLVMFuzzerMutate(data, size, maxSize);
  return copyTo(data, maxSize, mutated(text, text, random));
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *other,
                                            size_t otherSize, uint8_t *out, size_t maxSize, unsigned seed) {
  std::minstd_rand random(seed);
  return copyTo(out, maxSize, mutated(textOf(data, size), textOf(other, otherSize), random));
}
