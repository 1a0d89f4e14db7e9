#pragma once

#include <QPlainTextEdit>

namespace bs::views {

/// A text editor for MLIR.
class IrEditor : public QPlainTextEdit {
  Q_OBJECT

public:
  IrEditor();
  /// Underlines the line that a message of the form "name:line:column: text" names, and goes there.
  void markError(const QString &message);
};

} // namespace bs::views
