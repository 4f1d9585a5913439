// The generator. Its bases hold the plain words (words.hpp), the generated calls (draws.hpp) and
// what it shares with RngValue (generator.hpp).

#ifndef SAMESEED_RNG_HPP
#define SAMESEED_RNG_HPP

#include "generated/draws.hpp"
#include "generator.hpp"
#include "ranges.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace sameseed {

class RngValue;

inline constexpr const char *default_engine = "sfc32";

/// A random-number generator. The engine, the seed and the sequence of calls decide every result. A
/// copy continues the same stream on its own, and assigning one of the same engine allocates
/// nothing. Each fill gives the same values as one call for each item, and leaves the same state.
class Rng : public detail::Generator<Rng, detail::Draws> {
public:
  // Starting

  /// There is no hidden seed: pass one, or call from_os.
  Rng() = delete;

  /// Starts from an integer, or from text as a player types it.
  explicit Rng(Key seed, Text engine = default_engine) : Rng(try_new(seed, engine).value()) {}

  static Result<Rng> try_new(Key seed, Text engine = default_engine) {
    if (const auto &text = seed.text()) {
      return started(sameseed_from_text, engine, text->data(), text->size());
    }
    return started(sameseed_new, engine, seed.bits());
  }

  /// Starts from a hash of bytes.
  static Rng from_bytes(Bytes seed, Text engine = default_engine) {
    return try_from_bytes(seed, engine).value();
  }

  static Result<Rng> try_from_bytes(Bytes seed, Text engine = default_engine) {
    return started(sameseed_from_bytes, engine, seed.data(), seed.size());
  }

  /// A C string would end at the first zero byte. Pass a pointer and a length in braces.
  static Rng from_bytes(const char *seed, Text engine = default_engine) = delete;
  static Result<Rng> try_from_bytes(const char *seed, Text engine = default_engine) = delete;

  /// Starts from a seed that the operating system chooses. Read it with seed(). The chacha20 engine
  /// gets its whole key from the system instead, so it has no seed.
  static Rng from_os(Text engine = default_engine) { return try_from_os(engine).value(); }

  static Result<Rng> try_from_os(Text engine = default_engine) {
    return started(sameseed_from_os, engine);
  }

  /// Starts a generator from the exact numbers of its engine's state. There is no warm-up, so no
  /// outputs are skipped. A negative number counts as its two's complement.
  static Rng from_words(Text engine, const Integers &words) {
    return try_from_words(engine, words).value();
  }

  static Result<Rng> try_from_words(Text engine, const Integers &words) {
    return started(sameseed_from_words, engine, words.bits().data(), words.size());
  }

  /// The generator that equals a value. These two are defined in rng_value.hpp.
  inline explicit Rng(const RngValue &value);
  inline static Result<Rng> try_new(const RngValue &value);

  // Saving and copying

  /// Continues from saved bytes or a token.
  static Rng restore(Bytes saved) { return try_restore(saved).value(); }

  static Result<Rng> try_restore(Bytes saved) {
    return detail::Factory::make<Rng>(sameseed_restore, saved.data(), saved.size());
  }

  [[nodiscard]] Rng clone() const { return *this; }

  friend bool operator==(const Rng &a, const Rng &b) {
    return sameseed_equal(a.handle(), b.handle()) != 0;
  }
  friend bool operator!=(const Rng &a, const Rng &b) { return !(a == b); }

  // Looking

  /// The 64-bit seed that repeats this run. A generator from derive or from_words has none.
  std::optional<std::uint64_t> seed() const {
    std::uint64_t value = 0;
    return sameseed_seed(handle(), &value) != 0 ? std::optional(value) : std::nullopt;
  }

  /// The numbers of the engine's state, in the form that from_words takes.
  std::vector<std::uint64_t> words() const {
    return detail::buffer_of<std::uint64_t>(sameseed_words, handle());
  }

  // Integers and bytes

  /// below() in bulk, into integers of any type that holds `n` - 1.
  template <class Items> void fill_below(Integer n, Items &&out) {
    fill_below(n, detail::data_of(out), detail::count_of(out));
  }
  template <class T> void fill_below(Integer n, T *out, Integer len) {
    fill_between(0, Integer(top_below(n)).as<T>("n - 1"), out, len);
  }

  /// between() in bulk, into integers of any type that holds both bounds.
  template <class Items> void fill_between(Integer lo, Integer hi, Items &&out) {
    fill_between(lo, hi, detail::data_of(out), detail::count_of(out));
  }
  template <class T> void fill_between(Integer lo, Integer hi, T *out, Integer len) {
    const T low = lo.as<T>("lo");
    const T high = hi.as<T>("hi");
    detail::fill_between(handle(), low, high, Span<T>(out, len));
  }

  /// `n` random bytes. They are cut from 32-bit or 64-bit numbers, and any unused bytes of the last
  /// one are dropped.
  std::vector<std::uint8_t> bytes(Integer n) {
    std::vector<std::uint8_t> out(n.as<std::size_t>("n"));
    fill_bytes(out);
    return out;
  }

  template <class Items> void fill_bytes(Items &&out) {
    static_assert(sizeof(detail::Element<Items>) == 1,
                  "fill_bytes needs items of one byte, because larger items would depend on the "
                  "machine's byte order");
    fill_bytes(detail::data_of(out), detail::count_of(out));
  }
  void fill_bytes(void *out, Integer len) {
    const auto size = len.as<std::size_t>("len");
    detail::expect_ok(sameseed_fill_bytes(handle(), static_cast<std::uint8_t *>(out), size));
  }

  // Sampling

  /// Copies of `k` different items from `items`: the first `k` of a shuffle.
  template <class Items> auto sample(const Items &items, Integer k) {
    detail::expect_ordered<const Items>();
    return detail::or_unchanged(
        *this, [&] { return detail::gather(items, sample_indices(detail::count_of(items), k)); });
  }

  /// Copies of `k` different items from `items`, each picked by weight from those still left.
  template <class Items> auto sample(const Items &items, Integer k, const Reals &weights) {
    detail::expect_ordered<const Items>();
    expect_sample(detail::count_of(items), k, weights.size());
    return detail::or_unchanged(
        *this, [&] { return detail::gather(items, sample_weighted_indices(weights, k)); });
  }

  /// `k` different numbers below `n`. Time and memory depend on `k` alone.
  std::vector<std::uint64_t> sample_indices(Integer n, Integer k) {
    const auto count = n.as<std::uint64_t>("n");
    expect_sample(count, k, count);
    std::vector<std::uint64_t> out(k.as<std::size_t>("k"));
    detail::expect_ok(sameseed_sample(handle(), count, out.data(), out.size()));
    return out;
  }

  /// `k` different indices, each picked by weight from those still left.
  std::vector<std::uint64_t> sample_weighted_indices(const Reals &weights, Integer k) {
    expect_sample(weights.size(), k, weights.size());
    std::vector<std::uint64_t> out(k.as<std::size_t>("k"));
    detail::expect_ok(
        sameseed_sample_weighted(handle(), weights.data(), weights.size(), out.data(), out.size()));
    return out;
  }

private:
  friend detail::Factory;

  explicit Rng(Owner owner) noexcept : Generator(std::move(owner)) {}

  template <class Function, class... Arguments>
  static Result<Rng> started(Function function, Text engine, Arguments... arguments) {
    const std::string name(engine.data(), engine.size());
    if (name.find('\0') != std::string::npos) {
      return Result<Rng>(detail::Failure{SAMESEED_INVALID_ARGUMENT, "engine contains a zero byte"});
    }
    return detail::Factory::make<Rng>(function, name.c_str(), arguments...);
  }

  /// An absurd `k` has to be refused before memory is found for it.
  static void expect_sample(std::uint64_t n, Integer k, std::uint64_t weights_len) {
    detail::expect_ok(sameseed_check_sample(n, k.as<std::uint64_t>("k"), weights_len));
  }
};

} // namespace sameseed

#endif
