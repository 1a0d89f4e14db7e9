#pragma once

#include "views/paint/ScenePainter.h"

namespace bs::views {

/// Draws the parts of the scene's links that reach into `visible`.
void paintLinks(QPainter &painter, const Scene &scene, const PaintStyle &style, const QRectF &visible,
                bool withArrows);

} // namespace bs::views
