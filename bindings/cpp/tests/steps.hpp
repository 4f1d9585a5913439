// What the steps of the C++ replay are made of: their objects, arguments and results.

#ifndef STEPS_HPP
#define STEPS_HPP

#include "golden.h"

#include <sameseed.hpp>

using namespace sameseed;
using namespace sameseed::compat;

/// The current object of a class, and the one that it replaced.
template <class T> inline std::optional<T> the;
template <class T> inline std::optional<T> previous;

/// It keeps a copy, and so tries the copying of every class.
template <class T> void keep(const T &made) {
  static_assert(std::is_nothrow_move_constructible_v<T> && std::is_nothrow_move_assignable_v<T>);
  std::swap(previous<T>, the<T>);
  the<T> = made;
  if (*the<T> != made) {
    golden_fail("a copy differs from its original", "");
  }
}

template <class T> T read_number() {
  if constexpr (std::is_floating_point_v<T>) {
    return static_cast<T>(read_double());
  } else {
    return static_cast<T>(read_uint64());
  }
}

inline std::string_view read_view() {
  const golden_text text = read_text();
  return {text.data, text.len};
}

template <class T> std::vector<T> read_list() {
  std::vector<T> items;
  golden_skip(&golden_args, "[");
  while (!golden_skip(&golden_args, "]")) {
    items.push_back(read_number<T>());
  }
  return items;
}

inline std::vector<std::pair<std::string_view, double>> read_entries() {
  std::vector<std::pair<std::string_view, double>> entries;
  golden_skip(&golden_args, "[");
  while (!golden_skip(&golden_args, "]")) {
    const std::string_view name = read_view();
    entries.emplace_back(name, read_double());
  }
  return entries;
}

inline Names read_names() {
  if (!golden_skip(&golden_args, "[")) {
    return read_view();
  }
  std::vector<std::string_view> names;
  while (!golden_skip(&golden_args, "]")) {
    names.push_back(read_view());
  }
  return names;
}

template <class Choice, class Named> Choice read_choice(Named named) {
  const std::string_view name = read_view();
  return static_cast<Choice>(detail::result_of<std::uint64_t>(named, name.data(), name.size()));
}

/// An array of the length that the step asks for.
template <class T> Span<T> read_room() {
  const std::size_t len = read_size();
  return {static_cast<T *>(golden_room(len, sizeof(T))), len};
}

/// Compares a result with the step's. The dispatch adds a form for each record.
template <class T> void give(const T &value) {
  if constexpr (std::is_integral_v<T>) {
    give_bits(static_cast<std::uint64_t>(value));
  } else if constexpr (std::is_floating_point_v<T>) {
    give_bits(golden_bits(value));
  } else if constexpr (std::is_same_v<T, std::string>) {
    give_text(value.data(), value.size());
  } else if constexpr (std::is_same_v<T, Die>) {
    give(std::array<std::int64_t, 3>{value.sides, value.face, value.counted});
  } else if constexpr (std::is_same_v<T, Roll>) {
    give(value.total);
    give(value.dice);
  } else if constexpr (std::is_same_v<T, std::vector<bool>>) {
    std::for_each(value.begin(), value.end(), [](bool item) { give(item); });
  } else {
    std::for_each_n(value.data(), value.size(), [](const auto &item) { give(item); });
  }
}

#endif
