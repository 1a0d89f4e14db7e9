// Times the window on a file, and prints a column of a table. It is not a test: it asserts nothing.

#include "app/Allocator.h"
#include "tests/window/User.h"

#include <QtWidgets>
#include <iostream>

using namespace bs;

namespace {

using Times = std::vector<double>;

bool isIdle() {
  return !views::LatestJob::isAnyBusy();
}

double millisecondsFor(const std::function<void()> &action, const std::function<bool()> &isDone = isIdle) {
  QElapsedTimer clock;
  clock.start();
  for (action(); !isDone();)
    QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
  return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

void print(const char *what, Times times) {
  std::ranges::sort(times);
  std::cout << "| " << what << " | ";
  if (times.size() > 1)
    std::cout << qRound(times[times.size() / 2]) << " / ";
  std::cout << qRound(times.empty() ? 0 : times.back()) << " |\n";
}

class Benchmark {
public:
  Benchmark() {
    m_ticker.callOnTimeout([this] { m_stall = std::max(m_stall, m_sinceTick.restart()); });
    m_sinceTick.start();
    m_ticker.start(1);
  }

  bool run(const QString &file) {
    print("First picture", {millisecondsFor([&] { m_user.window.document().open(file); },
                                            [&] { return m_navigator.graph() != nullptr || isIdle(); })});
    if (m_navigator.graph() == nullptr)
      return false;
    m_user.settle();
    print("Step, after a look of half a second", stepThrough(500));
    print("Step, with the key held", stepThrough(0));
    print("Open a group", openGroups());
    print("Pan or zoom", moveCamera());
    print("Search",
          {millisecondsFor([&] { m_user.window.findChild<QLineEdit *>("search")->setText("op:MatMul"); })});
    print("Edit and rerun",
          {millisecondsFor([&] { m_user.window.findChild<QAction *>("softPlacement")->trigger(); })});
    print("Undo and rerun", {millisecondsFor([&] { m_user.window.document().undoStack().undo(); })});
    print("Longest stall", {static_cast<double>(m_stall)});
    return true;
  }

private:
  Times stepThrough(int pause) {
    Times times;
    for (size_t last = 1; std::exchange(last, m_navigator.step()) != m_navigator.step();) {
      QTest::qWait(pause);
      times.push_back(millisecondsFor([&] { QTest::keyClick(&m_user.view(), Qt::Key_Right); }));
    }
    times.pop_back();
    m_user.press(Qt::CTRL | Qt::Key_Home);
    return times;
  }

  Times openGroups() {
    Times times;
    while (times.size() < 12) {
      const auto &boxes = m_user.scene().picture.boxes;
      const auto closed =
          std::ranges::find_if(boxes, [](const graph::Box &box) { return box.isGroup() && !box.isOpen; });
      if (closed == boxes.end())
        break;
      const auto open = [key = closed->key](graph::ViewState &view) { view.isOpen[key] = true; };
      times.push_back(millisecondsFor([&] { m_navigator.changeView(open); }));
    }
    return times;
  }

  Times moveCamera() {
    Times times;
    const std::vector<QRectF> places = m_user.scene().rects;
    for (int frame = 1; frame <= 40; ++frame) {
      m_user.view().setCamera(places[(places.size() - 1) * frame / 40].center(), frame / 25.0);
      times.push_back(millisecondsFor([&] { m_user.view().repaint(); }));
      QCoreApplication::processEvents();
    }
    return times;
  }

  test::User m_user;
  views::Navigator &m_navigator = m_user.window.navigator();
  QTimer m_ticker;
  QElapsedTimer m_sinceTick;
  qint64 m_stall = 0;
};

} // namespace

int main(int argc, char **argv) {
  app::tuneAllocator();
  const QApplication application(argc, argv);
  test::useTemporaryHome();
  return Benchmark().run(QApplication::arguments().value(1)) ? 0 : 1;
}
