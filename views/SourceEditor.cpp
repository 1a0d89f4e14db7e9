#include "views/SourceEditor.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QProcess>
#include <QSettings>
#include <QUrl>

namespace bs::views {

QString SourceEditor::open(const QString &place) {
  const QFileInfo file(place.section(':', 0, -3));
  // The path comes from the graph, so only source files are handed to other programs.
  if (!file.isFile() || !QStringList{"py", "mlir", "txt"}.contains(file.suffix()))
    return tr("The source file %1 is not on this computer.").arg(file.filePath());
  QStringList words = QProcess::splitCommand(QSettings().value(setting).toString());
  if (words.isEmpty())
    return QDesktopServices::openUrl(QUrl::fromLocalFile(file.absoluteFilePath()))
               ? QString()
               : tr("No editor is set up. Choose one under View › Settings.");
  words.replaceInStrings("%l", QString::number(place.section(':', -2, -2).toInt()))
      .replaceInStrings("%f", file.absoluteFilePath());
  const QString program = words.takeFirst();
  return QProcess::startDetached(program, words) ? QString()
                                                 : tr("The editor %1 did not start.").arg(program);
}

} // namespace bs::views
