#pragma once

#include <QObject>
#include <QThreadPool>
#include <atomic>
#include <memory>

namespace bs::views {

/// Runs work off the GUI thread. A newer job makes the result of an older one irrelevant.
class LatestJob {
public:
  using IsCancelled = std::function<bool()>;

  LatestJob() { m_pool.setMaxThreadCount(1); }
  ~LatestJob() {
    cancel();
    m_pool.waitForDone();
  }

  /// `work` takes an IsCancelled. `done` gets its result on the GUI thread.
  template <typename Work, typename Done>
  void start(const Work &work, const Done &done) {
    const uint64_t number = ++m_latest;
    setBusy(true);
    m_pool.start([this, number, work, done] {
      const IsCancelled isCancelled = [this, number] { return m_latest != number; };
      if (isCancelled())
        return;
      QMetaObject::invokeMethod(&m_receiver, [this, isCancelled, done, result = work(isCancelled)] {
        if (isCancelled())
          return;
        setBusy(false);
        done(result);
      });
    });
  }

  void cancel() {
    ++m_latest;
    setBusy(false);
  }
  /// Whether any job of any view is still to report.
  static bool isAnyBusy() { return busyJobs > 0; }
  bool isBusy() const { return m_isBusy; }

private:
  void setBusy(bool isBusy) {
    busyJobs += static_cast<int>(isBusy) - static_cast<int>(std::exchange(m_isBusy, isBusy));
  }

  static inline int busyJobs = 0;
  std::atomic<uint64_t> m_latest = 0;
  bool m_isBusy = false;
  QObject m_receiver;
  QThreadPool m_pool;
};

} // namespace bs::views
