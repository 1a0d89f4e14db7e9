#pragma once

#include "views/paint/Theme.h"

#include <QTextLayout>

namespace bs::views {

/// The colours of the tokens in one line of MLIR.
QList<QTextLayout::FormatRange> highlightIr(const QString &line, const Theme &theme);

} // namespace bs::views
