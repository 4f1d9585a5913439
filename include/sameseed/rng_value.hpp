// The generator that is a plain value. Its bases hold the plain words (words.hpp), the generated
// calls (value_draws.hpp) and what it shares with Rng (generator.hpp).

#ifndef SAMESEED_RNG_VALUE_HPP
#define SAMESEED_RNG_VALUE_HPP

#include "generated/value_draws.hpp"
#include "rng.hpp"

#include <cstring>

namespace sameseed {

/// An sfc32 generator as plain bytes, for game state that is copied, rewound or checksummed. Its
/// stream, fingerprint and token are those of the equal Rng, and equal values have equal bytes.
/// For bulk draws or another engine, use an Rng.
class RngValue : public detail::Generator<RngValue, detail::ValueDraws> {
public:
  /// Makes a value that is all zeros. Drawing from it is an error.
  RngValue() = default;

  /// Starts from an integer, or from text as a player types it.
  explicit RngValue(Key seed) : RngValue(try_new(seed).value()) {}

  static Result<RngValue> try_new(Key seed) { return converted(Rng::try_new(seed)); }

  /// The value that equals a generator, whose engine must be sfc32.
  explicit RngValue(const Rng &rng) : RngValue(try_new(rng).value()) {}

  static Result<RngValue> try_new(const Rng &rng) {
    return detail::Factory::make<RngValue>(sameseed_rng_value_from_rng, rng.handle());
  }

  /// Continues from the saved bytes or the token of an sfc32 generator, of either type.
  static RngValue restore(Bytes saved) { return try_restore(saved).value(); }

  static Result<RngValue> try_restore(Bytes saved) { return converted(Rng::try_restore(saved)); }

  friend bool operator==(const RngValue &a, const RngValue &b) {
    return std::memcmp(a.handle(), b.handle(), sizeof(sameseed_rng_value)) == 0;
  }
  friend bool operator!=(const RngValue &a, const RngValue &b) { return !(a == b); }

private:
  static Result<RngValue> converted(const Result<Rng> &rng) {
    return rng ? try_new(*rng) : Result<RngValue>(detail::Failure{rng.status(), rng.message()});
  }
};

inline Rng::Rng(const RngValue &value) : Rng(try_new(value).value()) {}

inline Result<Rng> Rng::try_new(const RngValue &value) {
  return detail::Factory::make<Rng>(sameseed_rng_value_to_rng, value.handle());
}

} // namespace sameseed

#endif
