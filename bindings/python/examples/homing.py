"""`homing.py SEED` makes 50 units chase each other for 10,000 ticks, and prints checksums.

A difference in one bit grows until the units are somewhere else, so every language must agree.
"""

import sys
from dataclasses import dataclass

from sameseed import Rng, checksum, math

UNITS, TICKS = 50, 10_000


@dataclass
class Unit:
    x: float = 0.0
    y: float = 0.0
    heading: float = 0.0
    score: int = 0

    def spawn(self, rng: Rng) -> None:
        self.x = rng.uniform(-200, 200)
        self.y = rng.uniform(-200, 200)

    def chase(self, target: "Unit", rng: Rng) -> None:
        dx, dy = target.x - self.x, target.y - self.y
        distance = math.hypot(dx, dy)
        self.heading += 0.25 * math.sin(math.atan2(dy, dx) - self.heading)
        speed = math.pow(distance, 0.25) + math.exp(-distance / 16)
        self.x += speed * math.cos(self.heading)
        self.y += speed * math.sin(self.heading)
        if distance < 32:
            self.score += rng.roll("2d6")
            target.spawn(rng)


def main(seed: str) -> None:
    rng, units, running = Rng(seed), [Unit() for _ in range(UNITS)], 0
    for unit in units:
        unit.spawn(rng)
    for tick in range(1, TICKS + 1):
        for index, unit in enumerate(units):
            unit.chase(units[(index + 1) % UNITS], rng)
        for unit in units:
            running = checksum(running, [unit.x, unit.y, unit.heading, unit.score])
        running = checksum(running, rng.fingerprint())
        if tick % 1000 == 0:
            print(f"tick {tick}: score {sum(unit.score for unit in units)}, checksum {running}")


if __name__ == "__main__":
    main(sys.argv[1])
