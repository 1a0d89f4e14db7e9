#pragma once

#include <QEventLoop>
#include <future>

namespace bs::views {

/// Does work on another thread and returns its result. The window goes on painting meanwhile, and keeps
/// the user's keys and clicks for afterwards, since they may depend on the result.
template <typename Work>
auto awaitResultOf(const Work &work) {
  QEventLoop loop;
  auto result = std::async(std::launch::async, [&] {
    auto value = work();
    QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection);
    return value;
  });
  if (result.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready)
    loop.exec(QEventLoop::ExcludeUserInputEvents);
  return result.get();
}

} // namespace bs::views
