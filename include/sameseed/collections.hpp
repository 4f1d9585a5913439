// What the headers need to know about the caller's collections.

#ifndef SAMESEED_COLLECTIONS_HPP
#define SAMESEED_COLLECTIONS_HPP

#include "integer.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <type_traits>
#include <utility>
#include <vector>

namespace sameseed::detail {

template <class T> struct Array {
  T *first;
  std::size_t len;

  T *data() const { return first; }
  std::size_t size() const { return len; }
  T *begin() const { return first; }
  T *end() const { return first + len; }
};

/// Whether it is shaped like Unreal's TArray, whose own iterators serve only a `for` loop.
template <class Items, class = void> inline constexpr bool is_unreal_array = false;
template <class Items>
inline constexpr bool is_unreal_array<
    Items,
    std::void_t<decltype(std::declval<Items &>().GetData() + std::declval<Items &>().Num())>> =
    true;

/// The collection in a form that std::begin, std::size and std::data take.
template <class Items> decltype(auto) standard(Items &items) {
  if constexpr (is_unreal_array<Items>) {
    using T = std::remove_pointer_t<decltype(items.GetData())>;
    return Array<T>{items.GetData(), static_cast<std::size_t>(items.Num())};
  } else {
    return (items);
  }
}

template <class Items> using Standard = decltype(detail::standard(std::declval<Items &>()));

template <class Items> using Iterator = decltype(std::begin(std::declval<Standard<Items> &>()));

// iterator_traits says void for the iterators of some views, such as an iota of 64-bit integers.
#ifdef __cpp_lib_ranges
template <class Items> using Item = std::iter_value_t<Iterator<Items>>;
template <class It> using Distance = std::iter_difference_t<It>;
#else
template <class Items> using Item = typename std::iterator_traits<Iterator<Items>>::value_type;
template <class It> using Distance = typename std::iterator_traits<It>::difference_type;
#endif

/// The items of a contiguous collection, const if they are.
template <class Items>
using Element = std::remove_pointer_t<decltype(std::data(std::declval<Standard<Items> &>()))>;

template <class Items> Element<Items> *data_of(Items &items) {
  return std::data(detail::standard(items));
}

template <class Items> std::uint64_t count_of(Items &items) {
  return static_cast<std::uint64_t>(std::size(detail::standard(items)));
}

template <class Items, class T, class = void> inline constexpr bool is_array_of = false;
template <class Items, class T>
inline constexpr bool is_array_of<Items, T, std::void_t<Element<Items>>> =
    std::is_same_v<Element<Items>, T>;

template <class It, class = void> inline constexpr bool is_random_access = false;
template <class It>
inline constexpr bool is_random_access<It, std::void_t<decltype(std::declval<It>()[0])>> = true;

template <class Items, class = void> inline constexpr bool is_hashed = false;
template <class Items>
inline constexpr bool is_hashed<Items, std::void_t<typename Items::hasher>> = true;

template <class Items> constexpr void expect_ordered() {
  static_assert(!is_hashed<Items>,
                "sameseed cannot use unordered collections, because their order differs between "
                "standard libraries: sort the items into a vector");
  static_assert(
      !is_character<std::remove_cv_t<std::remove_extent_t<Items>>>,
      "sameseed cannot use string literals or arrays of characters, because the zero at the end "
      "would count as an item: use a std::string_view, std::string or std::array");
}

template <class It> It advanced(It first, std::uint64_t steps) {
  const auto distance = static_cast<Distance<It>>(steps);
  if constexpr (is_random_access<It>) {
    return first + distance;
  } else {
    return std::next(first, distance);
  }
}

/// Brings item `order[i]` to place `i`, by swaps alone, one cycle at a time.
template <class It> void permute(It first, std::vector<std::uint64_t> order) {
  for (std::size_t start = 0; start < order.size(); ++start) {
    for (std::size_t place = start; order[place] != place;) {
      const auto from = static_cast<std::size_t>(std::exchange(order[place], place));
      if (from == start) {
        break;
      }
      std::iter_swap(advanced(first, place), advanced(first, from));
      place = from;
    }
  }
}

template <class Items> std::uint64_t count_in_order(Items &items) {
  expect_ordered<Items>();
  return count_of(items);
}

template <class Items> Item<Items> item_at(Items &items, std::uint64_t index) {
  auto &&range = detail::standard(items);
  return *advanced(std::begin(range), index);
}

template <class Items> void reorder(Items &items, std::vector<std::uint64_t> order) {
  static_assert(is_random_access<Iterator<Items>>,
                "sameseed can only shuffle a collection with random access, such as a std::vector");
  auto &&range = detail::standard(items);
  permute(std::begin(range), std::move(order));
}

/// Copies of the items at these indices.
template <class Items>
std::vector<Item<const Items>> gather(const Items &items,
                                      const std::vector<std::uint64_t> &indices) {
  using Copies = std::vector<Item<const Items>>;
  const auto &range = detail::standard(items);
  if constexpr (is_random_access<Iterator<const Items>>) {
    Copies chosen;
    chosen.reserve(indices.size());
    for (const std::uint64_t index : indices) {
      chosen.push_back(*advanced(std::begin(range), index));
    }
    return chosen;
  } else {
    return gather(Copies(std::begin(range), std::end(range)), indices);
  }
}

} // namespace sameseed::detail

#endif
