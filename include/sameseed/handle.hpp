// Ownership of the C library's handles, and its ways of returning results.

#ifndef SAMESEED_HANDLE_HPP
#define SAMESEED_HANDLE_HPP

#include "error.hpp"

#include <array>
#include <cstddef>
#include <cstring>
#include <memory>
#include <string>
#include <type_traits>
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

/// The same for a try_ form, where the function writes a `Native`.
template <class T, class Native, class Function, class... Arguments>
Result<T> try_result_of(Function function, Arguments... arguments) {
  Native result{};
  const sameseed_status status = function(arguments..., &result);
  return status == SAMESEED_OK ? Result<T>(static_cast<T>(result)) : last_failure<T>(status);
}

/// Calls a function that gives a sameseed_list.
template <class T, class Function, class... Arguments>
std::vector<T> list_of(Function function, Arguments... arguments) {
  auto list = result_of<sameseed_list>(function, arguments...);
  const std::unique_ptr<sameseed_list, void (*)(sameseed_list *)> owner(&list, sameseed_list_free);
  const auto *items = static_cast<const T *>(list.items);
  return std::vector<T>(items, items + list.len);
}

/// Calls a function that ends with `out`, `capacity` and `needed`. Most results fit at once.
template <class T, class Container = std::vector<T>, class Function, class... Arguments>
Container buffer_of(Function function, Arguments... arguments) {
  std::array<T, 512 / sizeof(T)> few{};
  std::size_t needed = 0;
  const sameseed_status first = function(arguments..., few.data(), few.size(), &needed);
  if (first != SAMESEED_BUFFER_TOO_SMALL) {
    expect_ok(first);
    return Container(few.data(), few.data() + needed);
  }
  Container items(needed, T{});
  expect_ok(function(arguments..., items.data(), items.size(), &needed));
  return items;
}

template <class Function, class... Arguments>
std::string text_of(Function function, Arguments... arguments) {
  auto text = buffer_of<char, std::string>(function, arguments...);
  text.pop_back();
  return text;
}

/// Lends a temporary to the call in whose arguments it stands.
template <class T> const T *address_of(const T &temporary) { return &temporary; }

/// Makes a call that draws and then allocates, and puts `object` back as it was if that throws.
template <class T, class Call> auto or_unchanged(T &object, Call call) {
  struct Undo {
    T *changed;
    const T before;
    ~Undo() {
      if (changed != nullptr) {
        *changed = before;
      }
    }
  } undo{&object, object};
  auto result = call();
  undo.changed = nullptr;
  return result;
}

/// Makes a handle behave as a value.
template <class T, sameseed_status (*Clone)(const T *, T **), void (*Free)(T *),
          std::size_t (*Size)(const T *)>
class Handle {
public:
  using Pointer = T *;

  explicit Handle(T *owned) noexcept : owned_(owned) {}
  Handle(const Handle &other)
      : owned_(other.owned_ != nullptr ? result_of<T *>(Clone, other.owned_) : nullptr) {}
  Handle(Handle &&other) noexcept : owned_(std::exchange(other.owned_, nullptr)) {}
  ~Handle() { Free(owned_); }

  /// An object is plain data, so one of the same size takes no new memory.
  Handle &operator=(const Handle &other) {
    if (owned_ != nullptr && other.owned_ != nullptr && Size(owned_) == Size(other.owned_)) {
      std::memmove(owned_, other.owned_, Size(owned_));
    } else {
      *this = Handle(other);
    }
    return *this;
  }

  Handle &operator=(Handle &&other) noexcept {
    Free(std::exchange(owned_, std::exchange(other.owned_, nullptr)));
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

/// The friend of every class, since only the library's own handles may become objects.
struct Factory {
  /// Calls a function whose last parameter receives a new handle, or an RngValue.
  template <class T, class Function, class... Arguments>
  static Result<T> make(Function function, Arguments... arguments) {
    if constexpr (std::is_trivially_copyable_v<T>) {
      T made;
      const sameseed_status status = function(arguments..., made.handle());
      return status == SAMESEED_OK ? Result<T>(made) : last_failure<T>(status);
    } else {
      using Owner = typename T::Owner;
      typename Owner::Pointer made = nullptr;
      const sameseed_status status = function(arguments..., &made);
      return status == SAMESEED_OK ? Result<T>(T(Owner(made))) : last_failure<T>(status);
    }
  }
};

} // namespace sameseed::detail

#endif
