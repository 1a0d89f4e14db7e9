#pragma once

#include "core/graph/Picture.h"
#include "core/trace/Run.h"

#include <QColor>
#include <QFont>
#include <QPalette>

namespace bs::views {

/// The colours of a picture. The categories are those of Okabe and Ito, which the colour-blind can tell
/// apart.
struct Theme {
  bool isDark = false;
  QColor background;
  QColor surface;
  QColor outline;
  QColor link;
  QColor text;
  QColor faint;
  QColor accent;

  static Theme light();
  static Theme dark();
  static Theme of(const QPalette &palette) {
    return palette.window().color().lightness() < 128 ? dark() : light();
  }

  QColor ofChange(trace::Change change) const;
  QColor ofSeverity(trace::Severity severity) const;
  QColor ofCategory(int number) const;
  /// The colour of the frames and ops that the bridge is about; invalid for all others.
  QColor ofPart(graph::Kind kind, graph::Role role) const;
  /// A pale form of `colour`, on which text reads.
  QColor tint(const QColor &colour, double strength = 0.16) const;
  QPalette palette() const;
};

QFont titleFont();
QFont detailFont();
/// The sign that marks a change besides its colour.
QString signOf(trace::Change change);
/// "+4 −9 ~31", with thousands as "k".
QString textOfCounts(size_t added, size_t removed, size_t changed);

} // namespace bs::views
