#pragma once

#include "views/paint/Labels.h"

#include <QPainterPath>
#include <map>

namespace bs::views {

/// A picture with a place for everything. It is immutable once it is shown.
struct Scene {
  graph::Picture picture;
  std::vector<Labels> labels;
  std::vector<QRectF> rects;
  std::vector<QPainterPath> paths; ///< By link.
  QRectF bounds;

  /// The innermost box at a point; never the root.
  graph::BoxId boxAt(QPointF point) const;
  /// `port` indexes the box's ports, and is graph::none for the middle of its edge.
  QPointF portPoint(graph::BoxId box, bool isOutput, int port) const;
  /// Moves a box with all that it holds, and redraws its links.
  void move(graph::BoxId box, QPointF offset);
};

/// A curve that leaves `from` and reaches `to` vertically.
QPainterPath curveBetween(QPointF from, QPointF to);

struct Scenes {
  std::shared_ptr<const Scene> before; ///< Null for a single picture or an overlay.
  std::shared_ptr<const Scene> after;
  bool shareLayout = false;
};

/// How far the user has dragged boxes from where the layout put them.
using Offsets = std::map<graph::Key, QPointF>;

Scenes buildScenes(graph::PicturePair pictures, bool isOverlay, const Offsets &offsets = {});

} // namespace bs::views
