// How failures reach the caller: as exceptions, as an abort, or as a Result.

#ifndef SAMESEED_ERROR_HPP
#define SAMESEED_ERROR_HPP

#include "../sameseed.h"

#include <cstdio>
#include <cstdlib>
#include <new>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

namespace sameseed {
namespace detail {

/// A std::bad_alloc that has a message.
class OutOfMemory : public std::bad_alloc {
public:
  explicit OutOfMemory(const char *message) : message_(message) {}
  const char *what() const noexcept override { return message_.what(); }

private:
  // Unlike a string, it is copied without throwing.
  std::runtime_error message_;
};

template <class Exception> [[noreturn]] void fail_with(const char *message) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
  throw Exception(message);
#else
  std::fprintf(stderr, "sameseed: %s\n", message);
  std::abort();
#endif
}

[[noreturn]] inline void refuse(const std::string &message) {
  fail_with<std::invalid_argument>(message.c_str());
}

[[noreturn]] inline void fail(sameseed_status status, const char *message) {
  if (status == SAMESEED_OS_ERROR || status == SAMESEED_INTERNAL_ERROR) {
    fail_with<std::runtime_error>(message);
  }
  if (status == SAMESEED_OUT_OF_MEMORY) {
    fail_with<OutOfMemory>(message);
  }
  fail_with<std::invalid_argument>(message);
}

inline void expect_ok(sameseed_status status) {
  if (status != SAMESEED_OK) {
    fail(status, sameseed_last_error());
  }
}

struct Failure {
  sameseed_status status;
  std::string message;
};

} // namespace detail

/// What a try_ form returns: a value, or the reason for a failure. If you ask a failure for its
/// value, you get the error that the form without try_ would raise.
template <class T> class [[nodiscard]] Result {
public:
  explicit Result(T value) : value_(std::move(value)) {}
  explicit Result(detail::Failure failure) : failure_(std::move(failure)) {}

  explicit operator bool() const noexcept { return value_.has_value(); }

  /// SAMESEED_OK, or the code of the failure.
  sameseed_status status() const noexcept { return failure_.status; }

  /// The cause of the failure, for people to read. It is empty after a success.
  const std::string &message() const noexcept { return failure_.message; }

  T &value() & { return held(*this); }
  const T &value() const & { return held(*this); }
  T value() && { return std::move(held(*this)); }

  T &operator*() & { return held(*this); }
  const T &operator*() const & { return held(*this); }
  T operator*() && { return std::move(held(*this)); }

  T *operator->() { return &held(*this); }
  const T *operator->() const { return &held(*this); }

private:
  template <class Self> static auto &held(Self &self) {
    if (!self.value_) {
      detail::fail(self.status(), self.message().c_str());
    }
    return *self.value_;
  }

  std::optional<T> value_;
  detail::Failure failure_{SAMESEED_OK, {}};
};

namespace detail {

template <class T> Result<T> last_failure(sameseed_status status) {
  return Result<T>(Failure{status, sameseed_last_error()});
}

} // namespace detail
} // namespace sameseed

#endif
