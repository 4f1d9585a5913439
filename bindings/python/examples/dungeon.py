"""`dungeon.py [--extra-loot] SEED…` prints a dungeon for each seed.

Each part of the world has a sub-stream of its own, so an extra loot draw changes only the loot.
"""

import sys
from itertools import pairwise
from typing import NamedTuple

from sameseed import Loot, Rng

# Each room has one of eight plots to itself.
PLOT_WIDTH, PLOT_HEIGHT = 12, 8
WIDTH, HEIGHT = 4 * PLOT_WIDTH, 2 * PLOT_HEIGHT
LOOT = Loot({"coins": 50, "potion": 25, "scroll": 15, "sword": 9, "crown": 1})
MONSTERS = ["rat", "goblin", "skeleton", "troll"]


class Room(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def center(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2


def place_rooms(rng: Rng) -> list[Room]:
    rooms = []
    for plot in sorted(rng.derive("plots").sample(range(8), rng.between(4, 7))):
        width = rng.between(4, 10)
        height = rng.between(3, 5)
        x = plot // 2 * PLOT_WIDTH + rng.between(1, PLOT_WIDTH - width - 1)
        y = plot % 2 * PLOT_HEIGHT + rng.between(1, PLOT_HEIGHT - height - 1)
        rooms.append(Room(x, y, width, height))
    return rooms


def draw_map(rooms: list[Room], rubble: Rng) -> list[list[str]]:
    tiles = [["#"] * WIDTH for _ in range(HEIGHT)]

    def dig(x0: int, y0: int, x1: int, y1: int) -> None:
        for y in range(min(y0, y1), max(y0, y1) + 1):
            for x in range(min(x0, x1), max(x0, x1) + 1):
                tiles[y][x] = "," if rubble.at(x, y) < 0.08 else "."

    for room in rooms:
        dig(room.x, room.y, room.x + room.width - 1, room.y + room.height - 1)
    for (x0, y0), (x1, y1) in pairwise(room.center for room in rooms):
        dig(x0, y0, x1, y0)
        dig(x1, y0, x1, y1)
    for number, room in enumerate(rooms, 1):
        x, y = room.center
        tiles[y][x] = str(number)
    return tiles


def print_dungeon(seed: str, extra_loot: bool) -> None:
    world = Rng(seed)
    rooms = place_rooms(world.derive("rooms"))
    for row in draw_map(rooms, world.derive("rubble")):
        print("".join(row))

    loot = world.derive("loot")
    monsters = world.derive("monsters")
    if extra_loot:
        LOOT.pick(loot)
    for number in range(1, len(rooms) + 1):
        item = LOOT.pick(loot)
        # Rounded down, so that no language's way of printing floats comes into it.
        gold = int(loot.lognormal(3.0, 0.8))
        line = f"room {number}: {item}, {gold} gold"

        hit_points = world.derive("hit points", number)
        for _ in range(monsters.poisson(1.5)):
            line += f", {monsters.pick(MONSTERS)} ({hit_points.roll('2d8+2')} hp)"
        print(line)


if __name__ == "__main__":
    extra_loot = sys.argv[1:2] == ["--extra-loot"]
    for seed in sys.argv[2 if extra_loot else 1 :]:
        print_dungeon(seed, extra_loot)
