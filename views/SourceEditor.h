#pragma once

#include <QCoreApplication>

namespace bs::views {

/// Opens a line of source in the user's editor.
class SourceEditor {
  Q_DECLARE_TR_FUNCTIONS(SourceEditor)

public:
  /// The command is kept in the settings. In it, %f stands for the file and %l for the line.
  static constexpr const char *setting = "editorCommand";

  /// `place` is "file:line:column". Returns what went wrong, if anything did.
  static QString open(const QString &place);
};

} // namespace bs::views
