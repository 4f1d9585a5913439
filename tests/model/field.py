"""What noise and cells share: limits, periods, the warp, and lists, grids and volumes."""

import itertools
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from .keys import Key
from .lattice import FittedLattice, Single, require_length, require_within
from .octaves import norm, perlin
from .periods import checked
from .refusal import require

Value = TypeVar("Value")


class Field(ABC, Generic[Value]):
    result_bytes: int

    def __init__(
        self, key: Key, size: float, finest: float, warp: float, periods: Sequence[float]
    ) -> None:
        require_length("size", size)
        self.size = size
        self.limit = size / finest * 2.0**48
        require_within("warp", warp, 0, self.limit)
        self.warp = warp
        self.periods = checked(periods, size, self.limit)
        self.bends = [
            [FittedLattice(key, 11, 2 * a + k, (k + 1) / size, self.periods) for k in range(2)]
            for a in range(3)
        ]

    @abstractmethod
    def unwarped(self, point: Sequence[float]) -> Value: ...

    def reduced(self, point: Sequence[float]) -> list[float]:
        return [x % period if period else x for x, period in zip(point, self.periods, strict=False)]

    def warped(self, point: Sequence[float]) -> list[float]:
        for name, x in zip("xyz", point, strict=False):
            require_within(name, x, -self.limit, self.limit)
        point = self.reduced(point)
        if self.warp == 0:
            return point
        n = norm("perlin", len(point))

        def bend(a: int) -> float:
            first = perlin(self.bends[a][0], point, n * 0.75)
            second = perlin(self.bends[a][1], point, n * 0.25)
            return float((Single(0) + first) + second)

        return [x + self.warp * bend(a) for a, x in enumerate(point)]

    def at(self, *point: float) -> Value:
        return self.unwarped(self.warped(point))

    def points(self, *axes: Sequence[float]) -> list[Value]:
        require(all(len(axis) == len(axes[0]) for axis in axes), "long")
        return [self.at(*point) for point in zip(*axes, strict=True)]

    def grid(self, x0: int, y0: int, width: int, height: int, step: float = 1.0) -> list[Value]:
        return self.box([x0, y0], [width, height], step)

    def volume(
        self, x0: int, y0: int, z0: int, width: int, height: int, depth: int, step: float = 1.0
    ) -> list[Value]:
        return self.box([x0, y0, z0], [width, height, depth], step)

    def box(self, origin: Sequence[int], extent: Sequence[int], step: float) -> list[Value]:
        points = box_points(origin, extent, step, self.limit, self.result_bytes)
        return [self.at(*point) for point in points]


def box_points(
    origin: Sequence[int], extent: Sequence[int], step: float, limit: float, result_bytes: int
) -> list[list[float]]:
    """The places of a grid or a volume, in the order of its results."""
    require_length("step", step)
    count = 1
    for first, length in zip(origin, extent, strict=True):
        for index in first, first + max(length - 1, 0):
            require_within("index", index, -(2**53), 2**53)
            require_within("coordinate", float(index) * step, -limit, limit)
        count *= length
    if count == 0:
        return []
    require_within("width", count * result_bytes, 0, 2**63 - 1)
    spans = [range(first, first + length) for first, length in zip(origin, extent, strict=True)]
    indices = itertools.product(*reversed(spans))
    return [[float(i) * step for i in reversed(index)] for index in indices]
