// Each of these adds one menu.

#pragma once

#include "app/window/MainWindow.h"

#include <QToolBar>

#include <QAction>
#include <QRegularExpression>

namespace bs::app {

void addEditActions(MainWindow &window);
void addRunActions(MainWindow &window, QToolBar &tools);
void addViewActions(MainWindow &window, QToolBar &tools);
void addHelpActions(MainWindow &window);

/// A command's text without its menu letter, which Chinese and Japanese put in brackets.
inline QString plainTextOf(const QAction &action) {
  return action.text().remove(QRegularExpression(R"(\(&.\)|&)"));
}

} // namespace bs::app
