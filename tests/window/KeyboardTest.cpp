// The window without a mouse, and for a screen reader.

#include "tests/window/User.h"

#include <QtWidgets>

using namespace bs;
using test::User;

class KeyboardTest : public QObject {
  Q_OBJECT

  static QStringList unnamedIn(QWidget &window) {
    QStringList unnamed;
    for (QWidget *widget : window.findChildren<QWidget *>()) {
      // A part of a compound widget is named by the whole.
      const bool isPart = widget->objectName().startsWith("qt_") || widget->parent()->inherits("QComboBox") ||
                          widget->window()->windowType() == Qt::Popup || widget->inherits("QTabBar");
      if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !isPart && widget->accessibleName().isEmpty() &&
          QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
        unnamed << widget->metaObject()->className() + (" " + widget->objectName());
    }
    return unnamed;
  }

private slots:
  void initTestCase() { test::useTemporaryHome(); }

  void everyControlHasAName() {
    User user;
    user.open("tiled_matmul");
    user.search("op:MatMul");
    QCOMPARE(unnamedIn(user.window).join(", "), QString());
    for (const Qt::Key key :
         {Qt::Key_K, Qt::Key_R, Qt::Key_T, Qt::Key_J, Qt::Key_L, Qt::Key_P, Qt::Key_Comma}) {
      user.press(Qt::CTRL | key);
      QCOMPARE(unnamedIn(*user.window.findChildren<QDialog *>().constLast()).join(", "), QString());
      user.cancelDialog();
    }
  }

  void noTwoCommandsShareAKey() {
    User user;
    QSet<QKeySequence> taken;
    for (const QAction *action : user.window.findChildren<QAction *>())
      for (const QKeySequence &keys : action->shortcuts()) {
        QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
        taken << keys;
      }
    QVERIFY(taken.size() > 40);
  }

  void noButtonTakesAMenusLetter() {
    User user;
    QSet<QKeySequence> taken;
    for (const QAction *menu : user.window.menuBar()->actions())
      taken << QKeySequence::mnemonic(menu->text());
    QCOMPARE(taken.size(), user.window.menuBar()->actions().size());
    for (const QPushButton *button : user.window.findChildren<QPushButton *>())
      QVERIFY2(!taken.contains(button->shortcut()), qPrintable(button->text()));
  }

  void aPanelsKeyGivesItTheFocus() {
    User user;
    user.open("needs_fixing");
    user.press(Qt::CTRL | Qt::Key_1);
    auto *list = user.find<QTreeWidget>("findings");
    QCOMPARE(QApplication::focusWidget(), list);
    QTest::keyClick(list, Qt::Key_Down);
    QTest::keyClick(list, Qt::Key_Return);
    user.settle();
    QVERIFY(!user.selectedTitle().isEmpty());
  }

  void connectsTwoOps() {
    User user;
    user.open("training_step");
    user.search("op:^Sub$");
    user.press(Qt::SHIFT | Qt::Key_Down);
    QCOMPARE(user.window.navigator().picked().size(), 2U);
    user.search("op:^Sub$");
    user.press(Qt::CTRL | Qt::Key_K);
    user.type("filter", "Abs");
    user.acceptDialog();
    user.search("op:^Abs$");
    user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_K);
    user.type("target", "op:^Square$");
    user.acceptDialog();
    user.search("op:^Square$");
    user.press(Qt::Key_Up);
    QCOMPARE(user.selectedTitle(), "Abs");
  }
};

QTEST_MAIN(KeyboardTest)
#include "KeyboardTest.moc"
