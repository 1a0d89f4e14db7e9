#include "views/Text.h"

#include <QCoreApplication>
#include <QTextDocument>

namespace bs::views {

QString translated(const char *text) {
  return QCoreApplication::translate("core", text);
}

QString translated(const Message &message) {
  return fromStd(message.withPattern(translated(message.pattern).toStdString()));
}

QString asToolTip(const QString &plain) {
  return plain.isEmpty() ? plain : Qt::convertFromPlainText(plain.left(2000), Qt::WhiteSpaceNormal);
}

} // namespace bs::views
