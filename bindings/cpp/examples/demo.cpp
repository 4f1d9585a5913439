// `demo raw ENGINE SEED COUNT` prints native outputs.
// `demo relay TOKEN COUNT` continues a saved state, and prints its outputs and then its new token.

#include <sameseed.hpp>

#include <iostream>
#include <string>
#include <vector>

static void print_raw(sameseed::Rng &rng, const std::string &count) {
  for (auto left = std::stoll(count); left > 0; --left) {
    std::cout << rng.raw() << '\n';
  }
}

int main(int argc, char **argv) try {
  const std::vector<std::string> args(argv + 1, argv + argc);
  if (args.size() == 4 && args[0] == "raw") {
    sameseed::Rng rng(args[2], args[1]);
    print_raw(rng, args[3]);
  } else if (args.size() == 3 && args[0] == "relay") {
    auto rng = sameseed::Rng::restore(args[1]);
    print_raw(rng, args[2]);
    std::cout << rng.token() << '\n';
  } else {
    std::cerr << "usage: demo raw ENGINE SEED COUNT | demo relay TOKEN COUNT\n";
    return 1;
  }
} catch (const std::exception &error) {
  std::cerr << error.what() << '\n';
  return 1;
}
