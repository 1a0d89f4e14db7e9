#pragma once

#include "core/support/Message.h"

#include <QString>

namespace bs::views {

/// Text from `core`, in the user's language.
QString translated(const char *text);
QString translated(const Message &message);

inline QString fromStd(std::string_view text) {
  return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// For tool tips, which would take markup in a graph's names for rich text.
QString asToolTip(const QString &plain);

} // namespace bs::views
