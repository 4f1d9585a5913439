"""The parts of a dice text: numbers, pools, and operations on them."""

import operator
from collections.abc import Callable
from dataclasses import dataclass

from .pool import Pool, Row
from .refusal import require
from .rng import Rng

OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "min": min,
    "max": max,
}

COMPARISONS: dict[str, Callable[[int, int], int]] = {
    "<": lambda a, b: int(a < b),
    "<=": lambda a, b: int(a <= b),
    "=": lambda a, b: int(a == b),
    ">=": lambda a, b: int(a >= b),
    ">": lambda a, b: int(a > b),
}


@dataclass(frozen=True)
class Number:
    value: int

    def bounds(self) -> tuple[int, int]:
        return self.value, self.value

    def roll(self, rng: Rng, rows: list[Row]) -> int:
        return self.value


class Operation:
    def __init__(self, left: "Part", symbol: str, right: "Part") -> None:
        self.left, self.apply, self.right = left, (OPERATIONS | COMPARISONS)[symbol], right
        least, most = right.bounds()
        require(symbol != "/" or not least <= 0 <= most, "divisor")
        self.corners = [self.apply(a, b) for a in left.bounds() for b in (least, most)]
        if symbol in COMPARISONS:
            self.corners = [0, 1]
        require(all(abs(corner) <= 2**53 for corner in self.corners), "2^53")

    def bounds(self) -> tuple[int, int]:
        return min(self.corners), max(self.corners)

    def roll(self, rng: Rng, rows: list[Row]) -> int:
        return self.apply(self.left.roll(rng, rows), self.right.roll(rng, rows))


Part = Number | Pool | Operation
