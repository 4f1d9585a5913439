"""The standard normal Z and the standard exponential X."""

import math
from collections.abc import Callable

from .elementary import exp, ln
from .notation import TRIES
from .rng import Rng

Curve = Callable[[float], float]


class Ziggurat:
    def __init__(
        self,
        curve: Curve,
        inverse: Curve,
        edge: float,
        area: float,
        across: Callable[[int], float],
        tail: Callable[[Rng], float],
    ) -> None:
        self.curve, self.edge, self.area, self.across, self.tail = curve, edge, area, across, tail
        self.widths = [area / curve(edge), edge]
        while len(self.widths) < 1024:
            width = self.widths[-1]
            self.widths.append(inverse(curve(width) + area / width))
        self.widths.append(0.0)

    def sample(self, rng: Rng) -> float:
        for _ in TRIES:
            word = rng.u64()
            i = word >> 54
            width = self.widths[i]
            x = self.across(word & (2**52 - 1) | 1) * width
            if abs(x) < self.widths[i + 1]:
                return x
            if i == 0:
                return math.copysign(self.edge + self.tail(rng), x)
            if self.curve(width) + rng.open() * (self.area / width) < self.curve(x):
                return x
        return 1.0


def normal_tail(rng: Rng) -> float:
    for _ in TRIES:
        t = rng.wait() / NORMAL.edge
        if t * t < 2 * rng.wait():
            return t
    return 0.0


NORMAL: Ziggurat = Ziggurat(
    curve=lambda x: exp(-0.5 * (x * x)),
    inverse=lambda y: math.sqrt(2 * -ln(y)),
    edge=4.038849846109504,
    area=0.001226324646353088,
    across=lambda b: b / 2.0**51 - 1.0,
    tail=normal_tail,
)

EXPONENTIAL = Ziggurat(
    curve=lambda x: exp(-x),
    inverse=lambda y: -ln(y),
    edge=9.256164544265543,
    area=0.0009796789906620208,
    across=lambda b: b / 2.0**52,
    tail=Rng.wait,
)
