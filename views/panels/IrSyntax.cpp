#include "views/panels/IrSyntax.h"

#include <QRegularExpression>

namespace bs::views {

QList<QTextLayout::FormatRange> highlightIr(const QString &line, const Theme &theme) {
  constexpr qsizetype longestLine = 2000;
  static const QRegularExpression token(
      R"re(("(?:tf|tf_\w+|func)\.[\w.]+"|\b(?:tf_\w+|func)\.[\w.]+)|("(?:[^"\\]|\\.)*")|([%@^][\w#.$-]+)|(tensor<[^ ,)]*>))re");
  const std::array colours = {theme.accent, theme.ofPart(graph::Kind::Op, graph::Role::Host),
                              theme.ofChange(trace::Change::Moved),
                              theme.ofPart(graph::Kind::Op, graph::Role::Split)};
  QList<QTextLayout::FormatRange> ranges;
  for (const QRegularExpressionMatch &match : token.globalMatch(line.left(longestLine))) {
    QTextCharFormat format;
    format.setForeground(colours[match.lastCapturedIndex() - 1]);
    ranges.append(
        {static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()), format});
  }
  return ranges;
}

} // namespace bs::views
