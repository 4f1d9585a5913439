// Each marked line must fail to compile, with the words after its mark in the compiler's message.
// A compiler reports a template once, so no two lines make the same mistake with the same type.

#include <sameseed.hpp>

#include <list>
#include <unordered_map>
#include <unordered_set>

using sameseed::Rng;

enum class Stream { loot };

void mistakes(Rng &rng, std::vector<double> &reals, std::list<int> &linked) {
  const std::unordered_set<int> set;
  const std::unordered_map<int, int> map;
  const std::vector<std::uint32_t> frozen(3);
  char ways[] = "NESW";
  char word[] = "dungeon";

  Rng unseeded;                  // refused: deleted
  const Rng implicit = 5;        // refused: conversion
  Rng::from_bytes("a\0b");       // refused: deleted
  rng.between(0, 1.5);           // refused: needs an integer
  rng.below(6.0F);               // refused: needs an integer
  rng.binomial(5.0L, 0.5);       // refused: needs an integer
  Rng(true).u32();               // refused: needs an integer
  rng.between('a', 122);         // refused: needs an integer
  Rng(u8'a').u32();              // refused: needs an integer
  Rng(u'a').u32();               // refused: needs an integer
  rng.derive(U'a');              // refused: needs an integer
  rng.derive(1, L'a');           // refused: needs an integer
  rng.derive(Stream::loot);      // refused: needs an integer
  rng.fill_between(1, 6, reals); // refused: needs an array of integers
  rng.fill_bytes(reals);         // refused: byte order
  rng.fill_f32(reals);           // refused: Span<float>
  rng.fill_u32(frozen);          // refused: Span<unsigned int>
  rng.pick(set);                 // refused: unordered
  rng.sample(map, 1);            // refused: unordered
  rng.pick("abc");               // refused: string literals
  rng.pick(ways);                // refused: arrays of characters
  rng.pick(L"abc");              // refused: string literals
  rng.pick(U"abc");              // refused: string literals
  rng.pick(u8"abc");             // refused: string literals
  rng.sample(u"abc", 1);         // refused: string literals
  rng.shuffle(word);             // refused: arrays of characters
  rng.shuffle(linked);           // refused: random access
}

void mistakes(Rng &rng, std::vector<long long> &signed_words, std::vector<unsigned> &narrow) {
  rng.fill_u64(signed_words);     // refused: Span<long unsigned int>
  rng.fill_u64(narrow);           // refused: Span<long unsigned int>
  rng.fill_u64(narrow.data(), 1); // refused: Pointer<long unsigned int>
}

void mistakes(const sameseed::Noise &noise, std::vector<double> &reals) {
  sameseed::NoiseOptions options;
  options.kind = 1;                      // refused: NoiseKind
  options.fold = options.kind;           // refused: Fold
  noise.fill_grid(0, 0, 1, 1, 1, reals); // refused: Span<float>
  noise.token();                         // refused: no member
}

void mistakes(const std::unordered_set<long> &set, const std::vector<char> &letters) {
  sameseed::checksum(0, 1.5L);         // refused: needs a float
  sameseed::checksum(0, Stream::loot); // refused: needs a float
  sameseed::checksum(0, letters);      // refused: needs a float
  sameseed::checksum(0, set);          // refused: unordered
}
