// Prints an output of sfc32, the next one after a save and a restore, and an output of MINSTD.

#include <sameseed.hpp>

#include <iostream>

int main() {
  sameseed::Rng rng(12345);
  std::cout << rng.raw() << ' ';
  std::cout << sameseed::Rng::restore(rng.token()).raw() << ' ';
  std::cout << sameseed::Rng(23455264, "minstd").raw() << '\n';
}
