// Opens, steps, edits, cancels and closes at random, mostly without waiting for the work in the background.
// BRIDGESCOPE_SOAK_SECONDS makes it go on for that long.

#include "core/layout/Workers.h"
#include "tests/window/User.h"

#include <QtWidgets>
#include <malloc.h>

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#include <sanitizer/allocator_interface.h>
#define HAS_SANITIZER
#endif
#endif

using namespace bs;
using test::User;

class SoakTest : public QObject {
  Q_OBJECT

  /// Without the layouts that are remembered, which have a bound of their own.
  static size_t bytesInUse() {
    layout::configureWorkers({});

#ifdef HAS_SANITIZER
    return __sanitizer_get_current_allocated_bytes();
#else
    return mallinfo2().uordblks + mallinfo2().hblkhd;
#endif
  }

  static QStringList files() {
    QStringList found;
    for (const char *folder : {EXAMPLES, SHARED "/models/small", SHARED "/samples/faulty"})
      for (const QFileInfo &file : QDir(folder).entryInfoList({"*.mlir", "*.pb"}))
        found << file.filePath();
    // This one is no graph.
    return found << SCRIPTS "/dev";
  }

  static void act(User &user, QRandomGenerator &random, const QString &file) {
    const QList<QKeyCombination> keys = {Qt::Key_Right,
                                         Qt::Key_Right,
                                         Qt::Key_Left,
                                         Qt::CTRL | Qt::Key_End,
                                         Qt::CTRL | Qt::Key_Home,
                                         Qt::Key_F5,
                                         Qt::Key_F6,
                                         Qt::Key_F7,
                                         Qt::Key_F8,
                                         Qt::Key_F9,
                                         Qt::SHIFT | Qt::Key_F9,
                                         Qt::CTRL | Qt::Key_B,
                                         Qt::Key_Return,
                                         Qt::Key_Period,
                                         Qt::CTRL | Qt::Key_Down,
                                         Qt::CTRL | Qt::Key_Up,
                                         Qt::CTRL | Qt::Key_I,
                                         Qt::Key_Escape,
                                         Qt::Key_Delete,
                                         Qt::CTRL | Qt::Key_Delete,
                                         Qt::CTRL | Qt::Key_G,
                                         Qt::CTRL | Qt::Key_H,
                                         Qt::CTRL | Qt::Key_X,
                                         Qt::CTRL | Qt::Key_V,
                                         Qt::CTRL | Qt::Key_Z,
                                         Qt::CTRL | Qt::SHIFT | Qt::Key_Z};
    const int choice = random.bounded(40);
    const QKeyCombination key = choice < 4 ? Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + random.bounded(9))
                                           : keys[random.bounded(keys.size())];
    if (choice == 4)
      user.window.document().open(file);
    else if (choice == 5)
      QTest::mouseClick(user.window.findChild<QPushButton *>("cancel"), Qt::LeftButton);
    else if (choice < 9 && choice > 5)
      user.settle();
    else if (choice > 30 && user.view().scene() && user.scene().rects.size() > 1)
      QTest::mouseClick(&user.view(), Qt::LeftButton, {},
                        user.pointOf(random.bounded(1, static_cast<int>(user.scene().rects.size()))));
    else
      QTest::keyClick(&user.view(), key.key(), key.keyboardModifiers());
    QTest::qWait(random.bounded(3));
    qDeleteAll(user.window.findChildren<QMessageBox *>());
  }

private slots:
  void initTestCase() {
    test::useTemporaryHome();
    QPixmapCache::setCacheLimit(0);
  }

  void leavesNothingBehind() {
    constexpr int fewestRounds = 16;
    constexpr size_t slack = size_t{1} << 20U;
    const QStringList paths = files();
    const QDeadlineTimer end(std::chrono::seconds(qEnvironmentVariableIntValue("BRIDGESCOPE_SOAK_SECONDS")));
    std::vector<size_t> inUse;
    for (int round = 0; round < fewestRounds || !end.hasExpired(); ++round) {
      QRandomGenerator random(round);
      {
        User user;
        user.window.document().open(paths[random.bounded(paths.size())]);
        for (int left = random.bounded(120); left > 0; --left)
          act(user, random, paths[random.bounded(paths.size())]);
      }
      const QWidgetList windows = QApplication::topLevelWidgets();
      // Pasting while a file is being read opens another window.
      for (const QPointer<QWidget> &each : QList<QPointer<QWidget>>(windows.begin(), windows.end()))
        delete qobject_cast<app::MainWindow *>(each);
      QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
      QVERIFY(!views::LatestJob::isAnyBusy());
      inUse.push_back(bytesInUse());
    }
    // The first rounds fill Qt's caches of fonts and styles.
    const size_t warm = inUse[inUse.size() / 2];
    qInfo("%zu rounds; in use: %zu bytes halfway, %zu at the end", inUse.size(), warm, inUse.back());
    QVERIFY(inUse.back() <= warm + slack);
  }
};

QTEST_MAIN(SoakTest)
#include "SoakTest.moc"
