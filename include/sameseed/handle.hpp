// Ownership of the C library's handles, and its ways of returning results.

#ifndef SAMESEED_HANDLE_HPP
#define SAMESEED_HANDLE_HPP

#include "error.hpp"

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace sameseed::detail {

/// Calls a function whose last parameter receives its result.
template <class T, class Function, class... Arguments>
T result_of(Function function, Arguments... arguments) {
  T result{};
  expect_ok(function(arguments..., &result));
  return result;
}

/// Calls a function that ends with `out`, `capacity` and `needed`.
template <class T, class Function, class... Arguments>
std::vector<T> list_of(Function function, Arguments... arguments) {
  std::size_t needed = 0;
  const sameseed_status asked = function(arguments..., nullptr, 0, &needed);
  if (asked != SAMESEED_BUFFER_TOO_SMALL) {
    expect_ok(asked);
    return {};
  }
  std::vector<T> items(needed);
  expect_ok(function(arguments..., items.data(), items.size(), &needed));
  return items;
}

template <class Function, class T> std::string text_of(Function function, const T *handle) {
  return list_of<char>(function, handle).data();
}

/// Makes a handle behave as a value.
template <class T, sameseed_status (*Clone)(const T *, T **), void (*Free)(T *)> class Handle {
public:
  explicit Handle(T *owned) noexcept : owned_(owned) {}
  Handle(const Handle &other)
      : owned_(other.owned_ != nullptr ? result_of<T *>(Clone, other.owned_) : nullptr) {}
  Handle(Handle &&other) noexcept : owned_(std::exchange(other.owned_, nullptr)) {}
  ~Handle() { Free(owned_); }

  Handle &operator=(Handle other) noexcept {
    std::swap(owned_, other.owned_);
    return *this;
  }

  T *get() const {
    if (owned_ == nullptr) {
      fail_with<std::logic_error>("this object is empty, because it was moved from");
    }
    return owned_;
  }

private:
  T *owned_;
};

} // namespace sameseed::detail

#endif
