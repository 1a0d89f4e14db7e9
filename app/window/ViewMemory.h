// What the user was looking at in each file, kept in the settings.

#pragma once

#include "views/Navigator.h"

namespace bs::app {

void rememberView(const QString &path, const views::Navigator &navigator);

/// Restores the open groups, breakpoints and watches, and returns the step.
size_t recallView(const QString &path, views::Navigator &navigator);

QStringList recentFiles();
void addRecentFile(const QString &path);

} // namespace bs::app
