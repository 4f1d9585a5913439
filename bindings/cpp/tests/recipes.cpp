// Recipe as a C++ class. The replay has its values.

#include "throws.hpp"

#include <sameseed.hpp>

#include <list>
#include <map>
#include <thread>

using namespace sameseed;
using Floats = std::vector<float>;

constexpr const char *text = R"(
  sea = 1
  height = x + 10 * y + 100 * z - sea
  depth = -height
  hills = noise("hills", x, y, size=20)
)";

static void names_may_be_one_or_any_list() {
  const Recipe world(Rng(1), text);
  EXPECT(world.grid("height", 3, 2, 2, 1) == Floats{22, 23});
  EXPECT(world.grid(std::string("height"), 3, 2, 2, 1) == Floats{22, 23});
  EXPECT(world.grid({"height"}, 3, 2, 2, 1) == Floats{22, 23});
  const Floats both{22, 23, -22, -23};
  const char *const array[] = {"height", "depth"};
  EXPECT(world.grid({"height", "depth"}, 3, 2, 2, 1) == both &&
         world.grid(array, 3, 2, 2, 1) == both);
  EXPECT(world.points(std::list<std::string_view>{"height", "depth"}, {3, 4}, {2, 2}) == both);
  EXPECT(world.names() == std::vector<std::string>{"height", "depth", "hills"});
  EXPECT(world.volume(world.names(), 0, 0, 0, 2, 2, 2).size() == 24);
}

static void values_and_z_may_be_left_out() {
  const Rng rng(1);
  const Recipe raised(rng, text, {{"sea", 5}});
  EXPECT(raised.at("height", 3, 2) == 18 && raised.at("height", 3, 2, 1) == 118);
  EXPECT(raised == Recipe(rng, text, std::map<std::string, float>{{"sea", 5.0F}}));
  EXPECT(raised != Recipe(rng, text) && Recipe(rng, text, {}) == Recipe(RngValue(1), text));
}

static void bytes_go_into_any_array_of_them() {
  const Recipe world(Rng(1), text);
  std::array<std::uint8_t, 4> blocks{};
  world.fill_volume_bytes("height", 0, 0, 0, 1, 1, 4, 1, blocks);
  EXPECT(blocks == std::array<std::uint8_t, 4>{0, 99, 199, 255});
}

static void threads_may_share_one() {
  const Recipe world(Rng(1), text);
  Floats map(64 * 128);
  std::thread other([&] { world.fill_grid("hills", 0, 0, 64, 64, 1, map.data(), 64 * 64); });
  world.fill_grid("hills", 0, 64, 64, 64, 1, &map[64 * 64], 64 * 64);
  other.join();
  EXPECT(map == world.grid("hills", 0, 0, 64, 128));
}

static void mistakes_need_no_exceptions() {
  const Rng rng(1);
  EXPECT(mentions(Recipe::try_new(rng, "a = 1\nb = c").message().c_str(), "line 2, column 5: "));
  const Recipe world(rng, text);
  EXPECT(!world.try_at("heigth", 0, 0));
  REFUSED("heigth", world.grid({"depth", "heigth"}, 0, 0, 1, 1));
  REFUSED("names", world.grid(std::vector<std::string>{}, 0, 0, 1, 1));
  REFUSED("null", world.grid(static_cast<const char *>(nullptr), 0, 0, 1, 1));
}

int main() {
  const std::array tests{
      names_may_be_one_or_any_list, values_and_z_may_be_left_out, bytes_go_into_any_array_of_them,
      threads_may_share_one,        mistakes_need_no_exceptions,
  };
  for (const auto test : tests) {
    test();
  }
  std::printf("%zu tests pass\n", tests.size());
}
