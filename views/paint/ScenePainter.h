#pragma once

#include "views/paint/Colouring.h"

#include <QPainter>
#include <set>

namespace bs::views {

struct PaintStyle {
  Theme theme;
  Colouring colouring = Colouring();
  std::set<graph::BoxId> selected = {};
  std::map<graph::BoxId, trace::Severity> flagged = {}; ///< Boxes with findings.
};

/// The one painter behind the screen, SVG, PNG and PDF. It leaves out what is outside `visible` or too small
/// to read.
void paintScene(QPainter &painter, const Scene &scene, const PaintStyle &style, const QRectF &visible);

/// A round mark with a sign in it, as boxes and the legend show it.
void paintMark(QPainter &painter, QPointF centre, const QString &sign, const QColor &colour,
               const Theme &theme);

} // namespace bs::views
