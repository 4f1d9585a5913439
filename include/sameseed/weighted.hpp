// Weights prepared for many draws.

#ifndef SAMESEED_WEIGHTED_HPP
#define SAMESEED_WEIGHTED_HPP

#include "rng.hpp"

namespace sameseed {

/// A table that draws an index in constant time. Threads may share one.
class Weighted {
public:
  explicit Weighted(const Reals &weights)
      : handle_(detail::result_of<sameseed_weighted_table *>(sameseed_weighted_table_new,
                                                             weights.data(), weights.size())) {}
  Weighted(std::initializer_list<double> weights) : Weighted(Reals(weights)) {}

  /// An index, with odds in proportion to its weight.
  std::size_t sample(Rng &rng) const {
    return static_cast<std::size_t>(
        detail::result_of<std::uint64_t>(sameseed_weighted_table_sample, handle(), rng.handle()));
  }

  /// sample() in bulk.
  void fill(Rng &rng, Span<std::uint64_t> out) const {
    detail::expect_ok(sameseed_weighted_table_fill(handle(), rng.handle(), out.data(), out.size()));
  }
  void fill(Rng &rng, std::uint64_t *out, Integer len) const { fill(rng, {out, len}); }

  /// The handle, for calls to the C library. This object goes on owning it.
  const sameseed_weighted_table *handle() const { return handle_.get(); }

private:
  detail::Handle<sameseed_weighted_table, sameseed_weighted_table_clone,
                 sameseed_weighted_table_free>
      handle_;
};

} // namespace sameseed

#endif
