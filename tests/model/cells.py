"""Voronoi regions."""

import itertools
import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from . import touching
from .field import Field
from .lattice import FittedLattice, Single, mix, require_rectangle, total
from .notation import MASK32, single
from .periods import position, power_of_two_within
from .rng import Rng


class Found(NamedTuple):
    squared: float
    node: list[int]
    d: list[Single]


class Cells(Field[tuple[float, float, float]]):
    result_bytes = 12

    def __init__(
        self,
        rng: Rng,
        size: float,
        warp: float = 0.0,
        period_x: float = 0.0,
        period_y: float = 0.0,
        period_z: float = 0.0,
    ) -> None:
        super().__init__(rng.key, size, 1.0, warp, [period_x, period_y, period_z])
        self.lattice = FittedLattice(rng.key, 12, 0, 1 / size, self.periods)

    def u(self, node: Sequence[int]) -> list[float]:
        word, b = self.lattice.word(node), 16 if len(node) == 2 else 10
        return [((word << (b * a) & MASK32) >> (32 - b)) / 2.0**b for a in range(len(node))]

    def value(self, node: Sequence[int]) -> float:
        return (mix(self.lattice.word(node)) >> 8) / 2.0**24

    def around(self, point: Sequence[float], reach: int = 2) -> list[Found]:
        """Nearest first. The sort is stable, and cells come by z, then y, then x."""
        n, r = self.lattice.split(point)
        axes = range(len(point))

        def found(i: Sequence[int]) -> Found:
            node = [n[a] + i[a] for a in axes]
            u = self.u(node)
            d = [Single(i[a] + u[a]) - ((r[a] + 4.5) - 4) for a in axes]
            return Found(float(total(x * x for x in d)), node, d)

        moves = itertools.product(range(-reach, reach + 1), repeat=len(point))
        return sorted((found(i[::-1]) for i in moves), key=lambda each: each.squared)

    def unwarped(self, point: Sequence[float]) -> tuple[float, float, float]:
        first, second, *_ = self.around(point)
        nearest, next_nearest = (single(math.sqrt(each.squared)) for each in (first, second))
        return nearest, next_nearest, self.value(first.node)

    def second_value(self, *point: float) -> float:
        return self.value(self.around(self.warped(point))[1].node)

    def edge(self, *point: float) -> float:
        nearest, *others = self.around(self.warped(point), reach=3)

        def to_border(other: Found) -> float:
            gaps = [a - b for a, b in zip(other.d, nearest.d, strict=True)]
            twice_apart = Single(math.sqrt(total(g * g for g in gaps))) * 2
            return single((Single(other.squared) - nearest.squared) / twice_apart)

        return min(map(to_border, others))

    def coordinate(self, node: Sequence[int], a: int, first_copy: bool) -> float:
        within = self.u(node)[a] - 0.5 - self.lattice.offsets[a]
        if self.periods[a] == 0:
            return (node[a] + within) * self.size
        place, steps = node[a] + Fraction(within), self.lattice.fits[a].steps
        grain = power_of_two_within(self.size) * 2.0**-24
        return position(place % steps if first_copy else place, self.periods[a], steps, grain)

    def site(self, *point: float) -> list[float]:
        node = self.around(self.warped(point))[0].node
        return [self.coordinate(node, a, first_copy=True) for a in range(len(point))]

    def region(self, x: float, y: float) -> tuple[int, ...]:
        return self.lattice.name(self.around(self.warped([x, y]))[0].node)

    def sites(self, x0: float, y0: float, x1: float, y1: float) -> list[list[float]]:
        require_rectangle([x0, y0], [x1, y1], self.limit, self.size, margin=2, most=1e7)

        def nodes(a: int, lo: float, hi: float) -> range:
            frequency = self.lattice.fits[a].frequency
            return range(math.floor(lo * frequency) - 3, math.floor(hi * frequency) + 5)

        rows = []
        for j, i in itertools.product(nodes(1, y0, y1), nodes(0, x0, x1)):
            x, y = (self.coordinate([i, j], a, first_copy=False) for a in range(2))
            if x0 <= x < x1 and y0 <= y < y1:
                rows.append([*map(float, self.lattice.name([i, j])), x, y, self.value([i, j])])
        return rows

    def exact_site(self, node: Sequence[int]) -> touching.Point:
        x, y = (65536 * i + int(65536 * u) for i, u in zip(node, self.u(node), strict=True))
        return x, y

    def neighbours(self, i: int, j: int) -> list[tuple[int, ...]]:
        nodes = itertools.product(range(i - 3, i + 4), range(j - 3, j + 4))
        others = {self.exact_site(node): node for node in nodes if node != (i, j)}
        sites = touching.by_angle(self.exact_site([i, j]), list(others))
        names = dict.fromkeys(self.lattice.name(others[site]) for site in sites)
        return [name for name in names if name != self.lattice.name([i, j])]
