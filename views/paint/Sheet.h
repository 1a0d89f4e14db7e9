#pragma once

#include "core/support/Result.h"
#include "views/paint/Legend.h"

namespace bs::views {

/// A page for export: a title, one or two scenes with their headings, and the legend.
struct Sheet {
  QString title;
  Scenes scenes;
  QString beforeHeading;
  QString afterHeading;
  PaintStyle style;
  std::optional<QRectF> beforePart = {}; ///< To show only what is on screen.
  std::optional<QRectF> afterPart = {};
};

/// Writes PNG or PDF if the suffix says so, and otherwise SVG.
Result<> writeSheet(const Sheet &sheet, const QString &path);

/// "49 tf-tpu-rewrite".
QString headingOf(const trace::Run &run, size_t step);

} // namespace bs::views
