// `island RECIPE SEED X0 Y0 WIDTH HEIGHT` prints a part of the map in `examples/island.recipe`.

#include <sameseed.hpp>

#include <cmath>
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>

using namespace sameseed;

static std::string tiles_of(const Recipe &island, long long x0, long long y0, int width,
                            int height) {
  const auto ground = island.grid_bytes("ground", x0, y0, width, height);
  std::string tiles(ground.begin(), ground.end());
  const auto tile = [&](const ScatterPoint &point) -> char & {
    return tiles[(std::llround(std::floor(point.y)) - y0) * width +
                 std::llround(std::floor(point.x)) - x0];
  };
  for (const ScatterPoint &tree : island.within("trees", x0, y0, x0 + width, y0 + height)) {
    tile(tree) = 'T';
  }
  for (const ScatterPoint &village : island.within("villages", x0, y0, x0 + width, y0 + height)) {
    tile(village) = char(island.at("letter", std::floor(village.x), std::floor(village.y)));
  }
  return tiles;
}

int main(int argc, char **argv) try {
  std::ifstream file(argc == 7 ? argv[1] : "");
  if (!file) {
    std::cerr << "usage: island RECIPE SEED X0 Y0 WIDTH HEIGHT\n";
    return 1;
  }
  const Recipe island(Rng(argv[2]), std::string(std::istreambuf_iterator<char>(file), {}));
  const int width = std::stoi(argv[5]), height = std::stoi(argv[6]);
  const std::string tiles =
      tiles_of(island, std::stoll(argv[3]), std::stoll(argv[4]), width, height);
  for (std::size_t start = 0; start < tiles.size(); start += width) {
    std::cout << tiles.substr(start, width) << '\n';
  }
} catch (const std::exception &error) {
  std::cerr << error.what() << '\n';
  return 1;
}
