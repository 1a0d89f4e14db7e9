#include "app/window/FileActions.h"

#include "app/window/StartPage.h"
#include "app/window/ViewMemory.h"
#include "core/io/Save.h"
#include "views/Await.h"
#include "views/Text.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>

namespace bs::app {

FileActions::FileActions(MainWindow &window, QToolBar &tools)
    : QObject(&window), m_window(window), m_document(window.document()) {
  QMenu *menu = window.menuBar()->addMenu(tr("&File"));
  window.addCommand(menu, "new", tr("&New Graph"), QKeySequence::New, MainWindow::Nothing,
                    [this] { m_window.freeWindow().document().openText(tr("Untitled"), edit::emptyGraph); });
  tools.addAction(
      window.addCommand(menu, "open", tr("&Open…"), QKeySequence::Open, MainWindow::Nothing,
                        [this] { openPath(QFileDialog::getOpenFileName(&m_window, tr("Open a Graph"))); }));
  window.addCommand(
      menu, "openFolder", tr("Open &Folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, MainWindow::Nothing, [this] {
        openPath(QFileDialog::getExistingDirectory(&m_window, tr("Open a SavedModel or a Folder of Dumps")));
      });
  window.addCommand(menu, "pasteAsNew", tr("&Paste as New Graph"), Qt::CTRL | Qt::SHIFT | Qt::Key_V,
                    MainWindow::Nothing, [this] {
                      if (const QMimeData *data = QApplication::clipboard()->mimeData())
                        openData(*data);
                    });
  QMenu *examples = menu->addMenu(tr("E&xamples"));
  for (const StartPage::Example &example : StartPage::examples())
    examples->addAction(example.description, this, [this, example] { openExample(example.file); });
  QMenu *recent = menu->addMenu(tr("&Recent Files"));
  connect(recent, &QMenu::aboutToShow, this, [this, recent] {
    recent->clear();
    for (const QString &path : recentFiles())
      recent->addAction(QString(path).replace("&", "&&"), this, [this, path] { openPath(path); });
  });
  QMenu *entries = menu->addMenu(tr("Signature or Function"));
  connect(entries, &QMenu::aboutToShow, this, [this, entries] { fillEntries(entries); });
  menu->addSeparator();
  window.addCommand(menu, "save", tr("&Save"), QKeySequence::Save, MainWindow::Graph,
                    [this] { save(false); });
  window.addCommand(menu, "saveAs", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, MainWindow::Graph,
                    [this] { save(true); });
  addExports(menu);
  menu->addSeparator();
  window.addCommand(menu, "close", tr("&Close"), Qt::CTRL | Qt::Key_W, MainWindow::Nothing,
                    [this] { m_window.close(); });
  window.addCommand(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, MainWindow::Nothing,
                    &QApplication::closeAllWindows);

  connect(&m_document, &Document::opened, this, &FileActions::watchFile);
  connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &FileActions::offerReload);
}

void FileActions::addExports(QMenu *menu) {
  m_window.addCommand(
      menu, "exportStep", tr("&Export Step…"), Qt::CTRL | Qt::Key_E, MainWindow::Graph, [this] {
        const trace::Run run = m_window.navigator().history()->run();
        const size_t step = m_window.navigator().shownStep();
        if (const QString path =
                askForTarget(tr("Export Step"), "MLIR (*.mlir *.mlirbc);;GraphDef (*.pb *.pbtxt)",
                             QString("step-%1.mlir").arg(step));
            !path.isEmpty())
          report(views::awaitResultOf([&, name = path.toStdString()] {
                   return io::save(run, step, name, io::outputFormatOf(name), {.locations = true});
                 }),
                 path);
      });
  const auto exportPicture = [this](bool onlyVisible) {
    const views::Sheet sheet = m_window.pane().sheet(m_document.title(), onlyVisible);
    if (const QString path =
            askForTarget(tr("Export Picture"), "SVG (*.svg);;PNG (*.png);;PDF (*.pdf)", "graph.svg");
        !path.isEmpty())
      report(views::awaitResultOf([&] { return views::writeSheet(sheet, path); }), path);
  };
  m_window.addCommand(menu, "exportPicture", tr("Export Picture…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                      MainWindow::Graph, [=] { exportPicture(false); });
  m_window.addCommand(menu, "exportVisible", tr("Export What Is on Screen…"), {}, MainWindow::Graph,
                      [=] { exportPicture(true); });
}

void FileActions::fillEntries(QMenu *menu) {
  menu->clear();
  for (const io::Entry &entry : m_document.loaded().entries) {
    QAction *action =
        menu->addAction(views::fromStd(entry.name).replace("&", "&&") + (entry.reachesTpu ? "  (TPU)" : ""),
                        this, [this, name = entry.name] {
                          if (mayDiscard())
                            m_document.reopen(name);
                        });
    action->setCheckable(true);
    action->setChecked(entry.name == m_document.loaded().entry);
    action->setEnabled(!m_document.path().isEmpty());
  }
  if (menu->isEmpty())
    menu->addAction(tr("This file holds one graph"))->setEnabled(false);
}

void FileActions::openPath(const QString &path) {
  if (!path.isEmpty())
    m_window.freeWindow().document().open(path);
}

void FileActions::openExample(const QString &file) {
  QFile example(":/examples/" + file);
  if (example.open(QIODevice::ReadOnly))
    m_window.freeWindow().document().openText(file, example.readAll());
}

void FileActions::openData(const QMimeData &data) {
  for (const QUrl &url : data.urls())
    openPath(url.toLocalFile());
  if (!data.hasUrls())
    m_window.freeWindow().document().openText(tr("Pasted text"), data.text().toUtf8());
}

QString FileActions::askForTarget(const QString &title, const QString &filters, const QString &name) {
  return QFileDialog::getSaveFileName(&m_window, title, QFileInfo(m_document.path()).dir().filePath(name),
                                      filters);
}

bool FileActions::report(const Result<> &result, const QString &path) {
  if (result)
    m_window.notify(tr("Wrote %1").arg(path));
  else
    m_window.showProblem(tr("The file was not written."), views::fromStd(result.failure().message));
  return static_cast<bool>(result);
}

bool FileActions::save(bool asksForName) {
  const QString path = !asksForName && m_document.canSaveInPlace()
                           ? m_document.path()
                           : askForTarget(tr("Save Step %1").arg(m_document.savedStep()),
                                          "MLIR (*.mlir *.mlirbc);;GraphDef (*.pb *.pbtxt)",
                                          QFileInfo(m_document.title()).baseName() + "-edited.mlir");
  if (path.isEmpty() || !report(m_document.save(path), path))
    return false;
  watchFile();
  return true;
}

bool FileActions::mayDiscard() {
  if (m_document.undoStack().isClean())
    return true;
  QMessageBox box(QMessageBox::Question, "BridgeScope", tr("Save the changes to %1?").arg(m_document.title()),
                  QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
  box.setTextFormat(Qt::PlainText);
  const int answer = box.exec();
  return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(false));
}

void FileActions::watchFile() {
  if (!m_watcher.files().isEmpty())
    m_watcher.removePaths(m_watcher.files());
  const QFileInfo file(m_document.path());
  m_knownTime = file.lastModified();
  if (file.exists())
    addRecentFile(file.filePath());
  if (file.isFile())
    m_watcher.addPath(file.filePath());
}

void FileActions::offerReload() {
  const QDateTime known = m_knownTime;
  // A program that saves by renaming ends the watch, so it is set anew.
  watchFile();
  if (m_knownTime == known || !m_knownTime.isValid() ||
      m_window.findChild<QMessageBox *>("reload") != nullptr)
    return;
  const QString question = m_document.undoStack().isClean()
                               ? tr("%1 has changed on disk. Reload it?")
                               : tr("%1 has changed on disk. Reload it and lose your edits?");
  auto *box = new QMessageBox(QMessageBox::Question, "BridgeScope", question.arg(m_document.title()),
                              QMessageBox::Yes | QMessageBox::No, &m_window);
  box->setObjectName("reload");
  box->setTextFormat(Qt::PlainText);
  box->setAttribute(Qt::WA_DeleteOnClose);
  connect(box, &QMessageBox::finished, this, [this](int answer) {
    if (answer == QMessageBox::Yes)
      m_document.reopen(m_document.loaded().entry);
  });
  box->open();
}

} // namespace bs::app
