// Each of the debugger's questions, answered with keys and clicks.

#include "tests/window/User.h"
#include "views/panels/CellGrid.h"
#include "views/panels/IrView.h"

#include <QLabel>

using namespace bs;
using test::User;

#define VERIFY_ROW(panel, pattern)                                                                           \
  QVERIFY2(!user.rowsOf(panel).filter(QRegularExpression(pattern)).isEmpty(),                                \
           qPrintable(user.rowsOf(panel).join('\n')))

class DebuggerTest : public QObject {
  Q_OBJECT

private slots:
  void initTestCase() { test::useTemporaryHome(); }

  void inspectsASplitAndExports_data() {
    QTest::addColumn<QString>("file");
    QTest::newRow("example") << "tiled_matmul";
    if (const QString model = SHARED "/models/small/tiled_matmul_2x2.pb"; QFileInfo::exists(model))
      QTest::newRow("model") << model;
  }

  void inspectsASplitAndExports() {
    const QFETCH(QString, file);
    User user;
    user.open(file);
    user.stepTo("tf-tpu-rewrite");
    QCOMPARE(user.boxes("Split").size(), 6U);
    user.clickBox("Split");
    VERIFY_ROW("inspector", "num_split\t2");

    const QTemporaryDir folder;
    user.pressAndChoose(Qt::CTRL | Qt::Key_E, folder.filePath("step.mlir"));
    user.pressAndChoose(Qt::CTRL | Qt::SHIFT | Qt::Key_E, folder.filePath("step.svg"));
    for (const auto &[name, text] : {std::pair("step.mlir", "\"tf.Split\""), {"step.svg", ">Split<"}}) {
      QFile written(folder.filePath(name));
      QVERIFY(written.open(QIODevice::ReadOnly));
      QCOMPARE(written.readAll().count(text), 6);
    }
  }

  void whatDidThisPassDo() {
    User user;
    user.open("tiled_matmul");
    user.press(Qt::Key_Right);
    QVERIFY(user.run().step(user.window.navigator().step()).changed);
    user.stepTo("tf-tpu-rewrite");
    QVERIFY(user.window.findChild<QLabel *>("description")->text().contains("splits and concats"));
    for (const graph::BoxId box : user.boxes("Concat"))
      QCOMPARE(user.scene().picture.boxes[box].change, trace::Change::Added);
    user.press(Qt::Key_F8);
    QVERIFY(!user.window.navigator().picked().empty());
    user.press(Qt::Key_F6);
    QVERIFY(std::ranges::count(user.scene().picture.boxes, trace::Change::Removed, &graph::Box::change) > 0);
  }

  void whereDidMyOpGo() {
    User user;
    user.open("training_step");
    user.search("op:^Square$");
    user.press(Qt::CTRL | Qt::Key_3);
    VERIFY_ROW("history", "SquaredDifference");
    user.press(Qt::CTRL | Qt::Key_End);
    const auto followed = user.window.navigator().selection();
    const auto fused = inspect::search(*user.window.navigator().graph(), "op:SquaredDifference");
    QCOMPARE(followed, *fused);
  }

  void whyIsItHere() {
    User user;
    user.open("host_logging");
    user.stepTo("tf-extract-outside-compilation");
    user.search("op:AsString");
    user.press(Qt::CTRL | Qt::Key_4);
    VERIFY_ROW("reasons", "mark-ops-for-outside-compilation.*string");
  }

  void stopWhen() {
    User user;
    user.open("tiled_matmul");
    user.stepTo("tf-tpu-cluster-formation");
    user.press(Qt::Key_F9);
    user.press(Qt::CTRL | Qt::Key_Home);
    user.press(Qt::CTRL | Qt::Key_9);
    auto *query = user.find<QLineEdit>("watches");
    QTest::keyClicks(query, "op:^Split$");
    QTest::keyClick(query, Qt::Key_Return);
    user.press(Qt::Key_F5);
    QCOMPARE(user.stepName(), "tf-tpu-cluster-formation");
    user.press(Qt::Key_F5);
    QCOMPARE(user.stepName(), "tf-tpu-rewrite");
  }

  void howIsThisTensorSplit() {
    User user;
    user.open("tiled_matmul");
    user.stepTo("tf-tpu-rewrite");
    user.press(Qt::CTRL | Qt::Key_5);
    user.clickBox("Concat");
    auto *tiles = user.find<views::CellGrid>("sharding");
    QCOMPARE(tiles->cells().size(), 4U);
    QVERIFY(tiles->cells()[3].lines.contains("[64:128, 32:64]"));
    QTest::mouseClick(tiles, Qt::LeftButton, {}, tiles->rectOf(tiles->cells()[3]).center().toPoint());
    user.settle();
    for (const graph::BoxId id : user.boxes("TPUExecute"))
      QCOMPARE(user.scene().picture.boxes[id].isFaded, user.scene().picture.boxes[id].core != 3);
  }

  void whatRunsWhere() {
    User user;
    user.open("tiled_matmul");
    user.stepTo("tf-tpu-rewrite");
    user.press(Qt::CTRL | Qt::Key_6);
    QCOMPARE(user.rowsOf("cores").size(), 4);
    user.clickRow("cores", "TPU:2");
    QCOMPARE(user.selectedTitle(), "TPUExecute");
    QCOMPARE(
        user.scene().picture.boxes[user.scene().picture.boxShowing(user.window.navigator().picked()[0])].core,
        2);
  }

  void whatCrossesTheBoundary() {
    User user;
    user.open("host_logging");
    user.press(Qt::CTRL | Qt::Key_7);
    for (const char *step : {"input", "tf-tpu-cluster-formation"}) {
      user.stepTo(step);
      VERIFY_ROW("boundary", R"(^\w+\tinput)");
      VERIFY_ROW("boundary", R"(^\w+\toutput.*f32\[8,10\])");
    }
    user.stepTo("tf-extract-outside-compilation");
    user.press(Qt::CTRL | Qt::Key_8);
    VERIFY_ROW("transfers", "host_compute_channel_0_args.*320");
  }

  void capturedVariablesGoByTheirNodes() {
    User user;
    user.window.document().openText("graph", R"(
      func.func @main(%a: tensor<f32> {tf._user_specified_name = "Batch"},
                      %b: tensor<f32> {tf._user_specified_name = "inputs_0"}) -> tensor<f32>
          attributes {tf.entry_function = {inputs = "batch,dense/bias/handle/inputs_0", outputs = "sum"}} {
        %0 = "tf.AddV2"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<f32>
        return %0 : tensor<f32>
      })");
    user.settle();
    for (const char *title : {"Batch", "dense/bias", "sum"})
      QCOMPARE(user.boxes(title).size(), 1);
  }

  void manyArgumentsAreSummedUp() {
    QByteArrayList arguments;
    QByteArrayList names;
    for (int layer = 0; layer < 40; ++layer) {
      arguments << "%a" + QByteArray::number(layer) + ": tensor<4xf32>";
      names << "model/layer" + QByteArray::number(layer) + "/kernel";
    }
    User user;
    user.window.document().openText("graph", "func.func @main(" + arguments.join(", ") +
                                                 ") attributes {tf.entry_function = {inputs = \"" +
                                                 names.join(',') + "\"}} { return }");
    user.settle();
    user.clickBox("Arguments");
    QCOMPARE(user.rowsOf("inspector").filter("f32[4]\t40").size(), 1);
    user.press(Qt::Key_Return);
    QCOMPARE(user.scene().labels[user.boxes("Part 1").at(0)].subtitle, "layer0 … layer19");
  }

  void showMeTheText() {
    User user;
    user.open("tiled_matmul");
    user.stepTo("tf-tpu-rewrite");
    user.press(Qt::CTRL | Qt::Key_2);
    user.clickBox("Split");
    auto *text = user.window.findChild<views::IrView *>("irAfter");
    QVERIFY(text->listing()->line(text->currentLine()).find("tf.Split") != std::string_view::npos);
    QCOMPARE(text->changeOf(text->currentLine()), trace::Change::Added);
    const int above = text->currentLine() - 1;
    QTest::mouseClick(text->viewport(), Qt::LeftButton, {}, text->lineRect(above).center());
    user.settle();
    QCOMPARE(user.window.navigator().picked().at(0), text->listing()->ops[above]);
  }

  void anOpenedGroupStaysWhereItWas() {
    User user;
    user.open("training_step");
    user.press(Qt::CTRL | Qt::Key_End);
    QVERIFY(!user.window.navigator().scenes().before);
    const auto topOfProgram = [&] {
      const QRectF &place = user.scene().rects[user.boxes("_TPUCompileMlir").at(0)];
      return user.view().toWidget({place.center().x(), place.top()}).toPoint();
    };
    user.clickBox("_TPUCompileMlir");
    QVERIFY(!user.rowsOf("inspector").filter("MatMul\t2").isEmpty());
    const QPoint before = topOfProgram();
    const size_t boxes = user.scene().rects.size();
    user.press(Qt::Key_Return);
    QVERIFY(user.scene().rects.size() != boxes);
    QCOMPARE(topOfProgram(), before);
  }

  void findsThings() {
    User user;
    user.open("training_step");
    user.search("Detected unsupported operations {{node update/sum}}");
    QCOMPARE(user.selectedTitle(), "CrossReplicaSum");
    QCOMPARE(user.countOps("op:MatMul type:16,4"), 1U);
  }

  void boxesNeverOverlap() {
    for (const char *example : {"tiled_matmul", "training_step", "host_logging"}) {
      User user;
      user.open(example);
      for (size_t last = 1;
           std::exchange(last, user.window.navigator().step()) != user.window.navigator().step();
           user.press(Qt::Key_Right)) {
        QVERIFY(!user.hasOverlaps());
      }
    }
  }
};

QTEST_MAIN(DebuggerTest)
#include "DebuggerTest.moc"
