// What holds for every graph, checked on seeded random ones and on the shared models where they are present.

#include "core/findings/Findings.h"
#include "core/graph/StepGraph.h"
#include "core/io/Load.h"
#include "core/io/MlirWriter.h"
#include "core/ir/Sharding.h"
#include "core/passes/Pipeline.h"
#include "core/passes/Stage.h"
#include "core/trace/History.h"

#include <QtTest>

using namespace bs;

class PropertyTest : public QObject {
  Q_OBJECT

  static trace::Run open(const QString &path) {
    return io::open(passes::createWorkspace(), path.toStdString()).run;
  }
  static trace::Run runOn(const trace::Run &run) {
    return passes::runPipeline(run, passes::stageOf(run).remaining);
  }

  static void addFiles(const QString &folder, const QString &pattern) {
    for (QDirIterator files(folder, {pattern}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
      const QString path = files.next();
      QTest::newRow(qPrintable(files.fileName())) << path;
    }
  }

  void addGraphs() {
    QTest::addColumn<QString>("path");
    addFiles(m_folder.path(), "*.mlir");
    addFiles(SHARED "/models", "*.pb");
  }

  QTemporaryDir m_folder;

private slots:
  void initTestCase() {
    for (int seed = 0; seed < 40; ++seed) {
      QProcess generator;
      generator.setStandardOutputFile(m_folder.filePath(QString("seed%1.mlir").arg(seed)));
      generator.start("python3", {"-B", SCRIPTS "/random_graph.py", QString::number(seed)});
      QVERIFY(generator.waitForFinished() && generator.exitCode() == 0);
    }
  }

  void eachStepIsValidAndRepeatable_data() {
    QTest::addColumn<QString>("path");
    addFiles(m_folder.path(), "*.mlir");
  }
  void eachStepIsValidAndRepeatable() {
    const QFETCH(QString, path);
    const trace::Run run = runOn(open(path));
    const trace::Run again = runOn(open(path));
    QVERIFY(!run.failed());
    for (size_t step = 0; step < run.steps.size(); ++step) {
      if (!run.step(step).changed)
        continue;
      const std::string text = io::toMlirText(run, step, {});
      QCOMPARE(io::toMlirText(again, step, {}), text);
      QVERIFY2(!io::load(run.workspace, {"step", text}).run.steps.empty(), run.step(step).name.c_str());
    }
  }

  // A change that a pass hides from the recorder is in the live module, but not in the snapshot.
  void runningOnFromAnyStepGivesTheNext_data() { eachStepIsValidAndRepeatable_data(); }
  void runningOnFromAnyStepGivesTheNext() {
    const QFETCH(QString, path);
    const trace::Run input = open(path);
    const passes::Pipeline pipeline = passes::stageOf(input).remaining;
    const trace::Run run = passes::runPipeline(input, pipeline);
    for (size_t step = 1; step < run.steps.size(); ++step) {
      const trace::Run resumed = passes::runPipeline(run.upTo(step - 1), {pipeline[step - 1]});
      QCOMPARE(resumed.step(step).changed, run.step(step).changed);
      if (run.step(step).changed)
        QCOMPARE(io::toMlirText(resumed, step, {}), io::toMlirText(run, step, {}));
    }
  }

  void everyOpHasAnOriginAndAFate_data() { addGraphs(); }
  void everyOpHasAnOriginAndAFate() {
    const QFETCH(QString, path);
    const trace::History history(runOn(open(path)));
    const size_t last = history.run().lastStep();
    const auto atStart = graph::buildStepGraph(history.run(), 0);
    const auto atEnd = graph::buildStepGraph(history.run(), last);
    size_t traced = 0;
    for (const graph::Node &node : atEnd->nodes) {
      if (node.op == 0)
        continue;
      const bool hasOrigin = !history.follow(node.op, 0).empty();
      QVERIFY(hasOrigin ||
              history.changesIn(history.birthOf(node.op)).changeOf(node.op) == trace::Change::Added);
      // Only the bridge's own ops have no user's op behind them.
      QVERIFY(hasOrigin || history.birthOf(node.op) > 0);
      traced += hasOrigin ? 1 : 0;
    }
    QVERIFY(traced > 0);
    for (const graph::Node &node : atStart->nodes)
      QVERIFY(node.op == 0 || !history.follow(node.op, last).empty() || history.deathOf(node.op));
  }

  void soundGraphsHaveNoError_data() { addGraphs(); }
  void soundGraphsHaveNoError() {
    const QFETCH(QString, path);
    for (const findings::Finding &finding : findings::examine(runOn(open(path))).findings)
      QVERIFY2(finding.severity != trace::Severity::Error, finding.cause.inEnglish().c_str());
  }

  void aFixRemovesItsFinding_data() {
    QTest::addColumn<QString>("path");
    addFiles(EXAMPLES, "needs_fixing.mlir");
    addFiles(SHARED "/samples/faulty", "*.mlir");
  }
  void aFixRemovesItsFinding() {
    const QFETCH(QString, path);
    const trace::Run run = runOn(open(path));
    for (const findings::Finding &finding : findings::examine(run).findings) {
      if (!finding.edit)
        continue;
      const Result<trace::Run> fixed = edit::apply(run, finding.step, *finding.edit);
      QCOMPARE(fixed ? "" : fixed.failure().message, "");
      for (const findings::Finding &left : findings::examine(runOn(*fixed)).findings)
        QVERIFY2(left.op != finding.op || std::string_view(left.kind) != finding.kind,
                 left.cause.inEnglish().c_str());
    }
  }

  void tilesCoverATensorExactly() {
    QRandomGenerator random(1);
    for (int round = 0; round < 300; ++round) {
      Sharding sharding{.kind = Sharding::Kind::Tiled};
      std::vector<int64_t> shape;
      int64_t elements = 1;
      for (int rank = random.bounded(1, 4); rank > 0; --rank) {
        sharding.grid.push_back(random.bounded(1, 4));
        elements *= shape.emplace_back(random.bounded(1, 9));
      }
      sharding.devices.resize(sharding.tileCount());
      std::iota(sharding.devices.begin(), sharding.devices.end(), 0);
      std::ranges::shuffle(sharding.devices, random);
      const auto tiles = sharding.tilesOf(shape, std::ssize(sharding.devices));
      QVERIFY(tiles);
      for (int64_t element = 0; element < elements; ++element)
        QCOMPARE(std::ranges::count_if(*tiles,
                                       [&](const Tile &tile) {
                                         bool holds = true;
                                         for (int64_t axis = 0, rest = element; axis < std::ssize(shape);
                                              rest /= shape[axis++])
                                           holds &= tile.begin[axis] <= rest % shape[axis] &&
                                                    rest % shape[axis] < tile.end[axis];
                                         return holds;
                                       }),
                 1);
    }
  }
};

QTEST_GUILESS_MAIN(PropertyTest)
#include "PropertyTest.moc"
