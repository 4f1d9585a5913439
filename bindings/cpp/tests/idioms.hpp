// The steps whose shape differs between languages.

#ifndef IDIOMS_HPP
#define IDIOMS_HPP

#include "steps.hpp"

#include <numeric>

inline std::vector<int> items(std::size_t len) {
  std::vector<int> numbers(len);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

inline void rng_new() {
  const auto engine = read_view();
  keep(Rng(read_uint64(), engine));
}

inline void rng_from_text() {
  const auto engine = read_view();
  keep(Rng(read_view(), engine));
}

inline void rng_from_bytes() {
  const auto engine = read_view();
  keep(Rng::from_bytes(read_view(), engine));
}

inline void rng_from_words() {
  const auto engine = read_view();
  keep(Rng::from_words(engine, read_list<std::uint64_t>()));
}

inline void rng_from_os() { keep(Rng::from_os(read_view())); }
inline void rng_derive() { keep(the<Rng>->derive(read_int64())); }
inline void rng_derive_text() { keep(the<Rng>->derive(read_view())); }
inline void rng_words() { give(the<Rng>->words()); }
inline void rng_bytes() { give(the<Rng>->bytes(read_size())); }
inline void rng_pick() { give(the<Rng>->pick(items(read_size()))); }

inline void rng_seed() {
  if (const auto seed = the<Rng>->seed()) {
    give(*seed);
  }
}

inline void rng_shuffle() {
  auto deck = items(read_size());
  the<Rng>->shuffle(deck);
  give(deck);
}

inline void rng_sample() {
  const auto n = read_uint64();
  give(the<Rng>->sample_indices(n, read_size()));
}

inline void rng_sample_weighted() {
  const auto k = read_size();
  const auto weights = read_list<double>();
  give(the<Rng>->sample(items(weights.size()), k, weights));
}

inline void rng_value_derive() { keep(Rng(the<RngValue>->derive(read_int64()))); }
inline void rng_value_derive_text() { keep(Rng(the<RngValue>->derive(read_view()))); }
inline void rng_value_pick() { give(the<RngValue>->pick(items(read_size()))); }

inline void rng_value_shuffle() {
  auto deck = items(read_size());
  the<RngValue>->shuffle(deck);
  give(deck);
}

template <class Read> void give_checksum(Read read_value) {
  const auto running = read_uint64();
  give(checksum(running, read_value()));
}

inline void math_checksum() { give_checksum(read_double); }
inline void math_checksum_integer() { give_checksum(read_int64); }
inline void math_checksum_text() { give_checksum(read_view); }
inline void math_checksum_list() { give_checksum(read_list<double>); }

#endif
