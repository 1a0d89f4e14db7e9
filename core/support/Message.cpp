#include "core/support/Message.h"

namespace bs {

std::string Message::inEnglish() const {
  return withPattern(pattern);
}

std::string Message::withPattern(std::string_view translated) const {
  std::string text;
  for (size_t at = 0; at < translated.size(); ++at) {
    const bool isMark = translated[at] == '%' && at + 1 < translated.size();
    const size_t index = isMark ? static_cast<size_t>(translated[at + 1] - '1') : arguments.size();
    if (index < arguments.size()) {
      text += arguments[index];
      ++at;
    } else {
      text += translated[at];
    }
  }
  return text;
}

} // namespace bs
