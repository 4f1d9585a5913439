// Replays the golden file through the C++ classes.

#include "rows.hpp"

#include <cfloat>
#include <numeric>

using sameseed::Bag;
using sameseed::Rng;

static Rng rng(0);

static std::uint64_t unsigned_at(golden_list args, std::size_t index) {
  return golden_integer(golden_at(args, index));
}

static std::int64_t signed_at(golden_list args, std::size_t index) {
  return static_cast<std::int64_t>(unsigned_at(args, index));
}

static std::string_view text_at(golden_list args, std::size_t index) {
  const golden_text text = golden_decode(golden_at(args, index));
  return {text.data, text.len};
}

template <class T> static std::vector<T> all(golden_list fields, T (*read)(const char *)) {
  std::vector<T> values(fields.count);
  std::transform(fields.items, fields.items + fields.count, values.begin(), read);
  return values;
}

static std::vector<int> items(std::size_t len) {
  std::vector<int> numbers(len);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

static void replay_draw(const Request &request) {
  const golden_list args = request.args;
  if (request.name == "below") {
    const auto n = unsigned_at(args, 0);
    request.replay<std::uint64_t>([&] { return rng.below(n); },
                                  [&](auto *out, auto len) { rng.fill_below(n, out, len); });
  } else if (request.name == "between") {
    const auto lo = signed_at(args, 0);
    const auto hi = signed_at(args, 1);
    request.replay<std::int64_t>([&] { return rng.between(lo, hi); },
                                 [&](auto *out, auto len) { rng.fill_between(lo, hi, out, len); });
  } else if (request.name == "roll") {
    const auto dice = text_at(args, 0);
    request.replay<std::int64_t>([&] { return rng.roll(dice); },
                                 [&](auto *out, auto len) { rng.fill_roll(dice, out, len); });
  } else if (request.name == "weighted") {
    const auto odds = all(args, golden_real);
    request.replay<std::uint64_t>([&] { return rng.weighted(odds); },
                                  [&](auto *out, auto len) { rng.fill_weighted(odds, out, len); });
  } else if (request.name == "weighted_table") {
    const sameseed::Weighted table(all(args, golden_real));
    request.replay<std::uint64_t>([&] { return table.sample(rng); },
                                  [&](auto *out, auto len) { table.fill(rng, out, len); });
  } else if (request.name == "bag") {
    Bag bag(all(args, golden_integer));
    request.replay<std::uint64_t>([&] { return bag.deal(rng); },
                                  [&](auto *out, auto len) { bag.fill(rng, out, len); });
  } else if (!replay_row(rng, request)) {
    golden_fail("unknown draw ", request.name.data());
  }
}

static void replay_call(std::string_view name, golden_list args, golden_list values) {
  const auto expect = [&](const auto &result) {
    std::size_t next = 0;
    compare(result, values, next);
    golden_expect_count(values, next);
  };
  if (name == "bytes") {
    expect(rng.bytes(unsigned_at(args, 0)));
  } else if (name == "pick") {
    expect(rng.pick(items(unsigned_at(args, 0))));
  } else if (name == "shuffle") {
    auto deck = items(unsigned_at(args, 0));
    rng.shuffle(deck);
    expect(deck);
  } else if (name == "sample") {
    expect(rng.sample_indices(unsigned_at(args, 0), unsigned_at(args, 1)));
  } else if (name == "sample_weighted") {
    const auto weights = all(golden_after(args, 1), golden_real);
    expect(rng.sample(items(weights.size()), unsigned_at(args, 0), weights));
  } else if (name == "poisson_process") {
    expect(rng.poisson_process(golden_real(golden_at(args, 0)), golden_real(golden_at(args, 1))));
  } else if (name == "at") {
    expect(rng.at(signed_at(args, 0), signed_at(args, 1), signed_at(args, 2)));
  } else if (name == "grid") {
    expect(rng.grid(signed_at(args, 0), signed_at(args, 1), unsigned_at(args, 2),
                    unsigned_at(args, 3), signed_at(args, 4)));
  } else if (name == "bag_token") {
    Bag bag(all(golden_after(args, 1), golden_integer));
    bag.fill(rng, std::vector<std::uint64_t>(unsigned_at(args, 0)));
    golden_expect_text(golden_at(values, 0), bag.token().c_str());
  } else if (name == "bag_restore") {
    std::vector<std::uint64_t> deals(unsigned_at(args, 1));
    Bag::restore(golden_at(args, 0)).fill(rng, deals);
    expect(deals);
  } else {
    golden_fail("unknown call ", name.data());
  }
}

static void replay(golden_step step) try {
  const std::string_view verb = step.verb;
  const golden_list args = step.args;
  const golden_list values = step.values;
  if (verb == "new") {
    rng = Rng(unsigned_at(args, 1), golden_at(args, 0));
  } else if (verb == "text") {
    rng = Rng(text_at(args, 1), golden_at(args, 0));
  } else if (verb == "bytes") {
    rng = Rng::from_bytes(text_at(args, 1), golden_at(args, 0));
  } else if (verb == "words") {
    rng = Rng::from_words(golden_at(args, 0), all(golden_after(args, 1), golden_integer));
  } else if (verb == "restore") {
    rng = Rng::restore(golden_at(args, 0));
  } else if (verb == "derive") {
    rng = rng.derive(signed_at(args, 0));
  } else if (verb == "derive_text") {
    rng = rng.derive(text_at(args, 0));
  } else if (verb == "discard") {
    rng.discard(unsigned_at(args, 0));
  } else if (verb == "jump") {
    rng.jump();
  } else if (verb == "long_jump") {
    rng.long_jump();
  } else if (verb == "token") {
    golden_expect_text(golden_at(values, 0), rng.token().c_str());
  } else if (verb == "position") {
    golden_expect_value(golden_at(values, 0), rng.position(), false);
  } else if (verb == "fingerprint") {
    golden_expect_value(golden_at(values, 0), rng.fingerprint(), false);
  } else if (verb == "seed") {
    const auto seed = rng.seed();
    golden_expect_text(golden_at(values, 0), seed ? std::to_string(*seed).c_str() : "none");
  } else if (verb == "draw") {
    replay_draw({golden_at(args, 0), golden_after(args, 1), values, std::nullopt});
  } else if (verb == "digest") {
    replay_draw({golden_at(args, 1), golden_after(args, 2), values, unsigned_at(args, 0)});
  } else if (verb == "call") {
    replay_call(golden_at(args, 0), golden_after(args, 1), values);
  } else {
    golden_fail("unknown step ", step.verb);
  }
} catch (const std::exception &error) {
  golden_fail("refused: ", error.what());
}

int main(int argc, char **argv) {
#ifdef __FAST_MATH__
  const volatile double smallest_normal = DBL_MIN;
  if (golden_bits(smallest_normal / 2) != 0) {
    golden_fail("-ffast-math did not turn on flush-to-zero, so this run would not test it", "");
  }
  std::printf("with flush-to-zero, ");
#endif
  golden_replay(argc, argv, replay);
}
