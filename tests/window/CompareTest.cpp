// Dumps, other files and source files, from the window.

#include "core/io/Save.h"
#include "tests/window/User.h"
#include "views/SourceEditor.h"

#include <QtWidgets>

using namespace bs;
using test::User;

class CompareTest : public QObject {
  Q_OBJECT

  /// A log of some passes on the example, in which the last one has also renamed an op.
  QString writeLog(size_t steps, bool differs) {
    User user;
    user.open("training_step");
    QString log;
    for (size_t step = 1; step <= steps; ++step)
      for (const size_t shown : {step - 1, step}) {
        QString text = QString::fromStdString(io::toMlirText(user.run(), shown, {}));
        log += QString("// -----// IR Dump %1 Pass (%2) //----- //\n")
                   .arg(shown == step ? "After" : "Before", user.run().step(step).name.c_str()) +
               (differs && shown == steps ? text.replace("tf.Square", "tf.Abs") : text);
      }
    const QString path = m_folder.filePath("passes.log");
    return io::writeFile(path.toStdString(), log.toStdString()) ? path : QString();
  }

  static void choose(User &user, const char *command) {
    user.window.findChild<QAction *>(command)->trigger();
    user.settle();
  }

  QTemporaryDir m_folder;

private slots:
  void initTestCase() { test::useTemporaryHome(); }

  void findsWhereADumpDiffers() {
    const QString log = writeLog(12, true);
    User user;
    user.open(log);
    choose(user, "compareOurs");
    const auto comparison = user.takeOtherWindow();
    QVERIFY2(comparison->windowTitle().contains("First difference: step 12"),
             qPrintable(comparison->windowTitle()));
  }

  void runsOnFromADump() {
    const QString log = writeLog(12, false);
    User user;
    user.open(log);
    choose(user, "compareOurs");
    QCOMPARE(user.window.statusBar()->currentMessage(), "The two runs do not differ.");
    user.press(Qt::CTRL | Qt::Key_End);
    choose(user, "runOn");
    user.press(Qt::CTRL | Qt::Key_End);
    QCOMPARE(user.stepName(), "tf-verify-for-export");
    QCOMPARE(user.countOps("op:^TPUExecute"), 2U);
  }

  void comparesWithAFile() {
    User user;
    user.open("training_step");
    const QString path = m_folder.filePath("other.mlir");
    QVERIFY(io::writeFile(path.toStdString(), QString::fromStdString(io::toMlirText(user.run(), 0, {}))
                                                  .replace("tf.Square", "tf.Abs")
                                                  .toStdString()));
    user.window.findChild<QAction *>("compareFile")->setShortcut(Qt::Key_F12);
    user.pressAndChoose(Qt::Key_F12, path);
    const auto comparison = user.takeOtherWindow();
    const trace::Diff &diff = comparison->document().history()->changesIn(1);
    QCOMPARE(diff.added, 1U);
    QCOMPARE(diff.removed, 1U);
  }

  void opensTheSourceOfAnOp() {
    const QString source = m_folder.filePath("my model.py");
    const QString path = m_folder.filePath("located.mlir");
    QVERIFY(io::writeFile(source.toStdString(), "pass\n"));
    QVERIFY(io::writeFile(path.toStdString(), "func.func @main() { \"tf.Foo\"() : () -> () loc(\"" +
                                                  source.toStdString() + "\":7:1) return }"));
    User user;
    QSettings().setValue(views::SourceEditor::setting, "touch %f.at-%l");
    user.open(path);
    user.clickBox("Foo");
    auto *tree = user.find<QTreeWidget>("inspector");
    tree->setCurrentItem(tree->findItems("Source", Qt::MatchExactly).at(0));
    QTest::keyClick(tree, Qt::Key_Return);
    QTRY_VERIFY(QFileInfo::exists(source + ".at-7"));
  }
};

QTEST_MAIN(CompareTest)
#include "CompareTest.moc"
