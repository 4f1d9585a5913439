// Arguments that borrow the caller's text and arrays for the length of one call.

#ifndef SAMESEED_VIEWS_HPP
#define SAMESEED_VIEWS_HPP

#include "collections.hpp"
#include "integer.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace sameseed {

namespace detail {

/// The start of an array of `T`, or of integers of the same size and sign.
template <class T> class Pointer {
public:
  Pointer(T *address) : address_(address) {}

  template <class U, std::enable_if_t<is_like<U, T>, int> = 0>
  Pointer(U *address) : address_(reinterpret_cast<T *>(address)) {}

  T *get() const { return address_; }

private:
  T *address_;
};

} // namespace detail

/// Where a fill goes: an array, vector, span or TArray of `T`, or a pointer and a length. Integers
/// may be of any type that has the size and sign of `T`.
template <class T> class Span {
public:
  Span(detail::Pointer<T> data, Integer len)
      : data_(data.get()), size_(len.as<std::size_t>("len")) {}

  template <class Items, std::enable_if_t<detail::is_like<detail::Element<Items>, T>, int> = 0>
  Span(Items &&items) : Span(detail::data_of(items), detail::count_of(items)) {}

  T *data() const { return data_; }
  std::size_t size() const { return size_; }

private:
  T *data_;
  std::size_t size_;
};

/// UTF-8 text: a C string, std::string or std::string_view, or from C++20 their u8 forms.
class Text {
public:
  Text(const char *text) : view_(not_null(text)) {}
  Text(std::string_view text) : view_(text) {}
  Text(const std::string &text) : view_(text) {}
#ifdef __cpp_lib_char8_t
  Text(const char8_t *text) : Text(reinterpret_cast<const char *>(text)) {}
  Text(std::u8string_view text) : view_(reinterpret_cast<const char *>(text.data()), text.size()) {}
  Text(const std::u8string &text) : Text(std::u8string_view(text)) {}
#endif

  const char *data() const { return view_.data(); }
  std::size_t size() const { return view_.size(); }

private:
  static const char *not_null(const char *text) {
    if (text == nullptr) {
      detail::refuse("text is null");
    }
    return text;
  }

  std::string_view view_;
};

/// A seed, or the key of a derived generator: an integer or text.
class Key {
public:
  template <class T, detail::IfNumber<T> = 0> Key(T integer) : bits_(Integer(integer).bits()) {}

  template <class T, std::enable_if_t<std::is_convertible_v<const T &, Text>, int> = 0>
  Key(const T &text) : text_(text) {}

  const std::optional<Text> &text() const { return text_; }
  std::uint64_t bits() const { return bits_; }

private:
  std::optional<Text> text_;
  std::uint64_t bits_ = 0;
};

/// Text, a container of uint8_t, char or std::byte, or a pointer and a length in braces.
class Bytes {
public:
  Bytes(const void *data, Integer len) : view_(static_cast<const std::uint8_t *>(data), len) {}

  template <class T, std::enable_if_t<std::is_convertible_v<const T &, Text>, int> = 0>
  Bytes(const T &text) : Bytes(Text(text).data(), Text(text).size()) {}

  template <class T, std::enable_if_t<!std::is_convertible_v<const T &, Text> &&
                                          sizeof(detail::Element<const T>) == 1,
                                      bool> = true>
  Bytes(const T &bytes) : Bytes(detail::data_of(bytes), detail::count_of(bytes)) {}

  const std::uint8_t *data() const { return view_.data(); }
  std::size_t size() const { return view_.size(); }

private:
  Span<const std::uint8_t> view_;
};

/// Numbers for the library to read: a list in braces, an ordered collection, or a pointer and a
/// length in braces. They are copied only if they are not already an array of doubles.
class Reals {
public:
  Reals(const double *data, Integer len) : view_(data, len) {}
  Reals(std::initializer_list<double> list) : view_(list.begin(), list.size()) {}

  template <class Items, detail::IfNumber<detail::Item<const Items>> = 0>
  Reals(const Items &items) : view_(nullptr, 0) {
    detail::expect_ordered<const Items>();
    if constexpr (detail::is_array_of<const Items, const double>) {
      view_ = items;
    } else {
      for (const auto &item : detail::standard(items)) {
        copy_.push_back(static_cast<double>(item));
      }
      view_ = {copy_.data(), copy_.size()};
    }
  }

  Reals(const Reals &) = delete;
  Reals &operator=(const Reals &) = delete;

  const double *data() const { return view_.data(); }
  std::size_t size() const { return view_.size(); }

private:
  std::vector<double> copy_;
  Span<const double> view_;
};

/// A list in braces, or an ordered collection, of integers of any type.
class Integers {
public:
  Integers(std::initializer_list<Integer> list) : values_(list) {}

  template <class Items, detail::IfNumber<detail::Item<const Items>> = 0>
  Integers(const Items &items) {
    detail::expect_ordered<const Items>();
    const auto &range = detail::standard(items);
    values_.assign(std::begin(range), std::end(range));
  }

  std::size_t size() const { return values_.size(); }

  /// Why the first value that is not a `T` is not, if there is one.
  template <class T> std::optional<detail::Failure> misfit(const char *name) const {
    const auto found = std::find_if_not(values_.begin(), values_.end(),
                                        [](Integer value) { return value.fits<T>(); });
    if (found == values_.end()) {
      return std::nullopt;
    }
    const std::string place = name + ('[' + std::to_string(found - values_.begin()) + ']');
    return found->template misfit<T>(place.c_str());
  }

  /// The values, or an error that names the first that is not a `T`.
  template <class T> std::vector<T> as(const char *name) const {
    std::vector<T> checked;
    checked.reserve(values_.size());
    for (const Integer value : values_) {
      if (!value.fits<T>()) {
        (void)value.as<T>((name + ('[' + std::to_string(checked.size()) + ']')).c_str());
      }
      checked.push_back(static_cast<T>(value.bits()));
    }
    return checked;
  }

  /// The two's complements.
  std::vector<std::uint64_t> bits() const {
    std::vector<std::uint64_t> all;
    all.reserve(values_.size());
    for (const Integer value : values_) {
      all.push_back(value.bits());
    }
    return all;
  }

private:
  std::vector<Integer> values_;
};

} // namespace sameseed

#endif
