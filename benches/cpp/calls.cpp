// One value per call, beside the standard library and the fastest peers. Each line is the work, our
// nanoseconds, the peer, its nanoseconds, and how many times as fast as the peer we aim to be.

#include <sameseed.hpp>

#include <boost/random/mersenne_twister.hpp>
#include <boost/random/normal_distribution.hpp>
#include <boost/random/poisson_distribution.hpp>
#include <pcg_random.hpp>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <random>

constexpr int calls = 20'000;
constexpr int rounds = 1'000;

template <class T> volatile T sink;

// What a game would write for itself.
struct Sfc32 {
  std::uint32_t a, b, c, counter;

  std::uint32_t operator()() {
    const std::uint32_t output = a + b + counter++;
    a = b ^ (b >> 9);
    b = c + (c << 3);
    c = ((c << 21) | (c >> 11)) + output;
    return output;
  }
};

// Not inlined, so that each loop is compiled on its own and its generator lives in memory.
template <class Draw> [[gnu::noinline]] static double nanoseconds_each(Draw draw) {
  const auto start = std::chrono::steady_clock::now();
  for (int i = 0; i < calls; ++i) {
    sink<decltype(draw())> = draw();
  }
  const auto end = std::chrono::steady_clock::now();
  return std::chrono::duration<double, std::nano>(end - start).count() / calls;
}

template <class Ours, class Peer>
static void compare(const char *work, Ours ours, const char *name, Peer peer, double target) {
  double our_best = nanoseconds_each(ours);
  double peer_best = nanoseconds_each(peer);
  for (int round = 1; round < rounds; ++round) {
    our_best = std::min(our_best, nanoseconds_each(ours));
    peer_best = std::min(peer_best, nanoseconds_each(peer));
  }
  std::printf("C++ %s\t%.3f\t%s\t%.3f\t%g\n", work, our_best, name, peer_best, target);
}

int main() {
  sameseed::Rng rng(12345);
  std::mt19937 twister(12345);
  std::uniform_int_distribution<int> die(1, 6);
  std::normal_distribution<double> normal;

  compare("u32", [&] { return rng.u32(); }, "std::mt19937", [&] { return twister(); }, 1);
  compare(
      "between", [&] { return rng.between(1, 6); }, "std::uniform_int_distribution",
      [&] { return die(twister); }, 0.7);
  compare(
      "normal", [&] { return rng.normal(); }, "std::normal_distribution",
      [&] { return normal(twister); }, 2.5);

  pcg32 pcg(12345);
  boost::mt19937_64 wide_twister(12345);
  boost::normal_distribution<double> ziggurat;
  compare("u32", [&] { return rng.u32(); }, "pcg32", [&] { return pcg(); }, 1);
  compare(
      "between", [&] { return rng.between(1, 6); }, "std::uniform_int_distribution on pcg32",
      [&] { return die(pcg); }, 0.9);
  compare(
      "normal", [&] { return rng.normal(); }, "Boost on mt19937_64",
      [&] { return ziggurat(wide_twister); }, 1);
  const boost::random::poisson_distribution<int> poisson(4);
  compare(
      "poisson(4)", [&] { return rng.poisson(4); }, "Boost on mt19937_64",
      [&] { return poisson(wide_twister); }, 1);

  sameseed::RngValue value(12345);
  Sfc32 by_hand{rng.u32(), rng.u32(), rng.u32(), 1};
  compare(
      "RngValue u32", [&] { return value.u32(); }, "a hand-written sfc32",
      [&] { return by_hand(); }, 0.9);
  compare(
      "RngValue between", [&] { return value.between(1, 6); },
      "std::uniform_int_distribution on pcg32", [&] { return die(pcg); }, 1);
  const auto two_words_of_pcg = [&] {
    const std::uint64_t high = pcg();
    return static_cast<double>((high << 32 | pcg()) >> 11) * 0x1p-53;
  };
  compare("RngValue f64", [&] { return value.f64(); }, "53 bits of pcg32", two_words_of_pcg, 1);
}
