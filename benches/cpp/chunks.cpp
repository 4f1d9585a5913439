// What benches/rust/chunks.rs does, in C++.

#include <sameseed.hpp>

#include <chrono>
#include <fstream>
#include <iostream>
#include <iterator>

int main(int argc, char **argv) try {
  if (argc != 5) {
    std::cerr << "usage: chunks RECIPE X0 Y0 OUT\n";
    return 1;
  }
  constexpr int chunks = 64 * 32;
  std::ifstream file(argv[1]);
  const std::string text(std::istreambuf_iterator<char>(file), {});
  const sameseed::Recipe world(sameseed::Rng("Moria"), text);
  const long long x0 = std::stoll(argv[2]), y0 = std::stoll(argv[3]);
  std::ofstream out(argv[4], std::ios::binary);
  std::vector<std::uint8_t> blocks(16 * 16 * 256);
  std::chrono::duration<double, std::nano> spent{};
  for (int chunk = 0; chunk < chunks; chunk++) {
    const auto start = std::chrono::steady_clock::now();
    world.fill_volume_bytes("block", x0 + chunk % 64 * 64, y0 + chunk / 64 * 64, -64, 16, 16, 256,
                            1, blocks);
    spent += std::chrono::steady_clock::now() - start;
    out.write(reinterpret_cast<const char *>(blocks.data()), std::streamsize(blocks.size()));
  }
  std::cout << spent.count() / chunks / blocks.size() << '\n';
} catch (const std::exception &error) {
  std::cerr << error.what() << '\n';
  return 1;
}
