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

  std::string inEnglish() const;
};

} // namespace bs
