// The shuffle bag.

#ifndef SAMESEED_BAG_HPP
#define SAMESEED_BAG_HPP

#include "rng.hpp"

namespace sameseed {

/// Deals each index its count of times in every round.
class Bag {
public:
  explicit Bag(const Integers &counts) : handle_(full(counts.as_unsigned("counts"))) {}
  Bag(std::initializer_list<Integer> counts) : Bag(Integers(counts)) {}

  /// The next index. After the last of a round, the bag is full again.
  std::size_t deal(Rng &rng) {
    return static_cast<std::size_t>(
        detail::result_of<std::uint64_t>(sameseed_bag_deal, handle(), rng.handle()));
  }

  /// deal() in bulk.
  void fill(Rng &rng, Span<std::uint64_t> out) {
    detail::expect_ok(sameseed_bag_fill(handle(), rng.handle(), out.data(), out.size()));
  }
  void fill(Rng &rng, std::uint64_t *out, Integer len) { fill(rng, {out, len}); }

  /// How many deals are left in this round.
  std::uint64_t remaining() const { return sameseed_bag_remaining(handle()); }

  /// The whole state as bytes.
  std::vector<std::uint8_t> serialize() const {
    return detail::list_of<std::uint8_t>(sameseed_bag_serialize, handle());
  }

  /// The whole state as one line of text that is safe in URLs and JSON.
  std::string token() const { return detail::text_of(sameseed_bag_token, handle()); }

  /// Continues from saved bytes or a token.
  static Bag restore(Bytes saved) { return try_restore(saved).value(); }

  static Result<Bag> try_restore(Bytes saved) {
    sameseed_bag *bag = nullptr;
    const sameseed_status status = sameseed_bag_restore(saved.data(), saved.size(), &bag);
    return status == SAMESEED_OK ? Result<Bag>(Bag(Owner(bag))) : detail::last_failure<Bag>(status);
  }

  [[nodiscard]] Bag clone() const { return *this; }

  friend bool operator==(const Bag &a, const Bag &b) {
    return sameseed_bag_equal(a.handle(), b.handle()) != 0;
  }
  friend bool operator!=(const Bag &a, const Bag &b) { return !(a == b); }

  /// The handle, for calls to the C library. This object goes on owning it.
  sameseed_bag *handle() { return handle_.get(); }
  const sameseed_bag *handle() const { return handle_.get(); }

private:
  using Owner = detail::Handle<sameseed_bag, sameseed_bag_clone, sameseed_bag_free>;

  explicit Bag(Owner owner) noexcept : handle_(std::move(owner)) {}

  static sameseed_bag *full(const std::vector<std::uint64_t> &counts) {
    return detail::result_of<sameseed_bag *>(sameseed_bag_new, counts.data(), counts.size());
  }

  Owner handle_;
};

} // namespace sameseed

#endif
