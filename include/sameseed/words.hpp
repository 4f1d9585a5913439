// The state of each kind of generator, and the draws that read it without a call.

#ifndef SAMESEED_WORDS_HPP
#define SAMESEED_WORDS_HPP

#include "handle.hpp"

#include <cstdint>

namespace sameseed::detail {

/// Of an Rng: a handle, whose cursor has words ready.
class Words {
public:
  /// The handle, for calls to the C library. This object goes on owning it.
  sameseed_rng *handle() { return handle_.get(); }
  const sameseed_rng *handle() const { return handle_.get(); }

  /// 32 random bits.
  std::uint32_t u32() {
    sameseed_cursor &ready = cursor();
    return ready.next < SAMESEED_CURSOR_WORDS ? ready.words[ready.next++] : sameseed_u32(handle());
  }

  /// 64 random bits.
  std::uint64_t u64() {
    sameseed_cursor &ready = cursor();
    const std::uint32_t next = ready.next;
    if (next >= SAMESEED_CURSOR_WORDS - 1) {
      return sameseed_u64(handle());
    }
    ready.next = next + 2;
    return std::uint64_t{ready.words[next]} << 32 | ready.words[next + 1];
  }

protected:
  using Owner = Handle<sameseed_rng, sameseed_clone, sameseed_free, sameseed_size>;

  explicit Words(Owner owner) noexcept : handle_(std::move(owner)) {}

  // What Generator is made of.
  bool has_word() { return cursor().next < SAMESEED_CURSOR_WORDS; }
  std::uint32_t next_word() { return cursor().words[cursor().next]; }
  void pass_word() { ++cursor().next; }
  static constexpr auto c_between = sameseed_between;
  static constexpr auto c_between_u64 = sameseed_between_u64;
  static constexpr auto c_below_i64 = sameseed_below_i64;
  static constexpr auto c_derive = sameseed_derive;
  static constexpr auto c_derive_text = sameseed_derive_text;
  static constexpr auto c_pick = sameseed_pick;
  static constexpr auto c_shuffle = sameseed_shuffle;

private:
  sameseed_cursor &cursor() { return *reinterpret_cast<sameseed_cursor *>(handle()); }

  Owner handle_;
};

/// Of an RngValue: the engine itself, which is stepped here.
class ValueWords {
public:
  /// The value, for calls to the C library.
  sameseed_rng_value *handle() { return &value_; }
  const sameseed_rng_value *handle() const { return &value_; }

  /// 32 random bits.
  std::uint32_t u32() {
    if (!has_word()) {
      refuse_zeros();
    }
    const std::uint32_t word = next_word();
    pass_word();
    return word;
  }

  /// 64 random bits.
  std::uint64_t u64() {
    const std::uint64_t high = u32();
    return high << 32 | u32();
  }

protected:
  // What Generator is made of.
  bool has_word() const { return value_.kind != 0; }
  std::uint32_t next_word() const {
    return value_.a + value_.b + static_cast<std::uint32_t>(value_.count);
  }
  void pass_word() {
    const std::uint32_t word = next_word();
    value_.a = value_.b ^ value_.b >> 9;
    value_.b = value_.c * 9;
    value_.c = (value_.c << 21 | value_.c >> 11) + word;
    ++value_.count;
  }
  static constexpr auto c_between = sameseed_rng_value_between;
  static constexpr auto c_between_u64 = sameseed_rng_value_between_u64;
  static constexpr auto c_below_i64 = sameseed_rng_value_below_i64;
  static constexpr auto c_derive = sameseed_rng_value_derive;
  static constexpr auto c_derive_text = sameseed_rng_value_derive_text;
  static constexpr auto c_pick = sameseed_rng_value_pick;
  static constexpr auto c_shuffle = sameseed_rng_value_shuffle;

private:
  /// The library has the message. It is not shown this value, which can then stay in registers.
  [[noreturn]] static void refuse_zeros() {
    sameseed_rng_value zeros{};
    std::uint32_t word = 0;
    const sameseed_status status = sameseed_rng_value_u32(&zeros, &word);
    fail(status, sameseed_last_error());
  }

  sameseed_rng_value value_{};
};

} // namespace sameseed::detail

#endif
