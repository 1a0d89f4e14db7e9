#pragma once

#include "views/paint/ScenePainter.h"

namespace bs::views {

/// Explains the colours and marks that the scenes use, in rows that wrap.
class Legend {
  Q_DECLARE_TR_FUNCTIONS(Legend)

public:
  Legend() = default;
  Legend(const Scenes &scenes, const PaintStyle &style);

  double heightFor(double width) const;
  void paint(QPainter &painter, const QRectF &area) const;
  QStringList labels() const;

private:
  struct Entry {
    enum Shape : uint8_t { Mark, Box, Line, Dashes };
    Shape shape;
    QColor colour;
    QString label;
    QString sign = {};
  };

  std::vector<QRectF> places(double width) const;

  std::vector<Entry> m_entries;
  Theme m_theme;
};

} // namespace bs::views
