"""Uniform rotations, points in a triangle and directions in a cone."""

import functools
import math

from .elementary import sincos
from .notation import at_most, single
from .points import on_circle
from .refusal import finite, require
from .rng import Rng

WIDEST = single(math.pi)


def rotation(rng: Rng) -> tuple[float, float, float, float]:
    u = rng.open()
    a, b = on_circle(rng)
    c, d = on_circle(rng)
    p, q = math.sqrt(1 - u), math.sqrt(u)
    return p * a, p * b, q * c, q * d


def in_triangle(
    rng: Rng, ax: float, ay: float, bx: float, by: float, cx: float, cy: float
) -> tuple[float, float]:
    check_corners(ax, ay, bx, by, cx, cy)
    u, v = rng.f64(), rng.f64()
    if v > 1 - u:
        u, v = 1 - u, 1 - v
    return ax + ((bx - ax) * u + (cx - ax) * v), ay + ((by - ay) * u + (cy - ay) * v)


@functools.cache
def check_corners(*coordinates: float) -> None:
    for name, x in zip(("ax", "ay", "bx", "by", "cx", "cy"), coordinates, strict=True):
        require(abs(x) <= 1e300, name)


def in_cone(
    rng: Rng, x: float, y: float, z: float, half_angle: float
) -> tuple[float, float, float]:
    largest, h = checked_cone(x, y, z, half_angle)
    x, y, z = x / largest, y / largest, z / largest
    length = math.sqrt(x * x + y * y + z * z)
    x, y, z = x / length, y / length, z / length
    s = -1.0 if z < -0.65 else 1.0
    t = (2 * (h * h)) * rng.f64()
    c, d = on_circle(rng)
    k = -1 / (s + z)
    m = x * y * k
    r = math.sqrt(t * (2 - t))
    a, b, n = r * c, r * d, 1 - t
    return (
        a * (1 + s * x * x * k) + b * m + n * x,
        a * (s * m) + b * (s + y * y * k) + n * y,
        a * -(s * x) + b * -y + n * z,
    )


@functools.cache
def checked_cone(x: float, y: float, z: float, half_angle: float) -> tuple[float, float]:
    """The axis's largest magnitude, and h."""
    for name, coordinate in zip("xyz", (x, y, z), strict=True):
        finite(coordinate, name)
    require(any((x, y, z)), "axis")
    require(0 <= half_angle <= WIDEST, "half_angle")
    return max(abs(x), abs(y), abs(z)), sincos(at_most(half_angle, math.pi) / (4 * math.pi))[0]
