#pragma once

#include "core/graph/Picture.h"

#include <QRectF>
#include <QStringList>

namespace bs::views {

/// The texts of a box as they are drawn, and the room that they need.
struct Labels {
  QString title;
  QString subtitle;
  QString badge;
  QString counts; ///< What changed inside a closed group.
  QStringList chips;
  QStringList inputTabs; ///< The slices at the ports of a concat or a split.
  QStringList outputTabs;
  double titleWidth = 0;
  double badgeWidth = 0;
  std::vector<double> chipWidths;
  QSizeF size;

  static constexpr double padding = 10;
  static constexpr double stripHeight = 19; ///< Of a row of chips or tabs.
  static constexpr double titleHeight = 26;
  static constexpr double subtitleHeight = 14;

  static Labels of(const graph::Box &box);

  double topStrips() const { return (inputTabs.isEmpty() ? 0 : stripHeight); }
  QRectF chipRect(const QRectF &box, size_t chip) const;
};

} // namespace bs::views
