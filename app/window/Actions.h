// Each of these adds one menu.

#pragma once

#include "app/window/MainWindow.h"

#include <QToolBar>

namespace bs::app {

void addEditActions(MainWindow &window);
void addRunActions(MainWindow &window, QToolBar &tools);
void addViewActions(MainWindow &window, QToolBar &tools);
void addHelpActions(MainWindow &window);

} // namespace bs::app
