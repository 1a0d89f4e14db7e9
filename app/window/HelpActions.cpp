#include "app/window/Actions.h"
#include "views/dialogs/FormDialog.h"

#include <QMenuBar>
#include <QMessageBox>
#include <QTreeWidget>

namespace bs::app {
namespace {

class HelpActions {
  Q_DECLARE_TR_FUNCTIONS(HelpActions)

public:
  static void add(MainWindow &window) {
    QMenu *menu = window.menuBar()->addMenu(tr("&Help"));
    window.addCommand(menu, "shortcuts", tr("&Keys and Mouse"), Qt::Key_F1, MainWindow::Nothing,
                      [&window] { showShortcuts(window); });
    window.addCommand(menu, "about", tr("&About BridgeScope"), {}, MainWindow::Nothing, [&window] {
      QMessageBox::about(&window, "BridgeScope",
                         tr("BridgeScope %1 shows what the TPU bridge of TensorFlow 2.19.1 does to a graph. "
                            "It rewrites graphs, and does not run them.")
                             .arg(BRIDGESCOPE_VERSION));
    });
  }

private:
  static void showShortcuts(MainWindow &window) {
    auto *dialog = new views::FormDialog(&window, tr("Keys and Mouse"));
    auto *list = dialog->add({}, "shortcuts", new QTreeWidget);
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    const QList<QStringList> inGraph = {
        {tr("Pan"), tr("Drag the background, or W, A, S, D")},
        {tr("Zoom"), tr("Wheel")},
        {tr("Open or close a group"), tr("Double-click, or Enter")},
        {tr("Select along links, or in order"), "↑ ↓  ,  ."},
        {tr("Add to the selection"), tr("Ctrl+click, or Shift with ↑ ↓")},
        {tr("Connect"), tr("Drag from a box's lower port; with Shift for a control edge")}};
    for (const QStringList &row : inGraph)
      new QTreeWidgetItem(list, row);
    for (const QAction *action : window.findChildren<QAction *>())
      if (!action->shortcut().isEmpty())
        new QTreeWidgetItem(list,
                            {plainTextOf(*action), action->shortcut().toString(QKeySequence::NativeText)});
    list->resizeColumnToContents(0);
    dialog->resize(720, 560);
    dialog->ask([] { return true; });
  }
};

} // namespace

void addHelpActions(MainWindow &window) {
  HelpActions::add(window);
}

} // namespace bs::app
