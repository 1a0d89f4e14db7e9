#pragma once

#include "app/window/Recovery.h"
#include "views/canvas/GraphPane.h"
#include "views/panels/FindingsPanel.h"
#include "views/panels/PassList.h"

#include <QMainWindow>
#include <QStackedWidget>

namespace bs::app {

/// One document with its views. Each further document gets a window of its own.
class MainWindow : public QMainWindow {
  Q_OBJECT

public:
  MainWindow();
  ~MainWindow() override;

  Document &document() { return m_document; }
  views::Navigator &navigator() { return m_navigator; }
  views::GraphPane &pane() { return *m_pane; }
  views::PassList &passList() { return *m_passes; }

  /// This window if it is empty, and otherwise a new one.
  MainWindow &freeWindow();
  void recover(const Recovery::Orphan &orphan);
  /// The step to go to once it has run, as --step spells it.
  void setWantedStep(const QString &step) { m_wantedStep = step; }
  /// Shows a message in the status bar.
  void notify(const QString &text);
  void showProblem(const QString &title, const QString &text);
  void resetDocks();
  const std::vector<QDockWidget *> &docks() const { return m_docks; }

  enum Needs : uint8_t { Nothing, Graph, Selection };
  /// Adds an action that is only enabled while there is what it needs.
  QAction *addCommand(QMenu *menu, const char *name, const QString &text, const QKeySequence &shortcut,
                      Needs needs, const std::function<void()> &run);

protected:
  void closeEvent(QCloseEvent *event) override;
  void dragEnterEvent(QDragEnterEvent *event) override;
  void dropEvent(QDropEvent *event) override;

private:
  void addDocks();
  void addStatusBar();
  void showDocument(bool isComplete);
  void showOpened();
  void updateState();

  Document m_document;
  views::Navigator m_navigator;
  Recovery m_recovery{m_document};
  class FileActions *m_files = nullptr;
  QStackedWidget *m_pages = new QStackedWidget;
  views::GraphPane *m_pane = new views::GraphPane(m_navigator);
  views::PassList *m_passes = new views::PassList(m_navigator);
  views::FindingsPanel *m_findings = new views::FindingsPanel(m_navigator);
  QLabel *m_summary = new QLabel;
  std::vector<std::pair<QAction *, Needs>> m_commands;
  std::vector<QDockWidget *> m_docks;
  QByteArray m_defaultDocks;
  QString m_wantedStep;
  bool m_isFirstRun = false;
};

} // namespace bs::app
