// What the C++ classes add to the C ABI: lifetimes, errors, generic integers and collections.

#include "throws.hpp"

#include <sameseed.hpp>

#include <cmath>
#include <cstring>
#include <deque>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <random>
#include <unordered_map>
#if __cplusplus >= 202002L
#include <ranges>
#include <span>
#endif

using sameseed::Bag;
using sameseed::Rng;
using sameseed::Weighted;
namespace stats = sameseed::stats;

template <class Standard> static void expect_a_million_like(const char *engine, unsigned seed) {
  Standard standard(seed);
  Rng single(seed, engine);
  std::vector<std::uint64_t> bulk(1'000'000);
  single.clone().fill_raw(bulk);
  for (const std::uint64_t output : bulk) {
    EXPECT(output == standard() && output == single.raw());
  }
  EXPECT(single.raw_min() == Standard::min() && single.raw_max() == Standard::max());
}

static void engines_match_the_standard_library() {
  expect_a_million_like<std::minstd_rand>("minstd", 23455264);
  expect_a_million_like<std::minstd_rand0>("minstd0", 1);
  expect_a_million_like<std::mt19937>("mt19937", 5489);
}

static void inline_draws_equal_calls_on_every_engine() {
  const auto engines = sameseed::engines();
  EXPECT(engines.at(0).name == sameseed::default_engine && engines.at(0).recommended);
  Rng choices(1);
  for (const sameseed::EngineInfo &engine : engines) {
    Rng inlined(7, engine.example);
    Rng called = inlined;
    for (int i = 0; i < 2000; ++i) {
      const int choice = choices.below(5);
      EXPECT(choice != 0 || inlined.u32() == sameseed_u32(called.handle()));
      EXPECT(choice != 1 || inlined.u64() == sameseed_u64(called.handle()));
      EXPECT(choice != 2 || inlined.f32() == sameseed_f32(called.handle()));
      EXPECT(choice != 3 || inlined.f64() == sameseed_f64(called.handle()));
      if (choice == 4) {
        // Ranges that reject almost no word, half of them, and that need a whole word or two.
        const auto top = choices.pick<std::int64_t>(
            {0, 5, 1LL << 31, 3LL << 30, UINT32_MAX - 1, UINT32_MAX, 1LL << 32});
        std::int64_t expected = 0;
        EXPECT(sameseed_between(called.handle(), -7, top - 7, &expected) == SAMESEED_OK);
        EXPECT(inlined.between(-7, top - 7) == expected);
      }
    }
    EXPECT(inlined == called);
  }
}

static void seeds_and_keys() {
  EXPECT(Rng(12345).u32() == 235160590);
  EXPECT(Rng(" 12345\r\n") == Rng(std::int16_t{12345}));
  EXPECT(Rng(std::string("0")) == Rng(0));
  EXPECT(Rng(-42) == Rng(std::uint64_t{0} - 42) && Rng(-42) != Rng(42));
  EXPECT(Rng(u8"caf\u00E9") == Rng("cafe\xCC\x81"));
  EXPECT(Rng(std::string_view("a\0b", 3)) != Rng("a"));
  EXPECT(Rng::from_bytes({"abc", 3}) == Rng::from_bytes(std::array<std::uint8_t, 3>{97, 98, 99}));
  EXPECT(Rng(1, " MINSTD ").engine() == "minstd");

  const Rng unseeded = Rng::from_os();
  EXPECT(Rng(unseeded.seed().value()) == unseeded && unseeded != Rng::from_os());
  EXPECT(!Rng::from_os("chacha20").seed());

  Rng parent(5);
  const Rng child = parent.derive("chunk", -3, std::string("ore"));
  parent.u64();
  EXPECT(child == parent.derive("chunk").derive(-3LL).derive("ore") && !child.seed());
  EXPECT(parent.derive(std::string_view(), 1) == parent.derive("").derive(1));
  EXPECT(parent.derive(1) != parent.derive("1"));
  EXPECT(Rng::from_words("sfc32", parent.words()).u32() == parent.u32());
  EXPECT(Rng::from_words("minstd", {1}).raw() == 48271);
  EXPECT(Rng::from_words("pcg32", {-2, 1}).words()[0] == UINT64_MAX - 1);
  EXPECT(Rng::from_words("mulberry32", {-2}).words()[0] == UINT32_MAX - 1);
}

static void saved_state_continues() {
  Rng rng("save");
  rng.normal();
  const std::vector<std::uint8_t> bytes = rng.serialize();
  EXPECT(Rng::restore(bytes) == rng);
  EXPECT(Rng::restore({bytes.data(), bytes.size()}) == rng);
  EXPECT(Rng::restore(std::string(bytes.begin(), bytes.end())) == rng);
  EXPECT(Rng::restore(rng.token().c_str()).fingerprint() == rng.fingerprint());
  Rng restored = Rng::restore(rng.token() + " \r\n");
  EXPECT(restored.normal() == rng.normal() && restored.position() == rng.position());

  Bag bag{2, 0, 3};
  bag.deal(rng);
  Bag resumed = Bag::restore(bag.serialize());
  EXPECT(resumed == bag && resumed == Bag::restore(bag.token()) && resumed.remaining() == 4);
  resumed.deal(rng);
  EXPECT(resumed != bag);
  EXPECT(!Rng::try_restore(bag.token()) && !Bag::try_restore(rng.token()));
}

static void copies_and_moves() {
  static_assert(std::is_nothrow_move_constructible_v<Rng> &&
                std::is_nothrow_move_assignable_v<Rng>);
  static_assert(sizeof(Rng) == sizeof(void *));
  Rng rng(1);
  Rng copy = rng;
  const std::uint32_t first = rng.u32();
  EXPECT(copy != rng && copy.u32() == first && copy == rng);

  Rng &same = copy;
  copy = same;
  copy = std::move(same);
  EXPECT(copy == rng);

  std::vector<Rng> moved_from{rng};
  const Rng taken = std::move(moved_from[0]);
  Rng empty = moved_from[0];
  EXPECT(taken == rng);
  EXPECT(throws<std::logic_error>([&] { empty.u32(); }, "moved from"));
  EXPECT(throws<std::logic_error>([&] { empty.normal(); }, "moved from"));
  EXPECT(throws<std::logic_error>([&] { empty.token(); }, "moved from"));
  empty = Rng(2, "minstd");
  EXPECT(empty == Rng(2, "minstd"));

  auto table = std::make_unique<Weighted>(Weighted{0, 1});
  const Weighted table_copy = *table;
  table.reset();
  EXPECT(table_copy.sample(rng) == 1 && table_copy.len() == 2 && table_copy == Weighted{0, 1});

  Bag bag(std::vector<int>{1, 1});
  const Bag bag_copy{bag};
  bag.deal(rng);
  EXPECT(bag.remaining() == 1 && bag_copy.remaining() == 2);
}

static void refusals_name_the_argument_and_draw_nothing() {
  Rng rng(1);
  std::array<std::uint8_t, 3> small{7, 7, 7};
  std::vector<double> reals(3, 7.0);
  const std::vector<int> none;
  REFUSED("minstd", Rng(1, "nonsense"));
  REFUSED("zero byte", Rng(1, std::string_view("sfc32\0x", 7)));
  REFUSED("null", Rng(static_cast<const char *>(nullptr)));
  REFUSED("seed is empty", Rng(""));
  REFUSED("UTF-8", Rng("\xED\xA0\x80"));
  REFUSED("restore", Rng(rng.token()));
  REFUSED("repeats itself", Rng::from_words("lehmer64", {0, INT64_MIN}));
  REFUSED("n must be at least 1, not -6", rng.below(-6));
  REFUSED("n must be at least 1, not 0", rng.below(0U));
  REFUSED("hi must be at least lo", rng.between(6, 1));
  REFUSED("hi must be at least lo", rng.between(1U, -1));
  REFUSED("n must be at least 1, not -6", rng.fill_below(-6, small));
  REFUSED("hi must be at most 9223372036854775807", rng.between(0, none.size() - 1));
  REFUSED("hi must be at least lo", rng.fill_between(6, 1, small));
  REFUSED("hi must be at least lo", rng.fill_between(6, 1, small.data(), 0));
  REFUSED("hi must be at most 255, not 256", rng.fill_between(0, 256, small));
  REFUSED("lo must be at least 0, not -1", rng.fill_between(-1, 1, small));
  REFUSED("n - 1 must be at most 255", rng.fill_below(257, small));
  REFUSED("out is null", rng.fill_below(6, static_cast<short *>(nullptr), 3));
  REFUSED("len must be at least 0", rng.fill_f64(reals.data(), -1));
  REFUSED("sd", rng.fill_normal(0, -1, reals));
  REFUSED("n must be at least 0, not -5", rng.binomial(-5, 0.5));
  REFUSED("draws must be at least 0", rng.hypergeometric(5, 5, -1));
  REFUSED("n must be at least 0", rng.discard(-1));
  REFUSED("n must be at least 0", rng.bytes(-1));
  REFUSED("k must be at least 0", rng.sample(reals, -1));
  REFUSED("k must be at most the number of items, 3", rng.sample(reals, INT64_MAX));
  REFUSED("one entry for each of the 3 items, not 2", rng.sample(reals, 1, {1, 2}));
  REFUSED("items is empty", rng.pick(none));
  REFUSED("last - first", rng.shuffle(reals.end(), reals.begin()));
  REFUSED("weights[1]", rng.weighted({1, -1}));
  REFUSED("weights is empty", Weighted(none));
  REFUSED("counts[1] must be at least 0, not -1", Bag{1, -1});
  REFUSED("x must be at most", rng.at(UINT64_MAX, 0));
  REFUSED("width must be at least 0", rng.grid(0, 0, -1, 1));
  REFUSED("too many cells", rng.grid(0, 0, 1LL << 40, 1LL << 40));
  REFUSED("rate", rng.poisson_process(-1, 1));
  REFUSED("dice", rng.roll("2d"));
  REFUSED("no jump", rng.jump());
  REFUSED("n must be at least 0", stats::binomial_pmf(0, -1, 0.5));
  EXPECT(rng == Rng(1) && small[0] == 7 && reals[0] == 7.0);

  // With words ready, since the difference of these bounds wraps round to 1.
  rng.u32();
  REFUSED("hi must be at least lo", rng.between(INT64_MAX, INT64_MIN));
}

template <class T> static void expect_the_stream_of_int64(T lo, T hi) {
  Rng wide(3);
  Rng single(3);
  Rng bulk(3);
  std::vector<T> filled(2500);
  bulk.fill_between(lo, hi, filled);
  static_assert(std::is_same_v<decltype(single.between(lo, hi)), T>);
  for (const T value : filled) {
    EXPECT(value == single.between(lo, hi));
    EXPECT(std::int64_t(value) == wide.between(std::int64_t(lo), std::int64_t(hi)));
  }
  EXPECT(bulk == wide && single == wide);
}

template <class... T> static void expect_the_stream_of_int64() {
  (expect_the_stream_of_int64<T>(1, 6), ...);
  (expect_the_stream_of_int64<T>(std::numeric_limits<T>::min(), std::numeric_limits<T>::max()),
   ...);
}

static void integer_types_do_not_change_the_stream() {
  expect_the_stream_of_int64<std::int8_t, std::uint8_t, short, int, unsigned, long, long long>();
  expect_the_stream_of_int64<unsigned long long>(5, 1ULL << 62);

  Rng rng(4);
  Rng twin(4);
  for (int i = 0; i < 100; ++i) {
    EXPECT(rng.between(-3, 3U) == twin.between(-3, 3));
    EXPECT(rng.between(-3, std::size_t{3}) == twin.between(-3, 3));
    EXPECT(rng.between(std::uint64_t{2}, 9) == twin.between(2, 9));
    EXPECT(rng.below(std::uint8_t{12}) == twin.below(12LL));
    EXPECT(rng.between(0U, UINT64_MAX) == twin.u64());
  }
  std::uint8_t all_bytes[100];
  rng.fill_below(256, all_bytes);
  for (const std::uint8_t byte : all_bytes) {
    EXPECT(byte == twin.below(256));
  }
}

static void fills_take_any_array() {
  Rng rng(5);
  Rng twin(5);
  double plain[3]{};
  std::array<sameseed::Point3, 2> points{};
  std::vector<std::uint8_t> flips(70);
  std::string bytes(5, ' ');
  rng.fill_normal(1, 2, plain);
  for (const double value : plain) {
    EXPECT(value == twin.normal(1, 2));
  }
  rng.fill_on_sphere(points);
  EXPECT(points[0].x == twin.on_sphere().x && points[1].z == twin.on_sphere().z);
  rng.fill_bernoulli(0.5, flips);
  for (const std::uint8_t flip : flips) {
    EXPECT((flip == 1) == twin.bernoulli(0.5));
  }
  rng.fill_bytes(bytes);
  EXPECT(std::memcmp(bytes.data(), twin.bytes(5).data(), 5) == 0);
  rng.fill_grid(-1, 2, 3, 1, 0, plain);
  EXPECT(plain[2] == rng.at(1, 2));
#if __cplusplus >= 202002L
  rng.fill_f64(std::span(plain).subspan(2));
  EXPECT(plain[2] == twin.f64() && plain[0] == rng.at(-1, 2));
#endif
  EXPECT(rng == twin);
}

template <class Unsigned> static void expect_fills_of() {
  Rng rng(5);
  Rng twin(5);
  const Weighted table{1, 2, 3};
  std::vector<Unsigned> naturals(2);
  std::make_signed_t<Unsigned> totals[1];
  rng.fill_u64(naturals);
  EXPECT(naturals[0] == twin.u64() && naturals[1] == twin.u64());
  table.fill(rng, naturals.data(), 1);
  EXPECT(naturals[0] == table.sample(twin));
  rng.fill_roll("1d6-9", totals);
  EXPECT(totals[0] == twin.roll("1d6-9"));
  rng.fill_u64(nullptr, 0);
}

// Which of these is std::uint64_t depends on the platform.
static void fills_take_any_integer_of_the_right_size_and_sign() {
  expect_fills_of<unsigned long long>();
  expect_fills_of<unsigned long>();
}

static void shuffles_depend_on_the_length_alone() {
  for (const int len : {0, 1, 2, 7, 300}) {
    std::vector<int> numbers(len);
    std::iota(numbers.begin(), numbers.end(), 0);
    std::deque<std::string> names;
    std::vector<std::unique_ptr<int>> owners;
    std::vector<bool> odd;
    for (const int number : numbers) {
      names.push_back(std::to_string(number));
      owners.push_back(std::make_unique<int>(number));
      odd.push_back(number % 2 == 1);
    }
    std::vector<Rng> rngs(4, Rng(6));
    rngs[0].shuffle(numbers);
    rngs[1].shuffle(names);
    rngs[2].shuffle(owners.begin(), owners.end());
    rngs[3].shuffle(odd);
    for (int i = 0; i < len; ++i) {
      EXPECT(names[i] == std::to_string(numbers[i]) && *owners[i] == numbers[i]);
      EXPECT(odd[i] == (numbers[i] % 2 == 1));
    }
    EXPECT(len < 7 || !std::is_sorted(numbers.begin(), numbers.end()));
    EXPECT(rngs == std::vector<Rng>(4, rngs[0]));
  }
}

static void picks_and_samples() {
  Rng rng(7);
  Rng twin(7);
  std::vector<std::string> names{"ash", "birch", "cedar", "elm"};
  const std::list<std::string> linked(names.begin(), names.end());
  const std::map<int, char> ordered{{0, 'a'}, {1, 'b'}, {2, 'c'}};
  EXPECT(&rng.pick(names) == &names[twin.below(4)]);
  EXPECT(rng.pick(linked) == twin.pick(names));
  EXPECT(rng.pick(ordered).first == twin.pick({0, 1, 2}));
  const std::string &from_a_temporary = rng.pick(std::vector(names));
  EXPECT(from_a_temporary == twin.pick(names));

  const std::vector<std::string> hand = rng.clone().sample(linked, 2);
  rng.shuffle(names);
  EXPECT(hand == std::vector(names.begin(), names.begin() + 2));
  EXPECT(rng.sample(names, 1, {0, 0, 5, 0}) == std::vector{names[2]});
  EXPECT(rng.weighted(std::list<float>{0, 0, 1}) == 2);

  const auto far_apart = rng.sample_indices(1'000'000'000'000, 5);
  EXPECT(far_apart.size() == 5 && *std::max_element(far_apart.begin(), far_apart.end()) >> 32 != 0);

#ifdef __cpp_lib_ranges
  const auto huge = std::views::iota(0LL, 1'000'000'000'000LL);
  const std::vector<long long> two = rng.clone().sample(huge, 2);
  const auto indices = rng.sample_indices(1'000'000'000'000, 2);
  EXPECT(two == std::vector<long long>(indices.begin(), indices.end()));
  EXPECT(Rng(7).pick(std::views::iota(0LL, 1LL << 40)) == Rng(7).below(1LL << 40));
#endif
}

static void strings_and_arrays_of_bytes_are_collections() {
  std::string word = "NESW";
  std::uint8_t bytes[] = {'N', 'E', 'S', 'W'};
  EXPECT(Rng(8).pick(std::string_view("NESW")) == word[Rng(8).below(4)]);
  EXPECT(Rng(8).pick(bytes) == bytes[Rng(8).below(4)]);
  Rng(8).shuffle(word);
  Rng(8).shuffle(bytes);
  EXPECT(word == std::string(bytes, bytes + 4));
}

static void the_standard_library_accepts_it() {
#if __cplusplus >= 202002L
  static_assert(std::uniform_random_bit_generator<Rng>);
#endif
  Rng rng(12345);
  EXPECT(rng() == 235160590 && Rng::min() == 0 && Rng::max() == 4294967295);
  std::array<int, 6> faces{};
  for (int i = 0; i < 6000; ++i) {
    ++faces.at(std::uniform_int_distribution<int>(0, 5)(rng));
  }
  EXPECT(*std::min_element(faces.begin(), faces.end()) > 850);
}

static void exact_odds() {
  const auto close = [](double got, double exact) { return std::abs(got / exact - 1) < 1e-12; };
  EXPECT(close(stats::binomial_pmf(2, 5, 0.5), 10.0 / 32));
  EXPECT(stats::binomial_cdf(-1, 5U, 0.5) == 0);
  EXPECT(close(stats::hypergeometric_pmf(1, 2, 3, 2), 0.6));
  EXPECT(close(stats::normal_cdf(1), std::erfc(-1 / std::sqrt(2.0)) / 2));
  EXPECT(close(stats::exponential_pdf(1, 2), 2 * std::exp(-2.0)));
  EXPECT(stats::mean({1, 2, 6}) == 3 && stats::variance(std::vector<int>{1, 2, 6}) == 7);
}

static void loot_takes_any_map_or_pairs() {
  using sameseed::Loot;
  const Loot loot({{"sword", 7}, {"bow", 2.0}});
  EXPECT((loot == Loot{{"bow", 2}, {"sword", 7}}));
  EXPECT(loot == Loot(std::map<std::string, int>{{"sword", 7}, {"bow", 2}}));
  EXPECT(loot == Loot(std::unordered_map<std::string_view, float>{{"sword", 7.0F}, {"bow", 2.0F}}));
  EXPECT(loot == Loot(std::vector<std::pair<const char *, double>>{{"sword", 7}, {"bow", 2}}));
  EXPECT(loot == Loot(std::vector<sameseed::Entry>{{"sword", 7}, {"bow", 2}}));
  EXPECT(Loot({{"sword", 7}}).len() == 1 && !loot.try_chance("axe"));
}

static void pity_takes_a_list_and_misses() {
  using sameseed::Pity;
  EXPECT(Pity({0.25, 1}).chance() == 0.25 && Pity({0.25, 1}, 1).chance() == 1);
  EXPECT((Pity{0.25, 1} == Pity(std::vector<float>{0.25, 1})));
  EXPECT(Pity::steady(0.25, 11).chance() == 1 && !Pity::try_steady(0.25, -1));
}

static void other_runtimes_take_the_callers_items() {
  using namespace sameseed::compat;
  EXPECT(Python("a") == Python::from_bytes("a") && Python(-3) == Python(3U));
  const std::list<std::string> items{"a", "b"};
  EXPECT(Python(1).choices(items, {0, 1}, 2) == std::vector<std::string>(2, "b"));
  EXPECT(Python(1).choices(items, 3).size() == 3 && Python(1).choice(items).size() == 1);
  EXPECT(GameMaker(1).choose({7, 7}) == 7 && C(1, CLibrary::msvc).rand() == 41);
  EXPECT(NumPy(1).choice({7, 8}, {0, 1}) == 8);
  int plain[] = {0, 1, 2, 3, 4};
  std::deque<int> queue(plain, plain + 5);
  Java(1).shuffle(plain);
  Java(1).shuffle(queue);
  EXPECT(std::equal(queue.begin(), queue.end(), plain));
}

int main() {
  const std::array tests{
      engines_match_the_standard_library,
      inline_draws_equal_calls_on_every_engine,
      seeds_and_keys,
      saved_state_continues,
      copies_and_moves,
      refusals_name_the_argument_and_draw_nothing,
      integer_types_do_not_change_the_stream,
      fills_take_any_array,
      fills_take_any_integer_of_the_right_size_and_sign,
      shuffles_depend_on_the_length_alone,
      picks_and_samples,
      strings_and_arrays_of_bytes_are_collections,
      the_standard_library_accepts_it,
      exact_odds,
      loot_takes_any_map_or_pairs,
      pity_takes_a_list_and_misses,
      other_runtimes_take_the_callers_items,
  };
  for (const auto test : tests) {
    test();
  }
  std::printf("%zu tests pass\n", tests.size());
}
