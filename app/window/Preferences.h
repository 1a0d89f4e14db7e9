#pragma once

#include <QCoreApplication>
#include <QWidget>

namespace bs::app {

/// The settings that apply to all windows: colours, language and the source editor.
class Preferences {
  Q_DECLARE_TR_FUNCTIONS(Preferences)

public:
  /// Names the application, and applies the stored language and colours. Call it before any window exists.
  static void applyAtStart();
  static void edit(QWidget *parent);

private:
  static void applyColours();
};

} // namespace bs::app
