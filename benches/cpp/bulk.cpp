// Times bulk words beside the C++ peers, and prints a line for each race.

#include <sameseed.hpp>

#include <Random123/philox.h>
#include <boost/random/mersenne_twister.hpp>
#include <pcg_random.hpp>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <random>
#include <vector>

namespace {

constexpr std::size_t len = 16384;
constexpr int rounds = 500;

template <class T, class Work>
[[gnu::noinline]] double nanoseconds_each(std::vector<T> &out, Work &work) {
  const auto start = std::chrono::steady_clock::now();
  work(out);
  asm volatile("" : : "r"(out.data()) : "memory");
  const std::chrono::duration<double, std::nano> time = std::chrono::steady_clock::now() - start;
  return time.count() / len;
}

// Ours and the peer take turns, so that both meet the same machine.
template <class T, class Ours, class Theirs>
void race(const char *work, Ours ours, const char *peer, Theirs theirs, const char *target) {
  std::vector<T> out(len);
  double our_best = 1e9;
  double their_best = 1e9;
  for (int round = 0; round < rounds; ++round) {
    our_best = std::min(our_best, nanoseconds_each(out, ours));
    their_best = std::min(their_best, nanoseconds_each(out, theirs));
  }
  std::printf("%s\t%f\t%s\t%f\t%s\n", work, our_best, peer, their_best, target);
}

auto words_of(const char *engine) {
  return [rng = sameseed::Rng(1, engine)](auto &out) mutable { rng.fill_u32(out); };
}

// A local copy lets the compiler keep a small engine in registers.
template <class Engine> auto loop_over(Engine saved) {
  return [saved](auto &out) mutable {
    Engine engine = saved;
    for (auto &value : out)
      value = engine();
    saved = engine;
  };
}

struct InlineSfc32 {
  std::uint32_t a = 0, b = 1, c = 0, counter = 1;

  std::uint32_t operator()() {
    const std::uint32_t output = a + b + counter++;
    a = b ^ (b >> 9);
    b = c * 9;
    c = ((c << 21) | (c >> 11)) + output;
    return output;
  }
};

auto random123_philox() {
  return [counter = r123::Philox4x32::ctr_type{}](std::vector<std::uint32_t> &out) mutable {
    auto local = counter;
    for (std::size_t i = 0; i < len; i += 4) {
      std::memcpy(&out[i], r123::Philox4x32{}(local, {{1, 0}}).data(), 16);
      local.incr();
    }
    counter = local;
  };
}

} // namespace

int main() {
  using Word = std::uint32_t;
  const auto clear = [](auto &out) { std::memset(out.data(), 1, len * sizeof(Word)); };
  const auto minstd = [rng = sameseed::Rng(1, "minstd")](auto &out) mutable { rng.fill_raw(out); };
  const auto shuffle = [rng = sameseed::Rng(1)](auto &out) mutable { rng.shuffle(out); };
  const auto std_shuffle = [engine = std::mt19937_64(1)](auto &out) mutable {
    std::shuffle(out.begin(), out.end(), engine);
  };

  race<Word>("sfc32 words", words_of("sfc32"), "hand-inlined loop", loop_over(InlineSfc32{}),
             "0.9");
  race<std::uint64_t>("minstd outputs", minstd, "std::minstd_rand", loop_over(std::minstd_rand(1)),
                      "20");
  race<Word>("sfc32-wide words", words_of("sfc32-wide"), "memset", clear, "0.5");
  race<Word>("pcg32 words", words_of("pcg32"), "pcg-cpp", loop_over(pcg32(1)), "2");
  race<Word>("philox4x32-10 words", words_of("philox4x32-10"), "Random123", random123_philox(),
             "2");
  race<Word>("mt19937 words", words_of("mt19937"), "Boost", loop_over(boost::mt19937(1)), "2");
  race<Word>("shuffle", shuffle, "std::shuffle", std_shuffle, "");
}
