#pragma once

#include <string>
#include <vector>

/// Marks text for Qt Linguist. `core` has no Qt, so the views translate it when they show it.
#define BS_TR(context, text) text

namespace bs {

/// A sentence for people, kept apart from its arguments so that it can be translated.
struct Message {
  const char *pattern = ""; ///< From BS_TR, with the placeholders %1 to %9.
  std::vector<std::string> arguments = {};

  /// Text that needs no translation, such as a name from the graph.
  static Message verbatim(std::string text) {
    return text.empty() ? Message() : Message{"%1", {std::move(text)}};
  }

  bool empty() const { return *pattern == '\0'; }
  std::string inEnglish() const;

  /// Fills the arguments into a translation of the pattern.
  std::string withPattern(std::string_view translated) const;
};

} // namespace bs
