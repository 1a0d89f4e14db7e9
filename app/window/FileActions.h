#pragma once

#include "app/window/MainWindow.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QMimeData>
#include <QToolBar>

namespace bs::app {

/// The File menu: opening, saving and exporting, and noticing that the file has changed on disk.
class FileActions : public QObject {
  Q_OBJECT

public:
  FileActions(MainWindow &window, QToolBar &tools);

  void openPath(const QString &path);
  void openExample(const QString &file);
  /// Opens the files that were dropped or pasted, or else the text.
  void openData(const QMimeData &data);
  /// Asks about unsaved edits. False if the user wants to go on working.
  bool mayDiscard();

private:
  void addExports(QMenu *menu);
  void fillEntries(QMenu *menu);
  QString askForTarget(const QString &title, const QString &filters, const QString &name);
  bool save(bool asksForName);
  bool report(const Result<> &result, const QString &path);
  void watchFile();
  void offerReload();

  MainWindow &m_window;
  Document &m_document;
  QFileSystemWatcher m_watcher;
  QDateTime m_knownTime;
};

} // namespace bs::app
