// `homing SEED` makes 50 units chase each other for 10,000 ticks, and prints checksums.
//
// A difference in one bit grows until the units are somewhere else, so every language must agree.
// Compile it with -ffp-contract=off, or gcc and clang may fuse its products with its sums.

#include <sameseed.hpp>

#include <array>
#include <iostream>

namespace math = sameseed::math;
using sameseed::checksum;

constexpr int ticks = 10000;

struct Unit {
  double x = 0, y = 0, heading = 0;
  std::int64_t score = 0;

  void spawn(sameseed::Rng &rng) {
    x = rng.uniform(-200, 200);
    y = rng.uniform(-200, 200);
  }

  void chase(Unit &target, sameseed::Rng &rng) {
    const double dx = target.x - x, dy = target.y - y;
    const double distance = math::hypot(dx, dy);
    heading += 0.25 * math::sin(math::atan2(dy, dx) - heading);
    const double speed = math::pow(distance, 0.25) + math::exp(-distance / 16);
    x += speed * math::cos(heading);
    y += speed * math::sin(heading);
    if (distance < 32) {
      score += rng.roll("2d6");
      target.spawn(rng);
    }
  }
};

int main(int argc, char **argv) {
  if (argc != 2) {
    std::cerr << "usage: homing SEED\n";
    return 2;
  }
  sameseed::Rng rng(argv[1]);
  std::array<Unit, 50> units;
  for (Unit &unit : units) {
    unit.spawn(rng);
  }

  std::uint64_t running = 0;
  for (int tick = 1; tick <= ticks; tick++) {
    for (std::size_t index = 0; index < units.size(); index++) {
      units[index].chase(units[(index + 1) % units.size()], rng);
    }
    std::int64_t score = 0;
    for (const Unit &unit : units) {
      running = checksum(running, {unit.x, unit.y, unit.heading});
      running = checksum(running, unit.score);
      score += unit.score;
    }
    running = checksum(running, rng.fingerprint());
    if (tick % 1000 == 0) {
      std::cout << "tick " << tick << ": score " << score << ", checksum " << running << '\n';
    }
  }
}
