// `dungeon [--extra-loot] SEED...` prints a dungeon for each seed.
//
// Each part of the world has a sub-stream of its own, so an extra loot draw changes only the loot.

#include <sameseed.hpp>

#include <algorithm>
#include <array>
#include <iostream>
#include <string>
#include <string_view>
#include <vector>

using sameseed::Rng;

// Each room has one of eight plots to itself.
constexpr int plot_width = 12, plot_height = 8;
constexpr int map_width = 4 * plot_width, map_height = 2 * plot_height;
constexpr std::array monster_names{"rat", "goblin", "skeleton", "troll"};

struct Room {
  int x, y, width, height;

  int center_x() const { return x + width / 2; }
  int center_y() const { return y + height / 2; }
};

static std::vector<Room> place_rooms(Rng rng) {
  auto plots = rng.derive("plots").sample(std::array{0, 1, 2, 3, 4, 5, 6, 7}, rng.between(4, 7));
  std::sort(plots.begin(), plots.end());
  std::vector<Room> rooms;
  for (const int plot : plots) {
    Room &room = rooms.emplace_back();
    room.width = rng.between(4, 10);
    room.height = rng.between(3, 5);
    room.x = plot / 2 * plot_width + rng.between(1, plot_width - room.width - 1);
    room.y = plot % 2 * plot_height + rng.between(1, plot_height - room.height - 1);
  }
  return rooms;
}

static std::vector<std::string> draw_map(const std::vector<Room> &rooms, const Rng &rubble) {
  std::vector<std::string> map(map_height, std::string(map_width, '#'));
  const auto dig = [&](int x0, int y0, int x1, int y1) {
    for (int y = std::min(y0, y1); y <= std::max(y0, y1); ++y) {
      for (int x = std::min(x0, x1); x <= std::max(x0, x1); ++x) {
        map[y][x] = rubble.at(x, y) < 0.08 ? ',' : '.';
      }
    }
  };
  for (const Room &room : rooms) {
    dig(room.x, room.y, room.x + room.width - 1, room.y + room.height - 1);
  }
  for (std::size_t i = 1; i < rooms.size(); ++i) {
    const Room &from = rooms[i - 1];
    const Room &to = rooms[i];
    dig(from.center_x(), from.center_y(), to.center_x(), from.center_y());
    dig(to.center_x(), from.center_y(), to.center_x(), to.center_y());
  }
  char label = '1';
  for (const Room &room : rooms) {
    map[room.center_y()][room.center_x()] = label++;
  }
  return map;
}

static void print_dungeon(std::string_view seed, bool extra_loot) {
  const Rng world(seed);
  const std::vector<Room> rooms = place_rooms(world.derive("rooms"));
  for (const std::string &row : draw_map(rooms, world.derive("rubble"))) {
    std::cout << row << '\n';
  }

  const sameseed::Loot loot_table{
      {"coins", 50}, {"potion", 25}, {"scroll", 15}, {"sword", 9}, {"crown", 1}};
  Rng loot = world.derive("loot");
  Rng monsters = world.derive("monsters");
  if (extra_loot) {
    loot_table.pick(loot);
  }
  for (std::size_t number = 1; number <= rooms.size(); ++number) {
    const std::string item = loot_table.pick(loot);
    // Rounded down, so that no language's way of printing floats comes into it.
    const auto gold = static_cast<long long>(loot.lognormal(3, 0.8));
    std::cout << "room " << number << ": " << item << ", " << gold << " gold";

    Rng hit_points = world.derive("hit points", number);
    for (auto left = monsters.poisson(1.5); left > 0; --left) {
      std::cout << ", " << monsters.pick(monster_names);
      std::cout << " (" << hit_points.roll("2d8+2") << " hp)";
    }
    std::cout << '\n';
  }
}

int main(int argc, char **argv) try {
  const bool extra_loot = argc > 1 && argv[1] == std::string_view("--extra-loot");
  for (int i = extra_loot ? 2 : 1; i < argc; ++i) {
    print_dungeon(argv[i], extra_loot);
  }
} catch (const std::exception &error) {
  std::cerr << error.what() << '\n';
  return 1;
}
