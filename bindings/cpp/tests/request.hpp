// A `draw` or `digest` step of the golden file, and the comparison of its results.

#ifndef REQUEST_HPP
#define REQUEST_HPP

#include "golden.h"

#include <sameseed.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <type_traits>

/// Calls `visit` with the bits of each scalar in a result, and whether it is a float.
template <class T, class Visit> void for_each_scalar(const T &value, Visit &&visit) {
  if constexpr (std::is_integral_v<T>) {
    visit(static_cast<std::uint64_t>(value), false);
  } else if constexpr (std::is_floating_point_v<T>) {
    visit(golden_bits(value), true);
  } else if constexpr (std::is_same_v<T, sameseed::Point2>) {
    for_each_scalar(std::array{value.x, value.y}, visit);
  } else if constexpr (std::is_same_v<T, sameseed::Point3>) {
    for_each_scalar(std::array{value.x, value.y, value.z}, visit);
  } else {
    for (const auto &part : value) {
      for_each_scalar(part, visit);
    }
  }
}

/// Compares a result with the values from `next` on, and moves `next` past them.
template <class T> void compare(const T &result, golden_list values, std::size_t &next) {
  for_each_scalar(result, [&](std::uint64_t bits, bool is_real) {
    golden_expect_value(golden_at(values, next++), bits, is_real);
  });
}

struct Request {
  std::string_view name;
  golden_list args;
  golden_list values;
  /// How many results a digest has. Single draws have none.
  std::optional<std::size_t> count;

  template <class T>
  void replay(const std::function<T()> &single,
              const std::function<void(T *, std::size_t)> &bulk) const {
    if (!count) {
      for (std::size_t next = 0; next < values.count;) {
        compare(single(), values, next);
      }
      return;
    }
    const auto out = std::make_unique<T[]>(*count);
    bulk(out.get(), *count);
    std::uint32_t crc = 0;
    const auto add = [&](std::uint64_t bits, bool) { crc = golden_crc(crc, bits); };
    std::for_each(out.get(), out.get() + *count, [&](const T &one) { for_each_scalar(one, add); });
    golden_expect_value(golden_at(values, 0), crc, false);
  }
};

#endif
