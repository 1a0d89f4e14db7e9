#include "app/window/MainWindow.h"

#include "app/window/Actions.h"
#include "app/window/FileActions.h"
#include "app/window/StartPage.h"
#include "app/window/ViewMemory.h"
#include "views/panels/CoresPanel.h"
#include "views/panels/Inspector.h"
#include "views/panels/IrPanel.h"
#include "views/panels/ShardingPanel.h"
#include "views/panels/TablePanels.h"
#include "views/panels/WatchPanel.h"

#include <QCloseEvent>
#include <QDialog>
#include <QDockWidget>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QProgressBar>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>

namespace bs::app {

using views::Navigator;

MainWindow::MainWindow() {
  setAcceptDrops(true);
  resize(1366, 768);
  setCentralWidget(m_pages);
  addDocks();
  addStatusBar();
  QToolBar *tools = addToolBar(tr("Tools"));
  tools->setObjectName("tools");
  tools->setMovable(false);
  m_files = new FileActions(*this, *tools);
  addEditActions(*this);
  addRunActions(*this, *tools);
  addViewActions(*this, *tools);
  addHelpActions(*this);

  auto *start = new StartPage(
      {findChild<QAction *>("open"), findChild<QAction *>("openFolder"), findChild<QAction *>("new")});
  connect(start, &StartPage::exampleChosen, m_files, &FileActions::openExample);
  connect(start, &StartPage::fileChosen, m_files, &FileActions::openPath);
  m_pages->addWidget(start);
  m_pages->addWidget(m_pane);

  connect(&m_document, &Document::opened, this, &MainWindow::showOpened);
  connect(&m_document, &Document::changed, this, &MainWindow::showDocument);
  connect(&m_document, &Document::edited, this, &MainWindow::updateState, Qt::QueuedConnection);
  connect(&m_document, &Document::openFailed, this,
          [this](const QString &message) { showProblem(tr("The file cannot be opened."), message); });
  connect(&m_navigator, &Navigator::noticed, this, &MainWindow::notify);
  connect(&m_navigator, &Navigator::scenesChanged, this, &MainWindow::updateState);
  connect(&m_navigator, &Navigator::selectionChanged, this, &MainWindow::updateState);

  m_defaultDocks = saveState();
  restoreGeometry(QSettings().value("geometry").toByteArray());
  for (QDockWidget *dock : m_docks)
    dock->hide();
  updateState();
}

// The views refer to the navigator, so they must go before it does.
MainWindow::~MainWindow() {
  m_document.undoStack().disconnect();
  qDeleteAll(findChildren<QDialog *>(Qt::FindDirectChildrenOnly));
  qDeleteAll(findChildren<QToolBar *>(Qt::FindDirectChildrenOnly));
  qDeleteAll(m_docks);
  delete takeCentralWidget();
}

void MainWindow::addDocks() {
  setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
  setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
  setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
  const auto addGroup = [this](Qt::DockWidgetArea area, std::initializer_list<QWidget *> panels) {
    QDockWidget *first = nullptr;
    for (QWidget *panel : panels) {
      auto *dock = new QDockWidget(panel->windowTitle(), this);
      dock->setObjectName(panel->objectName() + "Dock");
      dock->setWidget(panel);
      m_docks.push_back(dock);
      if (auto *follower = qobject_cast<views::Panel *>(panel))
        connect(dock, &QDockWidget::visibilityChanged, follower, &views::Panel::setShown);
      // The tab already names the panel.
      if (panels.size() > 1) {
        dock->setTitleBarWidget(new QWidget);
        (new QHBoxLayout(dock->titleBarWidget()))->setContentsMargins({});
      }
      addDockWidget(area, dock);
      if (first != nullptr)
        tabifyDockWidget(first, dock);
      first = first != nullptr ? first : dock;
    }
    first->raise();
  };
  using views::TablePanel;
  addGroup(Qt::LeftDockWidgetArea, {m_passes});
  addGroup(Qt::RightDockWidgetArea, {new views::Inspector(m_navigator)});
  addGroup(Qt::BottomDockWidgetArea,
           {m_findings, new views::IrPanel(m_navigator), TablePanel::history(m_navigator),
            TablePanel::reasons(m_navigator), new views::ShardingPanel(m_navigator),
            new views::CoresPanel(m_navigator), TablePanel::boundary(m_navigator),
            TablePanel::transfers(m_navigator), new views::WatchPanel(m_navigator)});
}

void MainWindow::resetDocks() {
  restoreState(m_defaultDocks);
  resizeDocks({findChild<QDockWidget *>("passesDock"), findChild<QDockWidget *>("inspectorDock")},
              {std::max(300, width() / 7), std::max(240, width() / 7)}, Qt::Horizontal);
  resizeDocks({findChild<QDockWidget *>("findingsDock")}, {std::max(150, height() / 6)}, Qt::Vertical);
}

void MainWindow::addStatusBar() {
  auto *progress = new QProgressBar;
  auto *cancel = new QPushButton(tr("Cancel"));
  progress->setAccessibleName(tr("Progress"));
  progress->setFixedWidth(180);
  cancel->setObjectName("cancel");
  for (QWidget *widget : std::initializer_list<QWidget *>{progress, cancel}) {
    widget->setFixedHeight(fontMetrics().height() + 4);
    statusBar()->addPermanentWidget(widget);
    widget->hide();
    connect(&m_document, &Document::busyChanged, widget, &QWidget::setVisible);
  }
  m_summary->setMinimumHeight(fontMetrics().height() + 4);
  statusBar()->addPermanentWidget(m_summary);
  connect(cancel, &QPushButton::clicked, &m_document, &Document::cancel);
  connect(&m_document, &Document::progressed, progress, [progress](int step, int steps) {
    progress->setMaximum(steps);
    progress->setValue(step);
  });
}

QAction *MainWindow::addCommand(QMenu *menu, const char *name, const QString &text,
                                const QKeySequence &shortcut, Needs needs, const std::function<void()> &run) {
  QAction *action = menu->addAction(text, shortcut, this, run);
  action->setObjectName(name);
  action->setParent(this);
  m_commands.emplace_back(action, needs);
  return action;
}

void MainWindow::updateState() {
  const bool hasGraph = m_navigator.graph() != nullptr;
  for (const auto &[action, needs] : m_commands)
    action->setEnabled(needs == Nothing || (hasGraph && (needs == Graph || !m_navigator.picked().empty())));
  setWindowTitle(m_document.isEmpty() ? QString("BridgeScope[*]") : m_document.title() + "[*] – BridgeScope");
  setWindowModified(!m_document.undoStack().isClean());
}

void MainWindow::showOpened() {
  if (m_pages->currentWidget() != m_pane) {
    m_pages->setCurrentWidget(m_pane);
    if (!restoreState(QSettings().value("docks").toByteArray()))
      resetDocks();
  }
  m_pane->setFocus();
  m_isFirstRun = true;
  const size_t step = recallView(m_document.path(), m_navigator);
  if (m_wantedStep.isEmpty() && step != 0)
    m_wantedStep = QString::number(step);
  updateState();
}

void MainWindow::showDocument(bool isComplete) {
  const trace::Run &run = m_document.history()->run();
  // After an undo, come back to the step that was shown once it has run again.
  if (!isComplete && m_navigator.step() > run.lastStep() && m_wantedStep.isEmpty())
    m_wantedStep = QString::number(m_navigator.step());
  m_passes->setPhases(m_document.phases());
  m_findings->setIntroduction(m_document.introduction());
  m_summary->setText(views::FindingsPanel::summaryOf(m_document.report()));
  m_navigator.setRun(m_document.history(), m_document.report());
  if (!isComplete)
    return;
  std::vector<std::string> names;
  for (size_t step = 1; step < run.steps.size(); ++step)
    names.push_back(run.step(step).name);
  const QString wanted = std::exchange(m_wantedStep, {});
  if (const std::optional<size_t> step =
          wanted.isEmpty() ? std::nullopt : passes::findStep(names, wanted.toStdString()))
    m_navigator.setStep(*step);
  else if (m_isFirstRun && run.failed() && m_document.loaded().format == io::Format::Dump)
    m_navigator.setStep(run.lastStep());
  else if (!wanted.isEmpty())
    notify(tr("The run has no step %1.").arg(wanted));
  m_isFirstRun = false;
}

MainWindow &MainWindow::freeWindow() {
  if (m_document.isEmpty() && !m_document.isBusy())
    return *this;
  auto *window = new MainWindow;
  window->setAttribute(Qt::WA_DeleteOnClose);
  window->show();
  return *window;
}

void MainWindow::recover(const Recovery::Orphan &orphan) {
  m_recovery.adopt(orphan);
  m_document.openText(
      tr("%1 (recovered)")
          .arg(orphan.origin.isEmpty() ? tr("Untitled") : QFileInfo(orphan.origin).fileName()),
      orphan.text, true, orphan.origin);
}

void MainWindow::notify(const QString &text) {
  statusBar()->showMessage(text, 15000);
}

void MainWindow::showProblem(const QString &title, const QString &text) {
  auto *box =
      new QMessageBox(QMessageBox::Warning, "BridgeScope", title + "\n\n" + text, QMessageBox::Ok, this);
  box->setTextFormat(Qt::PlainText);
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->open();
}

void MainWindow::closeEvent(QCloseEvent *event) {
  event->setAccepted(m_files->mayDiscard());
  if (!event->isAccepted() || m_document.isEmpty())
    return;
  rememberView(m_document.path(), m_navigator);
  QSettings().setValue("geometry", saveGeometry());
  QSettings().setValue("docks", saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event) {
  event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasText());
}

void MainWindow::dropEvent(QDropEvent *event) {
  m_files->openData(*event->mimeData());
}

} // namespace bs::app
