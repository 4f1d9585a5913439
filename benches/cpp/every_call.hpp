// The clock and the inputs of benches/generated/calls.cpp. xtask/src/bench/calls.rs has the method.

#ifndef EVERY_CALL_HPP
#define EVERY_CALL_HPP

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <numeric>
#include <string>
#include <string_view>
#include <utility>
#include <valarray>
#include <vector>

class Timer {
public:
  double best = 1e300;

  // Ends a round, and gives the number of calls in the next, or 0.
  long next_round() {
    const double took = std::chrono::duration<double, std::nano>(Clock::now() - start).count();
    if (count > 0) {
      spent += took;
      best = std::min(best, took / static_cast<double>(count));
    }
    count = count == 0 ? 1 : took < 2e5 ? 2 * count : count;
    start = Clock::now();
    return spent < 5e6 ? count : 0;
  }

private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start;
  long count = 0;
  double spent = 0;
};

inline void time_all(std::string_view wanted,
                     const std::vector<std::pair<std::string_view, void (*)(Timer &)>> &cases) {
  for (int pass = 0; pass < 5; ++pass) {
    for (const auto &[label, run] : cases) {
      if (label.find(wanted) != label.npos) {
        Timer timer;
        run(timer);
        std::printf("%s\t%.2f\n", label.data(), timer.best);
      }
    }
  }
}

template <class T> void keep(const T &result) { asm volatile("" : : "m"(result) : "memory"); }

template <class T> std::vector<T> repeated(const std::vector<T> &numbers, std::size_t len) {
  std::vector<T> list(len);
  for (std::size_t i = 0; i < len; ++i) {
    list[i] = numbers[i % numbers.size()];
  }
  return list;
}

inline std::vector<int> items(std::size_t len) {
  std::vector<int> list(len);
  std::iota(list.begin(), list.end(), 0);
  return list;
}

inline std::vector<std::pair<std::string, double>> entries(std::size_t len) {
  std::vector<std::pair<std::string, double>> list;
  for (const int i : items(len)) {
    list.emplace_back("item " + std::to_string(i), 1 + i % 7);
  }
  return list;
}

#endif
