"""Axes that repeat: their limits, how a lattice is fitted to them, and positions on them."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from .refusal import require


def checked(periods: Sequence[float], length: float, most: float) -> list[float]:
    for name, period in zip("xyz", periods, strict=False):
        require(period == 0 or 2 * length <= period <= most, f"period_{name}")
    return [abs(period) for period in periods]


class Fit(NamedTuple):
    frequency: float
    # N and K. Both are 0 with no period.
    cells: int
    steps: int


def fit(frequency: float, period: float) -> Fit:
    if period == 0:
        return Fit(frequency, 0, 0)
    q = period
    while q * frequency > 2**30:
        q /= 2
    n = round(q * frequency)
    return Fit(n / q, n, n * int(period / q))


def power_of_two_within(x: float) -> float:
    return math.ldexp(1, math.frexp(x)[1] - 1)


def position(place: Fraction, period: float, steps: int, grain: float) -> float:
    m = math.floor(place)
    p = math.floor((m % steps + float(place - m)) * (period / steps) / grain) * grain
    return min(p, math.nextafter(period, 0)) + m // steps * period
