// What Rng and RngValue have in common, and is not a plain call of the library.

#ifndef SAMESEED_GENERATOR_HPP
#define SAMESEED_GENERATOR_HPP

#include "handle.hpp"
#include "views.hpp"

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <numeric>
#include <type_traits>
#include <vector>

namespace sameseed::detail {

/// `Self` is the finished class. `Base` has its state, and names its functions in the library.
template <class Self, class Base> class Generator : public Base {
public:
  using Base::handle;

  /// Makes the derived generator that these integers and texts name. It takes no numbers from this
  /// generator, and earlier draws do not change the result.
  template <class... More> [[nodiscard]] Self derive(Key key, const More &...more) const {
    return try_derive(key, more...).value();
  }

  template <class... More> Result<Self> try_derive(Key key, const More &...more) const {
    if constexpr (sizeof...(More) == 0) {
      const auto &text = key.text();
      return text ? Factory::make<Self>(Base::c_derive_text, handle(), text->data(), text->size())
                  : Factory::make<Self>(Base::c_derive, handle(), key.bits());
    } else if constexpr (std::is_trivially_copyable_v<Self>) {
      const Result<Self> child = try_derive(key);
      return child ? child->try_derive(more...) : child;
    } else {
      const std::initializer_list<sameseed_derive_key> path{step(key), step(more)...};
      return Factory::make<Self>(sameseed_derive_path, handle(), path.begin(), path.size());
    }
  }

  // UniformRandomBitGenerator. The brackets keep out the min and max macros of <windows.h>.

  using result_type = std::uint32_t;
  static constexpr result_type(min)() { return 0; }
  static constexpr result_type(max)() { return UINT32_MAX; }
  result_type operator()() { return this->u32(); }

  // Floats and integers

  /// A 32-bit float that is at least 0 and below 1. It is a multiple of 2^-24.
  float f32() { return static_cast<float>(this->u32() >> 8) * 0x1p-24F; }

  /// A 64-bit float that is at least 0 and below 1. It is a multiple of 2^-53.
  double f64() { return static_cast<double>(this->u64() >> 11) * 0x1p-53; }

  /// An integer from 0 to `n` - 1, of the type of `n`.
  template <class T> T below(T n) {
    return static_cast<T>(between(std::uint64_t{0}, top_below(n)));
  }

  /// An integer from `lo` to `hi`, both included. A signed `lo` with an unsigned `hi` gives an
  /// int64_t, and the reverse gives the type of `hi`.
  template <class Lo, class Hi> Between<Lo, Hi> between(Lo lo, Hi hi) {
    using T = Between<Lo, Hi>;
    using Wide = std::conditional_t<std::is_signed_v<T>, std::int64_t, std::uint64_t>;
    const auto low = Integer(lo).as<Wide>("lo");
    const auto high = Integer(hi).as<Wide>("hi");
    const auto base = static_cast<std::uint64_t>(low);
    std::uint64_t offset = 0;
    if (low <= high && ready_up_to(static_cast<std::uint64_t>(high) - base, offset)) {
      return static_cast<T>(base + offset);
    }
    return static_cast<T>(call_between(low, high));
  }

  // Choosing and ordering

  /// One of `items`: a reference to it, or a copy if `items` is a temporary.
  template <class Items> decltype(auto) pick(Items &&items) {
    if constexpr (std::is_lvalue_reference_v<Items>) {
      return *choose(items);
    } else {
      return Item<Items>(*choose(items));
    }
  }
  template <class T> T pick(std::initializer_list<T> items) { return *choose(items); }

  /// Puts `items` in a random order, which depends on their number alone.
  template <class Items> void shuffle(Items &&items) {
    expect_ordered<std::remove_reference_t<Items>>();
    using T = Item<Items>;
    if constexpr (is_array_of<Items, T> && std::is_trivially_copyable_v<T> &&
                  std::is_move_assignable_v<T>) {
      const Span<T> array(items);
      expect_ok(Base::c_shuffle(handle(), array.data(), array.size(), sizeof(T)));
    } else {
      auto &&range = detail::standard(items);
      shuffle(std::begin(range), std::end(range));
    }
  }

  template <class It> void shuffle(It first, It last) {
    static_assert(
        is_random_access<It>,
        "sameseed can only shuffle a collection with random access, such as a std::vector");
    std::vector<std::uint64_t> order(Integer(last - first).as<std::size_t>("last - first"));
    std::iota(order.begin(), order.end(), std::uint64_t{0});
    expect_ok(Base::c_shuffle(handle(), order.data(), order.size(), sizeof order[0]));
    detail::permute(first, std::move(order));
  }

protected:
  using Base::Base;

  /// The largest integer below `n`. Where there is none, the library is asked, and refuses.
  std::uint64_t top_below(Integer n) {
    if (n.negative() || n.bits() == 0) {
      result_of<std::int64_t>(Base::c_below_i64, handle(), static_cast<std::int64_t>(n.bits()));
    }
    return n.bits() - 1;
  }

private:
  static sameseed_derive_key step(const Key &key) {
    if (const auto &text = key.text()) {
      return {text->data(), text->size(), 0, 1};
    }
    return {nullptr, 0, key.bits(), 0};
  }

  /// Draws a number from 0 to `top` by Lemire's method, if the range fits a word, one is ready and
  /// it is accepted. Otherwise it draws nothing, and the library starts from the same word.
  bool ready_up_to(std::uint64_t top, std::uint64_t &value) {
    if (top >= UINT32_MAX || !this->has_word()) {
      return false;
    }
    const auto n = static_cast<std::uint32_t>(top + 1);
    const std::uint64_t product = std::uint64_t{this->next_word()} * n;
    const auto low = static_cast<std::uint32_t>(product);
    // The surplus, 2^32 mod n, is less than n, so the division is seldom needed.
    if (low < n && low < (0 - n) % n) {
      return false;
    }
    this->pass_word();
    value = product >> 32;
    return true;
  }

  std::int64_t call_between(std::int64_t lo, std::int64_t hi) {
    return result_of<std::int64_t>(Base::c_between, handle(), lo, hi);
  }

  std::uint64_t call_between(std::uint64_t lo, std::uint64_t hi) {
    return result_of<std::uint64_t>(Base::c_between_u64, handle(), lo, hi);
  }

  template <class Items> auto choose(Items &items) {
    expect_ordered<Items>();
    const auto index = result_of<std::uint64_t>(Base::c_pick, handle(), detail::count_of(items));
    auto &&range = detail::standard(items);
    return detail::advanced(std::begin(range), index);
  }
};

} // namespace sameseed::detail

#endif
