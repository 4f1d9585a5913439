// Fills of integers in a range. The type of the output never changes the stream.

#ifndef SAMESEED_RANGES_HPP
#define SAMESEED_RANGES_HPP

#include "handle.hpp"
#include "views.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace sameseed::detail {

/// Fills `out` through a function of the C library that writes `Native` integers.
template <class Native, class T, class Fill>
void fill_as(Fill fill, sameseed_rng *rng, T lo, T hi, Span<T> out) {
  const auto call = [&](Native *values, std::size_t len) {
    expect_ok(fill(rng, static_cast<Native>(lo), static_cast<Native>(hi), values, len));
  };
  if constexpr (sizeof(Native) == sizeof(T)) {
    call(reinterpret_cast<Native *>(out.data()), out.size());
  } else {
    constexpr std::size_t piece = 1024;
    Native values[piece];
    // The rule for fills, in sameseed.h. A short fill does not pay to clear the whole piece.
    std::fill_n(values, (std::min)(piece, out.size()), Native{});
    // The library has to see a bad range or a null even when there is nothing to copy.
    call(nullptr, out.data() == nullptr ? out.size() : 0);
    for (std::size_t done = 0; done < out.size(); done += piece) {
      const std::size_t len = (std::min)(piece, out.size() - done);
      call(values, len);
      for (std::size_t i = 0; i < len; ++i) {
        out.data()[done + i] = static_cast<T>(values[i]);
      }
    }
  }
}

template <class T> void fill_between(sameseed_rng *rng, T lo, T hi, Span<T> out) {
  static_assert(is_integer<T>, "sameseed needs an array of integers here");
  if constexpr (sizeof(T) <= 4) {
    if (Integer(lo).fits<std::int32_t>() && Integer(hi).fits<std::int32_t>()) {
      return fill_as<std::int32_t>(sameseed_fill_between_i32, rng, lo, hi, out);
    }
  }
  if constexpr (std::is_signed_v<T>) {
    fill_as<std::int64_t>(sameseed_fill_between, rng, lo, hi, out);
  } else {
    fill_as<std::uint64_t>(sameseed_fill_between_u64, rng, lo, hi, out);
  }
}

} // namespace sameseed::detail

#endif
