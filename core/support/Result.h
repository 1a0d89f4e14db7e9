#pragma once

#include <string>
#include <variant>

namespace bs {

/// What went wrong, in a sentence for the user.
struct Failure {
  std::string message;
};

/// A value or a failure, for the headers that know nothing of LLVM.
template <typename T = std::monostate>
class [[nodiscard]] Result {
public:
  Result(T value = {}) : state(std::move(value)) {}
  Result(Failure failure) : state(std::move(failure)) {}

  explicit operator bool() const { return state.index() == 0; }
  T &operator*() { return *std::get_if<T>(&state); }
  const T &operator*() const { return *std::get_if<T>(&state); }
  T *operator->() { return &**this; }
  const T *operator->() const { return &**this; }
  const Failure &failure() const { return *std::get_if<Failure>(&state); }

private:
  std::variant<T, Failure> state;
};

} // namespace bs
