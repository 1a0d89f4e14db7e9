// Times the window on a file, and prints one row of a table. It is not a test: it asserts nothing.

#include "app/Allocator.h"
#include "tests/window/User.h"

#include <QApplication>
#include <iostream>

using namespace bs;

namespace {

double millisecondsFor(const std::function<void()> &action, const std::function<bool()> &isDone) {
  QElapsedTimer clock;
  clock.start();
  for (action(); !isDone();)
    QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
  return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

bool isIdle() {
  return !views::LatestJob::isAnyBusy();
}

} // namespace

int main(int argc, char **argv) {
  app::tuneAllocator();
  const QApplication application(argc, argv);
  test::useTemporaryHome();
  test::User user;
  views::Navigator &navigator = user.window.navigator();
  QElapsedTimer sinceTick;
  qint64 stall = 0;
  QTimer ticker;
  ticker.callOnTimeout([&] { stall = std::max(stall, sinceTick.restart()); });
  sinceTick.start();
  ticker.start(1);

  const double first =
      millisecondsFor([&] { user.window.document().open(QApplication::arguments().value(1)); },
                      [&] { return navigator.graph() != nullptr || isIdle(); });
  if (navigator.graph() == nullptr)
    return 1;
  user.settle();
  std::vector<double> steps;
  double frame = 0;
  for (size_t last = 1; std::exchange(last, navigator.step()) != navigator.step();) {
    steps.push_back(millisecondsFor([&] { QTest::keyClick(&user.view(), Qt::Key_Right); }, isIdle));
    user.view().repaint();
    frame = std::max(frame, millisecondsFor([&] { user.view().repaint(); }, [] { return true; }));
  }
  std::ranges::sort(steps);
  user.press(Qt::CTRL | Qt::Key_Home);
  const double search =
      millisecondsFor([&] { user.window.findChild<QLineEdit *>("search")->setText("op:MatMul"); }, isIdle);
  const qint64 stallBeforeEdit = stall;
  const double edit =
      millisecondsFor([&] { user.window.findChild<QAction *>("softPlacement")->trigger(); }, isIdle);
  std::cout << "| First picture | Step, median | Step, worst | Frame | Search | Stall | Edit and rerun | "
               "Stall in edit |\n";
  for (const double value : {first, steps[steps.size() / 2], steps.back(), frame, search,
                             static_cast<double>(stallBeforeEdit), edit, static_cast<double>(stall)})
    std::cout << "| " << qRound(value) << ' ';
  std::cout << "|\n";
}
