// A running checksum of a game's state.

#ifndef SAMESEED_CHECKSUM_HPP
#define SAMESEED_CHECKSUM_HPP

#include "handle.hpp"
#include "views.hpp"

#include <cstdint>
#include <initializer_list>
#include <type_traits>

namespace sameseed {
namespace detail {

template <class T> std::uint64_t add_number(std::uint64_t running, T value) {
  if constexpr (std::is_same_v<T, double> || std::is_same_v<T, bool>) {
    return result_of<std::uint64_t>(sameseed_checksum, running, static_cast<double>(value));
  } else if constexpr (std::is_same_v<T, float>) {
    return result_of<std::uint64_t>(sameseed_checksum_list_f32, running, &value, std::size_t{1});
  } else {
    static_assert(is_integer<T>, "sameseed needs a float, double, bool or integer here: not a "
                                 "character, enum or long double");
    if constexpr (std::is_signed_v<T>) {
      return result_of<std::uint64_t>(sameseed_checksum_i64, running, std::int64_t{value});
    } else {
      return result_of<std::uint64_t>(sameseed_checksum_u64, running, std::uint64_t{value});
    }
  }
}

template <class Items> std::uint64_t add_list(std::uint64_t running, const Items &items) {
  expect_ordered<const Items>();
  const auto at_once = [&](auto function, const auto &array) {
    const auto len = static_cast<std::size_t>(count_of(array));
    return result_of<std::uint64_t>(function, running, data_of(array), len);
  };
  if constexpr (is_array_of<const Items, const double>) {
    return at_once(sameseed_checksum_list_f64, items);
  } else if constexpr (is_array_of<const Items, const float>) {
    return at_once(sameseed_checksum_list_f32, items);
  } else if constexpr (is_array_of<const Items, const std::int64_t>) {
    return at_once(sameseed_checksum_list_i64, items);
  } else if constexpr (is_array_of<const Items, const std::int32_t>) {
    return at_once(sameseed_checksum_list_i32, items);
  } else if constexpr (is_array_of<const Items, const std::uint8_t>) {
    return at_once(sameseed_checksum_list_u8, items);
  } else {
    // The library has to see a bad `running` even when there is no item.
    std::uint64_t sum = at_once(sameseed_checksum_list_f64, Array<const double>{nullptr, 0});
    for (auto &&item : standard(items)) {
      sum = add_number<Item<const Items>>(sum, item);
    }
    return sum;
  }
}

} // namespace detail

/// Adds a value to a running checksum, which starts at 0. The result is below 2^53. `value` is a
/// number, a bool, text, or an ordered collection of numbers, which counts as its items in turn.
///
/// Numbers count by value, so 3, 3.0 and 3.0f are alike, as are 0 and -0, and all NaNs.
template <class T> [[nodiscard]] std::uint64_t checksum(Integer running, const T &value) {
  const auto before = running.as<std::uint64_t>("running");
  if constexpr (std::is_convertible_v<const T &, Text>) {
    const Text text(value);
    return detail::result_of<std::uint64_t>(sameseed_checksum_text, before, text.data(),
                                            text.size());
  } else if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
    return detail::add_number(before, value);
  } else {
    return detail::add_list(before, value);
  }
}

/// The same for numbers of one type in braces.
template <class T>
[[nodiscard]] std::uint64_t checksum(Integer running, std::initializer_list<T> value) {
  return checksum(running, detail::Array<const T>{value.begin(), value.size()});
}

} // namespace sameseed

#endif
