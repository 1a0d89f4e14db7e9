#include "core/layout/Workers.h"

#include <array>
#include <csignal>
#include <filesystem>
#include <memory>
#include <mutex>
#include <unordered_map>
#include <vector>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace bs::layout {
namespace {

using Clock = std::chrono::steady_clock;

class Worker {
public:
  explicit Worker(std::string program) {
    std::array<int, 2> ends = {-1, -1};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
      return;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    const std::array<char *, 2> arguments = {program.data(), nullptr};
    if (posix_spawn(&process, program.c_str(), &actions, nullptr, arguments.data(), environ) != 0)
      process = 0;
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    socket = ends[0];
  }

  Worker(const Worker &) = delete;
  Worker &operator=(const Worker &) = delete;

  ~Worker() {
    close(socket);
    if (process > 0) {
      kill(process, SIGKILL);
      waitpid(process, nullptr, 0);
    }
  }

  std::optional<std::string> ask(std::string_view line, Clock::time_point deadline) const {
    while (!line.empty()) {
      const ssize_t sent = isReady(POLLOUT, deadline)
                               ? send(socket, line.data(), line.size(), MSG_NOSIGNAL | MSG_DONTWAIT)
                               : -1;
      if (sent <= 0)
        return std::nullopt;
      line.remove_prefix(sent);
    }
    std::string answer;
    while (!answer.ends_with('\n')) {
      std::array<char, 16384> buffer{};
      const ssize_t received = isReady(POLLIN, deadline) ? recv(socket, buffer.data(), buffer.size(), 0) : -1;
      if (received <= 0)
        return std::nullopt;
      answer.append(buffer.data(), received);
    }
    return answer;
  }

private:
  bool isReady(short event, Clock::time_point deadline) const {
    pollfd request{socket, event, 0};
    int ready = 0;
    do {
      const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()).count();
      ready = left > 0 ? poll(&request, 1, static_cast<int>(left)) : 0;
    } while (ready < 0 && errno == EINTR);
    return ready > 0;
  }

  pid_t process = 0;
  int socket = -1;
};

struct Pool {
  std::mutex mutex;
  WorkerSettings settings;
  std::vector<std::unique_ptr<Worker>> idle;
  /// Equal layers, replicas and unchanged groups ask the same question.
  std::unordered_map<std::string, std::optional<std::string>> answers;
  size_t rememberedBytes = 0;
};

Pool &pool() {
  static Pool instance;
  return instance;
}

std::string programBesideThisOne() {
  std::error_code ignored;
  return std::filesystem::read_symlink("/proc/self/exe", ignored).replace_filename("bridgescope-layout");
}

} // namespace

void configureWorkers(WorkerSettings settings) {
  const std::scoped_lock lock(pool().mutex);
  pool().settings = std::move(settings);
  pool().idle.clear();
  pool().answers.clear();
}

std::optional<std::string> askWorker(const std::string &dot) {
  constexpr size_t mostRememberedBytes = size_t{32} << 20U;
  Pool &shared = pool();
  std::unique_lock lock(shared.mutex);
  if (const auto known = shared.answers.find(dot); known != shared.answers.end())
    return known->second;
  const WorkerSettings settings = shared.settings;
  std::unique_ptr<Worker> worker;
  if (!shared.idle.empty()) {
    worker = std::move(shared.idle.back());
    shared.idle.pop_back();
  }
  lock.unlock();

  if (!worker)
    worker = std::make_unique<Worker>(settings.program.empty() ? programBesideThisOne() : settings.program);
  const Clock::time_point deadline = Clock::now() + settings.patience;
  std::optional<std::string> answer = worker->ask(dot + '\n', deadline);

  lock.lock();
  if (answer)
    shared.idle.push_back(std::move(worker));
  shared.rememberedBytes += dot.size();
  if (shared.rememberedBytes > mostRememberedBytes) {
    shared.answers.clear();
    shared.rememberedBytes = 0;
  }
  // A worker that died is worth another try; a graph that took too long is not.
  if (answer || Clock::now() >= deadline)
    shared.answers[dot] = answer;
  return answer;
}

} // namespace bs::layout
