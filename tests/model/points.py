"""Uniform points on and inside the unit circle and sphere."""

import math

from .elementary import sincos
from .notation import TRIES
from .rng import Rng


def on_circle(rng: Rng) -> tuple[float, float]:
    sin, cos = sincos(rng.f64())
    return cos, sin


def on_sphere(rng: Rng) -> tuple[float, float, float]:
    z = coordinate(rng)
    x, y = on_circle(rng)
    r = math.sqrt((1 - z) * (1 + z))
    return r * x, r * y, z


def in_disc(rng: Rng) -> tuple[float, float]:
    for _ in TRIES:
        x, y = coordinate(rng), coordinate(rng)
        if x * x + y * y < 1:
            return x, y
    return 0.0, 0.0


def in_sphere(rng: Rng) -> tuple[float, float, float]:
    for _ in TRIES:
        x, y, z = coordinate(rng), coordinate(rng), coordinate(rng)
        if x * x + y * y + z * z < 1:
            return x, y, z
    return 0.0, 0.0, 0.0


def coordinate(rng: Rng) -> float:
    return 2.0 * rng.open() - 1.0
