#include "app/window/Actions.h"
#include "views/Await.h"
#include "views/Text.h"
#include "views/dialogs/EditDialogs.h"

#include <QApplication>
#include <QClipboard>
#include <QMenuBar>

namespace bs::app {
namespace {

using views::EditDialogs;

class EditActions : public QObject {
  Q_DECLARE_TR_FUNCTIONS(EditActions)

public:
  explicit EditActions(MainWindow &window)
      : QObject(&window), m_window(window), m_navigator(window.navigator()),
        m_dialogs(&window, m_navigator, [this](const edit::Edit &edit) {
          return m_window.document().apply(edit, m_navigator.shownStep());
        }) {
    connect(&m_navigator, &views::Navigator::editRequested, this, &EditActions::applyAt);
    QMenu *general = addGeneralMenu();
    QMenu *tpu = addTpuMenu();
    views::GraphView &view = window.pane().after();
    view.setContextMenuPolicy(Qt::ActionsContextMenu);
    view.addActions(general->actions().mid(3) + QList{tpu->addSeparator()} + tpu->actions());
  }

private:
  void applyAt(const edit::Edit &edit, size_t step) {
    if (const Result<> applied = m_window.document().apply(edit, step); !applied)
      m_window.notify(tr("Not changed: %1").arg(views::fromStd(applied.failure().message)));
  }
  void apply(const edit::Edit &edit) { applyAt(edit, m_navigator.shownStep()); }

  void copy() {
    const auto text = views::awaitResultOf(
        [history = m_navigator.history(), step = m_navigator.shownStep(), ops = m_navigator.selectedOps()] {
          return edit::copy(history->run(), step, ops);
        });
    QApplication::clipboard()->setText(views::fromStd(text));
  }

  void addDialog(QMenu *menu, const char *name, const QString &text, const QKeySequence &shortcut,
                 MainWindow::Needs needs, void (EditDialogs::*show)() const) {
    m_window.addCommand(menu, name, text, shortcut, needs, [this, show] { (m_dialogs.*show)(); });
  }

  QMenu *addGeneralMenu() {
    QMenu *menu = m_window.menuBar()->addMenu(tr("&Edit"));
    QUndoStack &stack = m_window.document().undoStack();
    QAction *undo = menu->addAction(tr("&Undo"), QKeySequence::Undo, &stack, &QUndoStack::undo);
    QAction *redo = menu->addAction(tr("&Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z, &stack, &QUndoStack::redo);
    undo->setEnabled(false);
    redo->setEnabled(false);
    connect(&stack, &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
    connect(&stack, &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);
    menu->addSeparator();
    m_window.addCommand(menu, "cut", tr("Cu&t"), QKeySequence::Cut, MainWindow::Selection, [this] {
      copy();
      apply(edit::Delete{m_navigator.selectedOps()});
    });
    m_window.addCommand(menu, "copy", tr("&Copy"), QKeySequence::Copy, MainWindow::Selection,
                        [this] { copy(); });
    m_window.addCommand(menu, "paste", tr("&Paste"), QKeySequence::Paste, MainWindow::Nothing, [this] {
      if (m_navigator.graph() == nullptr)
        m_window.findChild<QAction *>("pasteAsNew")->trigger();
      else
        apply(edit::Paste{QApplication::clipboard()->text().toStdString()});
    });
    m_window.addCommand(menu, "delete", tr("&Delete"), QKeySequence::Delete, MainWindow::Selection,
                        [this] { apply(edit::Delete{m_navigator.selectedOps()}); });
    m_window.addCommand(menu, "bypass", tr("Delete and &Bypass"), Qt::CTRL | Qt::Key_Delete,
                        MainWindow::Selection,
                        [this] { apply(edit::Delete{m_navigator.selectedOps(), true}); });
    menu->addSeparator();
    addDialog(menu, "addOp", tr("&Add Op…"), Qt::CTRL | Qt::Key_K, MainWindow::Graph, &EditDialogs::addOp);
    addDialog(menu, "rename", tr("Re&name…"), Qt::CTRL | Qt::Key_R, MainWindow::Selection,
              &EditDialogs::rename);
    addDialog(menu, "setAttribute", tr("Set Attribute…"), {}, MainWindow::Selection,
              &EditDialogs::addAttribute);
    addDialog(menu, "connect", tr("C&onnect…"), Qt::CTRL | Qt::SHIFT | Qt::Key_K, MainWindow::Selection,
              &EditDialogs::connectOps);
    addDialog(menu, "editText", tr("Edit IR Te&xt…"), Qt::CTRL | Qt::Key_T, MainWindow::Graph,
              &EditDialogs::editText);
    return menu;
  }

  QMenu *addTpuMenu() {
    QMenu *menu = m_window.menuBar()->addMenu(tr("&TPU"));
    m_window.addCommand(menu, "cluster", tr("Put in &Cluster"), Qt::CTRL | Qt::Key_G, MainWindow::Selection,
                        [this] { apply(edit::SetClustered{m_navigator.selectedOps()}); });
    m_window.addCommand(menu, "uncluster", tr("Take &out of Cluster"), Qt::CTRL | Qt::SHIFT | Qt::Key_G,
                        MainWindow::Selection,
                        [this] { apply(edit::SetClustered{m_navigator.selectedOps(), false}); });
    m_window.addCommand(menu, "moveToHost", tr("Move to &Host"), Qt::CTRL | Qt::Key_H, MainWindow::Selection,
                        [this] { apply(edit::MoveToHost{m_navigator.selectedOps()}); });
    addDialog(menu, "setSharding", tr("Set &Sharding…"), Qt::CTRL | Qt::Key_J, MainWindow::Selection,
              &EditDialogs::setSharding);
    addDialog(menu, "replication", tr("&Replicas and Cores…"), Qt::CTRL | Qt::Key_L, MainWindow::Graph,
              &EditDialogs::setReplication);
    addDialog(menu, "chooseTpu", tr("Choose &TPU…"), {}, MainWindow::Graph, &EditDialogs::chooseTpu);
    const auto isSoft = [this] {
      return !m_navigator.report().clusters.empty() && m_navigator.report().clusters.front().isSoft;
    };
    QAction *soft = m_window.addCommand(menu, "softPlacement", tr("Soft &Placement"), {}, MainWindow::Graph,
                                        [this, isSoft] { apply(edit::SetSoftPlacement{!isSoft()}); });
    soft->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, soft, [soft, isSoft] { soft->setChecked(isSoft()); });
    connect(&m_navigator, &views::Navigator::runChanged, soft,
            [soft, isSoft] { soft->setChecked(isSoft()); });
    return menu;
  }

  MainWindow &m_window;
  views::Navigator &m_navigator;
  EditDialogs m_dialogs;
};

} // namespace

void addEditActions(MainWindow &window) {
  new EditActions(window);
}

} // namespace bs::app
