// A layout worker that dies or hangs costs one group its good layout, and nothing else.

#include "core/layout/Workers.h"
#include "tests/window/User.h"

using namespace bs;
using test::User;

class LayoutWorkerTest : public QObject {
  Q_OBJECT

private slots:
  void initTestCase() { test::useTemporaryHome(); }
  void cleanup() { layout::configureWorkers({}); }

  void drawsWhateverTheWorkerDoes_data() {
    QTest::addColumn<QString>("fault");
    QTest::newRow("killed") << "read -r graph; kill -9 $$";
    QTest::newRow("stuck") << "exec sleep 600";
    QTest::newRow("nonsense") << "read -r graph; echo nan; exit";
  }

  void drawsWhateverTheWorkerDoes() {
    const QFETCH(QString, fault);
    const QTemporaryDir folder;
    QFile script(folder.filePath("worker"));
    QVERIFY(script.open(QIODevice::WriteOnly));
    // Only the first worker is faulty.
    script.write(QString("#!/bin/sh\ncd '%1'\nif mkdir failed; then %2; fi\ntouch recovered\nexec "
                         "'%3/bridgescope-layout'\n")
                     .arg(folder.path(), fault, QCoreApplication::applicationDirPath())
                     .toUtf8());
    script.close();
    script.setPermissions(QFile::ReadOwner | QFile::ExeOwner);
    layout::configureWorkers({script.fileName().toStdString(), std::chrono::milliseconds(500)});

    User user;
    user.open("training_step");
    QVERIFY(QFileInfo::exists(folder.filePath("failed")));
    QVERIFY(!user.boxes("MatMul").empty());
    QVERIFY(!user.hasOverlaps());
    user.stepTo("tf-tpu-rewrite");
    QVERIFY(QFileInfo::exists(folder.filePath("recovered")));
    QVERIFY(!user.hasOverlaps());
  }
};

QTEST_MAIN(LayoutWorkerTest)
#include "LayoutWorkerTest.moc"
