#include "tests/window/User.h"

#include "app/window/Preferences.h"

#include <QtWidgets>

namespace bs::test {
namespace {

void require(bool holds, const QString &what) {
  if (!holds)
    qFatal("%s", qPrintable(what));
}

QList<QModelIndex> rowsBelow(const QAbstractItemModel &model, const QModelIndex &parent = {}) {
  QList<QModelIndex> rows;
  for (int row = 0; row < model.rowCount(parent); ++row)
    rows << model.index(row, 0, parent) << rowsBelow(model, model.index(row, 0, parent));
  return rows;
}

QString textOf(const QModelIndex &row) {
  QStringList cells;
  for (int column = 0; column < row.model()->columnCount(row.parent()); ++column)
    cells << row.siblingAtColumn(column).data().toString();
  return cells.join('\t');
}

} // namespace

void useTemporaryHome() {
  static const QTemporaryDir home;
  qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
  qputenv("XDG_DATA_HOME", home.filePath("data").toUtf8());
  QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
  app::Preferences::applyAtStart();
}

User::User() {
  window.resize(1600, 1000);
  window.show();
  activate();
}

User::~User() {
  QSettings().clear();
}

void User::activate() {
  window.activateWindow();
  require(QTest::qWaitForWindowActive(&window), "the window is not active");
}

void User::open(const QString &file) {
  window.document().open(QFileInfo::exists(file) ? file : EXAMPLES "/" + file + ".mlir");
  settle();
}

void User::settle() {
  for (int calm = 0; calm < 3; ++calm) {
    const auto isIdle = [] { return !views::LatestJob::isAnyBusy(); };
    require(QTest::qWaitFor(isIdle, 60'000), "the window stays busy");
    QTest::qWait(2);
  }
}

void User::press(QKeyCombination keys) {
  view().setFocus();
  QTest::keyClick(&view(), keys.key(), keys.keyboardModifiers());
  settle();
}

void User::stepTo(const std::string &pass) {
  for (size_t left = run().steps.size(); stepName() != pass; --left) {
    require(left > 0, "no such step");
    QTest::keyClick(&view(), Qt::Key_Right, Qt::ShiftModifier);
  }
  settle();
}

void User::type(const char *field, const QString &text) {
  QWidget *widget = window.findChildren<QWidget *>(field).constLast();
  QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
  QTest::keyClicks(widget, text);
}

void User::acceptDialog() {
  const QPointer dialog = window.findChildren<QDialog *>().constLast();
  QTest::mouseClick(dialog->findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Ok), Qt::LeftButton);
  if (dialog && dialog->isVisible())
    qFatal("refused: %s", qPrintable(dialog->findChild<QLabel *>("problem")->text()));
  activate();
  settle();
}

void User::cancelDialog() {
  QTest::keyClick(window.findChildren<QDialog *>().constLast(), Qt::Key_Escape);
  activate();
  settle();
}

void User::pressAndChoose(QKeyCombination keys, const QString &path) {
  QTimer::singleShot(0, &window, [&] {
    auto *name = window.findChild<QFileDialog *>()->findChild<QLineEdit *>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
  });
  press(keys);
  activate();
}

void User::search(const QString &query) {
  type("search", query);
  QTest::keyClick(window.findChild<QWidget *>("search"), Qt::Key_Return);
  settle();
}

std::vector<graph::BoxId> User::boxes(const QString &title) {
  std::vector<graph::BoxId> found;
  for (graph::BoxId box = 1; box < scene().labels.size(); ++box)
    if (scene().labels[box].title == title)
      found.push_back(box);
  return found;
}

QPoint User::pointOf(graph::BoxId box) {
  const QPointF place = scene().rects[box].topLeft() + QPointF(30, scene().labels[box].topStrips() + 14);
  view().setCamera(place, 1);
  return view().toWidget(place).toPoint();
}

void User::clickBox(const QString &title, Qt::KeyboardModifiers modifiers) {
  require(!boxes(title).empty(), "no box is titled " + title);
  QTest::mouseClick(&view(), Qt::LeftButton, modifiers, pointOf(boxes(title).front()));
  settle();
}

void User::drag(QPoint from, QPoint to) {
  QTest::mousePress(&view(), Qt::LeftButton, {}, from);
  QTest::mouseMove(&view(), (from + to) / 2);
  QTest::mouseMove(&view(), to);
  QTest::mouseRelease(&view(), Qt::LeftButton, {}, to);
  settle();
}

QString User::selectedTitle() {
  const auto keys = window.navigator().selection();
  return keys.empty() ? QString() : scene().labels[scene().picture.boxShowing(keys.front())].title;
}

bool User::hasOverlaps() {
  for (size_t a = 1; a < scene().rects.size(); ++a)
    for (size_t b = 1; b < a; ++b)
      if (scene().picture.boxes[a].parent == scene().picture.boxes[b].parent &&
          scene().rects[a].intersects(scene().rects[b]))
        return true;
  return false;
}

std::unique_ptr<app::MainWindow> User::takeOtherWindow() {
  for (QWidget *each : QApplication::topLevelWidgets())
    if (auto *other = qobject_cast<app::MainWindow *>(each); other != nullptr && other != &window)
      return std::unique_ptr<app::MainWindow>(other);
  qFatal("no other window is open: %s", qPrintable(window.statusBar()->currentMessage()));
}

QStringList User::rowsOf(const char *panel) {
  require(!find<QTreeView>(panel)->viewport()->visibleRegion().isEmpty(),
          QString(panel) + " is not in front");
  QStringList rows;
  for (const QModelIndex &row : rowsBelow(*find<QTreeView>(panel)->model()))
    rows << textOf(row);
  return rows;
}

void User::clickRow(const char *panel, const QString &part) {
  auto *table = find<QTreeView>(panel);
  const QList<QModelIndex> rows = rowsBelow(*table->model());
  const auto row =
      std::ranges::find_if(rows, [&](const QModelIndex &each) { return textOf(each).contains(part); });
  require(row != rows.end(), "no row has " + part + " in\n" + rowsOf(panel).join('\n'));
  table->scrollTo(*row);
  QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(*row).center());
  settle();
}

size_t User::countOps(const QString &query) {
  return inspect::search(*window.navigator().graph(), query.toStdString())->size();
}

} // namespace bs::test
