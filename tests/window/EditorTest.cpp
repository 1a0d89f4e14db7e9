#include "core/io/Save.h"
#include "tests/window/User.h"

#include <QtWidgets>
#include <csignal>
#include <thread>

using namespace bs;
using test::User;

class EditorTest : public QObject {
  Q_OBJECT

  static std::string inputOf(User &user) { return io::toMlirText(user.run(), 0, {.locations = true}); }

  /// The saved graphs stay in the build tree, where they can be given to TensorFlow.
  static void saveAs(User &user, const QString &name) {
    QFile::remove(name);
    user.pressAndChoose(Qt::CTRL | Qt::SHIFT | Qt::Key_S, QDir::current().filePath(name));
    QVERIFY(QFileInfo::exists(name));
  }

  static void addSample(const char *name) {
    QTest::addColumn<QString>("file");
    QTest::newRow("example") << "needs_fixing";
    if (const QString sample = QString(SHARED "/samples/faulty/%1.mlir").arg(name); QFileInfo::exists(sample))
      QTest::newRow("sample") << sample;
  }

  static void fixAll(User &user, const QString &cause) {
    for (int left = 4; left > 0 && !user.rowsOf("findings").filter(cause).isEmpty(); --left) {
      user.clickRow("findings", cause);
      QVERIFY(!user.selectedTitle().isEmpty());
      QTest::mouseClick(user.find<QPushButton>("findings"), Qt::LeftButton);
      user.settle();
    }
  }

private slots:
  void initTestCase() { test::useTemporaryHome(); }

  void buildsAShardedMatMulFromNothing() {
    User user;
    QTest::keyClick(&user.window, Qt::Key_N, Qt::ControlModifier);
    user.settle();
    user.press(Qt::CTRL | Qt::Key_K);
    user.type("filter", "MatMul");
    user.acceptDialog();
    user.clickBox("MatMul");
    user.press(Qt::CTRL | Qt::Key_G);
    user.press(Qt::CTRL | Qt::Key_L);
    user.type("replicas", "2");
    user.type("cores", "2");
    user.acceptDialog();
    user.clickBox("MatMul");
    user.press(Qt::CTRL | Qt::Key_J);
    QTest::keyClick(user.find<QComboBox>("picker"), Qt::Key_Down);
    user.type("split0", "2");
    user.acceptDialog();
    saveAs(user, "edited-new.mlir");
    user.press(Qt::CTRL | Qt::Key_End);
    QVERIFY(!user.run().failed());
    QCOMPARE(user.countOps("op:^Split$"), 2U);
    QCOMPARE(user.countOps("op:^TPUExecute$"), 4U);
  }

  void fixesASharding_data() { addSample("more_tiles_than_cores"); }
  void fixesASharding() {
    const QFETCH(QString, file);
    User user;
    user.open(file);
    QVERIFY(user.run().failed());
    user.clickRow("findings", "4 tiles");
    QCOMPARE(user.selectedTitle(), "XlaSharding");
    fixAll(user, "4 tiles");
    fixAll(user, "no strings");
    QVERIFY(!user.run().failed());
    QCOMPARE(user.window.document().report().count(trace::Severity::Error), 0U);
    saveAs(user, QString("edited-sharding-%1.mlir").arg(QTest::currentDataTag()));
  }

  void movesOpsToTheHost_data() { addSample("unsupported_op"); }
  void movesOpsToTheHost() {
    const QFETCH(QString, file);
    User user;
    user.open(file);
    fixAll(user, "4 tiles");
    QVERIFY(user.run().failed());
    for (int op = 0; op < 2; ++op) {
      user.clickRow("findings", "no strings");
      user.press(Qt::CTRL | Qt::Key_H);
    }
    QVERIFY(!user.run().failed());
    saveAs(user, QString("edited-host-%1.mlir").arg(QTest::currentDataTag()));
  }

  void undoesAndRedoes() {
    User user;
    user.open("training_step");
    const std::string original = inputOf(user);
    user.clickBox("Square");
    user.press(Qt::CTRL | Qt::Key_Delete);
    QCOMPARE(user.countOps("op:^Square$"), 0U);
    user.press(Qt::CTRL | Qt::Key_Z);
    QCOMPARE(inputOf(user), original);
    user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
    QCOMPARE(user.countOps("op:^Square$"), 0U);
  }

  void editsTheTextAndComparesRuns() {
    User user;
    user.open("training_step");
    user.press(Qt::CTRL | Qt::Key_T);
    auto *editor = user.window.findChild<QPlainTextEdit *>("text");
    QVERIFY(editor->find("tf.Square"));
    QTest::keyClicks(editor, "tf.Abs");
    user.acceptDialog();
    QCOMPARE(user.countOps("op:^Abs$"), 1U);

    user.press(Qt::CTRL | Qt::Key_D);
    const auto comparison = user.takeOtherWindow();
    QVERIFY2(comparison->windowTitle().contains("First difference: step 0"),
             qPrintable(comparison->windowTitle()));
  }

  void editsAnAttributeInTheInspector() {
    User user;
    user.open("training_step");
    user.search("name:update/gradient");
    auto *tree = user.find<QTreeWidget>("inspector");
    tree->setCurrentItem(tree->findItems("transpose_a", Qt::MatchRecursive).at(0), 1);
    QTest::keyClick(tree, Qt::Key_Space);
    user.settle();
    QVERIFY(inputOf(user).find("transpose_a = true") == std::string::npos);
  }

  void switchesAPassOff() {
    User user;
    user.open("tiled_matmul");
    const size_t steps = user.run().steps.size();
    user.press(Qt::CTRL | Qt::Key_P);
    auto *list = user.window.findChild<QAbstractItemView *>("steps");
    list->setCurrentIndex(list->model()->index(0, 0));
    QTest::keyClick(list, Qt::Key_Space);
    user.acceptDialog();
    QCOMPARE(user.run().steps.size(), steps - 1);
  }

  void offersToReloadAChangedFile() {
    const QTemporaryDir folder;
    const QString path = folder.filePath("graph.mlir");
    QVERIFY(QFile::copy(EXAMPLES "/training_step.mlir", path));
    User user;
    user.open(path);
    QVERIFY(io::writeFile(path.toStdString(), edit::emptyGraph));
    QTRY_VERIFY(user.window.findChild<QMessageBox *>("reload"));
    QTest::mouseClick(user.window.findChild<QMessageBox *>("reload")->button(QMessageBox::Yes),
                      Qt::LeftButton);
    user.settle();
    QCOMPARE(user.countOps("op:MatMul"), 0U);
  }

  void refusesAWireThatMakesACycle() {
    User user;
    user.open("training_step");
    const graph::BoxId square = user.boxes("Square").at(0);
    const QPoint target = user.pointOf(user.boxes("Sub").at(0));
    user.drag(user.view().toWidget(user.scene().portPoint(square, true, graph::none)).toPoint(), target);

    QVERIFY2(user.window.statusBar()->currentMessage().contains("cycle"),
             qPrintable(user.window.statusBar()->currentMessage()));
    QVERIFY(user.window.document().undoStack().isClean());
  }

  void editsAnOpOutsideAnyFunction() {
    User user;
    app::Document &document = user.window.document();
    document.openText("loose", R"(
      "tf.TPUReplicateMetadata"() {_tpu_replicate = "a", num_replicas = 0} : () -> ()
      %0 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
      %1 = "tf.Neg"(%0) : (tensor<i32>) -> tensor<i32>
      %2 = "tf.Abs"(%1) : (tensor<i32>) -> tensor<i32>)");
    user.settle();
    constexpr trace::OpId negation = 4;
    const Result<> renamed = document.apply(edit::Rename{negation, "other"}, 0);
    QVERIFY(!renamed && renamed.failure().message.find("in a function") != std::string::npos);
    QVERIFY(!document.apply(edit::Paste{"func.func @copied(%x: tensor<f32>) { return }"}, 0));
    QVERIFY(document.apply(edit::SetClustered{{negation}, true}, 0));
    user.settle();
    QVERIFY(inputOf(user).find("tf.TPUReplicatedOutput") != std::string::npos);
  }

  void randomEditsUndoToTheOriginal() {
    const std::array<QKeyCombination, 8> edits = {Qt::Key_Delete,       Qt::CTRL | Qt::Key_Delete,
                                                  Qt::CTRL | Qt::Key_G, Qt::CTRL | Qt::SHIFT | Qt::Key_G,
                                                  Qt::CTRL | Qt::Key_H, Qt::CTRL | Qt::Key_X,
                                                  Qt::CTRL | Qt::Key_V, Qt::Key_Right};
    const std::array examples = {"training_step", "tiled_matmul", "host_logging"};
    for (int seed = 0; seed < std::max(6, qEnvironmentVariableIntValue("BRIDGESCOPE_SEEDS")); ++seed) {
      QRandomGenerator random(seed);
      User user;
      user.open(examples[seed % examples.size()]);
      const std::string original = inputOf(user);
      for (int count = 0; count < 14 && user.scene().rects.size() > 1; ++count) {
        const graph::BoxId box = random.bounded(1, static_cast<int>(user.scene().rects.size()));
        QTest::mouseClick(&user.view(), Qt::LeftButton, {}, user.pointOf(box));
        user.press(edits[random.bounded(static_cast<int>(edits.size()))]);
      }
      while (user.window.document().undoStack().canUndo())
        user.press(Qt::CTRL | Qt::Key_Z);
      QCOMPARE(inputOf(user), original);
    }
  }

  void editsOutliveAKilledProcess_data() {
    QTest::addColumn<bool>("saves");
    QTest::newRow("editing") << false;
    QTest::newRow("saving") << true;
  }

  void editsOutliveAKilledProcess() {
    const QFETCH(bool, saves);
    const QTemporaryDir folder;
    const QString path = folder.filePath("graph.mlir");
    QVERIFY(QFile::copy(EXAMPLES "/training_step.mlir", path));
    QProcess victim;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("BRIDGESCOPE_VICTIM_DATA", qEnvironmentVariable("XDG_DATA_HOME"));
    environment.insert("BRIDGESCOPE_VICTIM_FILE", path);
    environment.insert("BRIDGESCOPE_VICTIM_SAVES", QString::number(static_cast<int>(saves)));
    victim.setProcessEnvironment(environment);
    victim.start(QCoreApplication::applicationFilePath(), {"editAndDie"});
    QVERIFY(victim.waitForFinished());
    QCOMPARE(victim.exitStatus(), QProcess::CrashExit);

    User user;
    user.open(path);
    QCOMPARE(user.countOps("op:^MatMul$"), 2U);
    // The edit is in the file, or else in the recovered copy.
    const auto orphans = app::Recovery::orphans();
    if (!orphans.empty())
      user.window.recover(orphans.front());
    user.settle();
    QCOMPARE(user.countOps("op:^Square$"), 0U);
    QCOMPARE(user.countOps("op:^MatMul$"), 2U);
    QVERIFY(saves || !user.window.document().undoStack().isClean());
  }

  void editAndDie() {
    if (!qEnvironmentVariableIsSet("BRIDGESCOPE_VICTIM_DATA"))
      QSKIP("This is the other process of editsOutliveAKilledProcess.");
    qputenv("XDG_DATA_HOME", qgetenv("BRIDGESCOPE_VICTIM_DATA"));
    User user;
    user.open(qEnvironmentVariable("BRIDGESCOPE_VICTIM_FILE"));
    user.clickBox("Square");
    user.press(Qt::CTRL | Qt::Key_Delete);
    std::jthread killer([] {
      QThread::msleep(30);
      static_cast<void>(std::raise(SIGKILL));
    });
    while (qEnvironmentVariableIntValue("BRIDGESCOPE_VICTIM_SAVES") != 0)
      QTest::keyClick(&user.view(), Qt::Key_S, Qt::ControlModifier);
  }
};

QTEST_MAIN(EditorTest)
#include "EditorTest.moc"
