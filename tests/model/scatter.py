"""Scattered points, by asking of each dart what it depends on."""

import functools
import itertools
import math
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from .lattice import Lattice, mix, require_length, require_rectangle, signed
from .periods import checked, position, power_of_two_within
from .rng import Rng


class Dart(NamedTuple):
    round: int
    i: int
    j: int
    x: int
    y: int
    rank: int


class Scatter:
    def __init__(
        self, rng: Rng, radius: float, period_x: float = 0.0, period_y: float = 0.0
    ) -> None:
        require_length("radius", radius)
        self.radius, self.unit = radius, radius / 5792
        self.periods = checked([period_x, period_y], radius, radius * 2.0**36)
        self.counts = [math.floor(period / (4096 * self.unit)) for period in self.periods]
        self.lattices = [Lattice(rng.key, 13, index, self.counts) for index in range(5)]

    def coordinate(self, a: int, units: int) -> float:
        if self.periods[a] == 0:
            return float(units) * self.unit
        grain = power_of_two_within(self.radius) * 2.0**-15
        return position(Fraction(units), self.periods[a], 4096 * self.counts[a], grain)

    def cells(self, a: int, lo: float, hi: float) -> range:
        side = self.periods[a] / self.counts[a] if self.periods[a] else 4096 * self.unit
        return range(math.floor(lo / side) - 1, math.floor(hi / side) + 2)

    def within(
        self, x0: float, y0: float, x1: float, y1: float
    ) -> list[tuple[float, float, float]]:
        limit = self.radius * (2.0**36 if any(self.periods) else 2.0**38)
        require_rectangle([x0, y0], [x1, y1], limit, self.radius, margin=20, most=1e8)

        @functools.cache
        def thrown(turn: int, i: int, j: int) -> Dart:
            word = self.lattices[turn].word([i, j])
            x, y = 4096 * i + (word >> 20), 4096 * j + (word >> 8 & 4095)
            return Dart(turn, i, j, x, y, signed(mix(word)))

        def near(dart: Dart, turn: int) -> Iterator[Dart]:
            for di, dj in itertools.product(range(-2, 3), repeat=2):
                other = thrown(turn, dart.i + di, dart.j + dj)
                if other != dart and (other.x - dart.x) ** 2 + (other.y - dart.y) ** 2 < 5793**2:
                    yield other

        @functools.cache
        def is_live(dart: Dart) -> bool:
            return not any(
                is_kept(other) for turn in range(dart.round) for other in near(dart, turn)
            )

        @functools.cache
        def is_kept(dart: Dart) -> bool:
            rivals = (other for other in near(dart, dart.round) if other.rank >= dart.rank)
            return is_live(dart) and not any(is_live(other) for other in rivals)

        points = []
        for turn, i, j in itertools.product(range(4), self.cells(0, x0, x1), self.cells(1, y0, y1)):
            dart = thrown(turn, i, j)
            x, y = self.coordinate(0, dart.x), self.coordinate(1, dart.y)
            if x0 <= x < x1 and y0 <= y < y1 and is_kept(dart):
                points.append((x, y, self.lattices[4].word([i, j]) / 2.0**32))
        return sorted(points, key=lambda point: (point[1], point[0]))
