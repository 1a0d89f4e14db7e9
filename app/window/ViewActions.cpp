#include "app/window/Actions.h"
#include "app/window/Preferences.h"
#include "views/SearchBox.h"

#include <QComboBox>
#include <QDockWidget>
#include <QMenuBar>

namespace bs::app {
namespace {

using graph::ViewState;
using views::Colouring;
using views::Navigator;

class ViewActions : public QObject {
  Q_DECLARE_TR_FUNCTIONS(ViewActions)

public:
  ViewActions(MainWindow &window, QToolBar &tools)
      : QObject(&window), m_window(window), m_navigator(window.navigator()),
        m_menu(window.menuBar()->addMenu(tr("&View"))) {
    addChoices(tools);
    addCamera();
    m_menu->addSeparator();
    addFocus();
    m_menu->addSeparator();
    addSwitch("controlEdges", tr("Show Control Edges"), true, [this](bool isOn) {
      m_navigator.changeView([=](ViewState &view) { view.showsControlEdges = isOn; });
    });
    addSwitch("foldReplicas", tr("Fold Equal Replicas"), true, [this](bool isOn) {
      m_navigator.changeView([=](ViewState &view) { view.foldsReplicas = isOn; });
    });
    addSwitch("hideUnfocused", tr("Hide What Is Faded"), false, [this](bool isOn) {
      m_navigator.changeView([=](ViewState &view) { view.hidesUnfocused = isOn; });
    });
    addSwitch("hideUnchanged", tr("Hide Steps That Changed Nothing"), false,
              [this](bool isOn) { m_window.passList().setHidesUnchanged(isOn); });
    m_menu->addSeparator();
    addPanels();
    window.addCommand(m_menu, "settings", tr("&Settings…"), Qt::CTRL | Qt::Key_Comma, MainWindow::Nothing,
                      [this] { Preferences::edit(&m_window); });
  }

private:
  void add(const char *name, const QString &text, const QKeySequence &shortcut,
           const std::function<void()> &run, MainWindow::Needs needs = MainWindow::Graph) {
    m_window.addCommand(m_menu, name, text, shortcut, needs, run);
  }

  void addSwitch(const char *name, const QString &text, bool isOn, const std::function<void(bool)> &set) {
    QAction *action = m_window.addCommand(m_menu, name, text, {}, MainWindow::Graph, [] {});
    action->setCheckable(true);
    action->setChecked(isOn);
    connect(action, &QAction::toggled, this, set);
  }

  void addChoices(QToolBar &tools) {
    const auto addBox = [&](const char *name, const QString &title, const QStringList &choices,
                            const QKeySequence &shortcut, const std::function<void(int)> &choose) {
      auto *box = new QComboBox;
      box->setObjectName(name);
      box->setAccessibleName(title);
      box->addItems(choices);
      tools.addSeparator();
      tools.addWidget(box);
      connect(box, &QComboBox::currentIndexChanged, this, choose);
      add("", title, shortcut, [box] { box->setCurrentIndex((box->currentIndex() + 1) % box->count()); });
    };
    addBox("layout", tr("Next Arrangement"), {tr("Side by side"), tr("Overlaid"), tr("After only")},
           Qt::Key_F6, [this](int choice) { m_navigator.setLayout(static_cast<Navigator::Layout>(choice)); });
    QStringList modes;
    for (int mode = 0; mode < Colouring::ModeCount; ++mode)
      modes << tr("Colour: %1").arg(Colouring::nameOf(static_cast<Colouring::Mode>(mode)));
    addBox("colour", tr("Next Colouring"), modes, Qt::Key_F7,
           [this](int choice) { m_navigator.setColourMode(static_cast<Colouring::Mode>(choice)); });
    auto *search = new views::SearchBox(m_navigator);
    tools.addSeparator();
    tools.addWidget(search);
    add("find", tr("&Find"), QKeySequence::Find, [search] {
      search->setFocus();
      search->selectAll();
    });
    add("clear", tr("Clear Selection and Focus"), Qt::Key_Escape, [this, search] {
      search->clear();
      m_navigator.select({});
      m_navigator.changeView([](ViewState &view) { view.focus.clear(); });
      m_window.pane().setFocus();
    });
  }

  void addCamera() {
    views::GraphView *view = &m_window.pane().after();
    add("zoomIn", tr("Zoom &In"), QKeySequence::ZoomIn,
        [view] { view->zoomBy(1.25, view->rect().center()); });
    add("zoomOut", tr("Zoom &Out"), QKeySequence::ZoomOut,
        [view] { view->zoomBy(0.8, view->rect().center()); });
    add("fit", tr("Fit to Window"), Qt::CTRL | Qt::Key_0, [this] { m_window.pane().fit(); });
    add("openMore", tr("Open More Groups"), Qt::CTRL | Qt::Key_M, [this] {
      m_navigator.changeView([](ViewState &view) { view.budget = std::min<size_t>(view.budget * 3, 4000); });
    });
    add("relayout", tr("Lay Out Again"), Qt::CTRL | Qt::SHIFT | Qt::Key_L,
        [this] { m_navigator.resetLayout(); });
    add(
        "enter", tr("Enter Group"), Qt::CTRL | Qt::Key_Down,
        [this] { m_navigator.enter(m_navigator.picked().front()); }, MainWindow::Selection);
    add("leave", tr("Back"), Qt::CTRL | Qt::Key_Up, [this] { m_navigator.goBack(); });
  }

  void focusOn(const Navigator::Keys &keys) {
    m_navigator.changeView([&](ViewState &view) {
      view.focus = view.revealed = keys;
      view.revealed.resize(std::min<size_t>(keys.size(), 40));
    });
  }

  void addFocus() {
    for (const bool forward : {false, true}) {
      QMenu *menu = m_menu->addMenu(forward ? tr("Focus on Users") : tr("Focus on Inputs"));
      for (const int depth : {1, 2, 3, 5, 10, 100000})
        m_window.addCommand(
            menu, "", depth > 10 ? tr("All") : tr("To depth %1").arg(depth),
            depth == 2 ? QKeySequence(Qt::CTRL | (forward ? Qt::Key_U : Qt::Key_I)) : QKeySequence(),
            MainWindow::Selection, [this, forward, depth] {
              focusOn(inspect::neighbourhood(*m_navigator.graph(), m_navigator.selection(), forward, depth));
            });
    }
    add(
        "path", tr("Focus on the Path Between Two Ops"), Qt::CTRL | Qt::SHIFT | Qt::Key_P,
        [this] {
          const Navigator::Keys keys = m_navigator.selection();
          if (keys.size() != 2)
            return m_window.notify(tr("Select two ops, the second with Ctrl held."));
          focusOn(inspect::pathsBetween(*m_navigator.graph(), keys[0], keys[1]));
        },
        MainWindow::Selection);
  }

  void addPanels() {
    QMenu *menu = m_menu->addMenu(tr("&Panels"));
    int number = 0;
    for (QDockWidget *dock : m_window.docks()) {
      const bool hasKey = m_window.dockWidgetArea(dock) == Qt::BottomDockWidgetArea;
      m_window.addCommand(menu, "", dock->windowTitle(),
                          hasKey ? QKeySequence(QString("Ctrl+%1").arg(++number)) : QKeySequence(),
                          MainWindow::Graph, [dock] {
                            dock->show();
                            dock->raise();
                            dock->widget()->setFocus();
                          });
    }
    menu->addSeparator();
    m_window.addCommand(menu, "resetDocks", tr("Reset Panels"), {}, MainWindow::Graph,
                        [this] { m_window.resetDocks(); });
  }

  MainWindow &m_window;
  Navigator &m_navigator;
  QMenu *m_menu;
};

} // namespace

void addViewActions(MainWindow &window, QToolBar &tools) {
  new ViewActions(window, tools);
}

} // namespace bs::app
