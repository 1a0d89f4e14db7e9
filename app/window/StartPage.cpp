#include "app/window/StartPage.h"

#include "app/window/Actions.h"

#include "app/window/ViewMemory.h"

#include <QAction>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace bs::app {

QList<StartPage::Example> StartPage::examples() {
  return {{"tiled_matmul.mlir", tr("A matrix product, tiled over four cores")},
          {"training_step.mlir", tr("A training step on two replicas, with variables")},
          {"host_logging.mlir", tr("A cluster that calls back to the host")},
          {"needs_fixing.mlir", tr("A graph with faults for you to fix")}};
}

StartPage::StartPage(const QList<QAction *> &actions) {
  setBackgroundRole(QPalette::Base);
  setAutoFillBackground(true);
  auto *grid = new QGridLayout(this);
  grid->setHorizontalSpacing(24);
  grid->setVerticalSpacing(10);
  auto *heading = new QLabel(
      "<h1>BridgeScope</h1>" +
      tr("See what TensorFlow's TPU bridge does to a graph, pass by pass. Drop a file or a folder here."));
  heading->setWordWrap(true);
  grid->addWidget(heading, 1, 1, 1, 2);
  auto *buttons = new QHBoxLayout;
  for (QAction *action : actions) {
    auto *button = new QPushButton(plainTextOf(*action));
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    buttons->addWidget(button);
  }
  buttons->addStretch();
  grid->addLayout(buttons, 2, 1, 1, 2);

  const auto addList = [&](int column, const QString &title, const char *name,
                           void (StartPage::*chosen)(const QString &)) {
    auto *list = new QListWidget;
    list->setObjectName(name);
    list->setAccessibleName(title);
    list->setSpacing(4);
    list->setFixedSize(380, 270);
    grid->addWidget(new QLabel("<h3>" + title + "</h3>"), 3, column);
    grid->addWidget(list, 4, column);
    const auto choose = [this, chosen](const QListWidgetItem *item) {
      emit(this->*chosen)(item->data(Qt::UserRole).toString());
    };
    list->setStyleSheet("QListWidget { activate-on-singleclick: 1; }");
    connect(list, &QListWidget::itemActivated, this, choose);
    return list;
  };
  QListWidget *list = addList(1, tr("Examples"), "examples", &StartPage::exampleChosen);
  for (const Example &example : examples())
    (new QListWidgetItem(example.description, list))->setData(Qt::UserRole, example.file);
  list = addList(2, tr("Recent files"), "recent", &StartPage::fileChosen);
  for (const QString &path : recentFiles())
    (new QListWidgetItem(QFileInfo(path).fileName(), list))->setData(Qt::UserRole, path);
  if (list->count() == 0)
    (new QListWidgetItem(tr("The files that you open are listed here."), list))->setFlags({});
  grid->setRowStretch(0, 2);
  grid->setRowStretch(5, 3);
  grid->setColumnStretch(0, 1);
  grid->setColumnStretch(3, 1);
}

} // namespace bs::app
