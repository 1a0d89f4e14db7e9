#include "core/support/Message.h"

namespace bs {

std::string Message::inEnglish() const {
  std::string text;
  for (const char *at = pattern; *at != '\0'; ++at) {
    const auto index = static_cast<size_t>(at[1] - '1');
    if (*at == '%' && index < arguments.size()) {
      text += arguments[index];
      ++at;
    } else {
      text += *at;
    }
  }
  return text;
}

} // namespace bs
