"""`math` and `checksum`."""

import math
import random
import sys
from collections.abc import Callable

from model.notation import down, from_bits, up

from ..script import Args, Case, Script

INF, NAN, MAX, PI = math.inf, math.nan, sys.float_info.max, math.pi

Maker = Callable[[random.Random], Args]


def between(r: random.Random, lo: float, hi: float) -> float:
    return lo + (hi - lo) * r.random()


def sized(r: random.Random, lo: int, hi: int) -> float:
    """A number of either sign, whose exponent is in a range."""
    return math.ldexp(1 + r.random(), int(between(r, lo, hi))) * (-1 if r.random() < 0.5 else 1)


def ones(*xs: float) -> list[Args]:
    return [(x,) for x in xs]


# The last two are very near to multiples of π/2.
ANGLES = ones(0.0, -0.0, 1e-280, 0.5, -1.0, PI / 4, up(PI / 4), PI / 2, PI, -3 * PI / 2, 1e9, -1e9)
ANGLES += ones(45.553093477052, 14461176.67027838)
RATIOS = ones(0.0, -0.0, 1e-280, -0.3, 0.5, up(0.5), -0.5, down(-0.5), down(1.0), 1.0, -1.0)
AXES = [0.0, -0.0, 1.0, -1.0]

EDGES: dict[str, list[Args]] = {
    **dict.fromkeys(["sin", "cos", "tan"], ANGLES),
    **dict.fromkeys(["asin", "acos"], RATIOS),
    "atan": ones(*AXES, 1e-280, 0.375, up(0.375), -0.6875, up(0.6875), 1.5, 3.0, 1e17, -MAX),
    "atan2": [
        *((y, x) for y in AXES for x in AXES),
        *[(3.0, 8.0), (11.0, -16.0), (MAX, MAX), (1e-280, 3e-280), (1e160, -3e159), (1e-200, 1e70)],
    ],
    "exp": ones(*AXES, 1e-280, -660.0, 707.0, up(707.0), 709.782712893384, -746.0, -MAX),
    "log": ones(1.0, up(1.0), down(1.0), 2.0, 10.0, math.e, math.sqrt(0.5), 1e-280, MAX),
    "pow": [
        *((x, y) for x in AXES for y in (0.0, 1.0, 2.0, 3.0)),
        *[(10.0, 3.0), (10.0, 22.0), (10.0, -3.0), (3.0, 33.0), (-2.0, -5.0), (2.0, 1023.0)],
        *[(0.1, 2.0), (2.0, 0.5), (-0.0, 0.5), (0.0, 0.001), (27.0, 1 / 3), (MAX, 1.0), (1.0, MAX)],
        *[(-1.0, 2.0**53 - 1), (-1.0, 2.0**53), (-1.0, -MAX), (0.5, MAX), (-0.5, 2001.0)],
        *[(up(1.0), 3e18), (down(1.0), -6e18), (1.07, 1e4), (down(2.0**512), 2.0), (1e300, -0.9)],
    ],
    "hypot": [
        *[(0.0, -0.0), (3.0, 4.0), (-5.0, 12.0), (0.0, -0.1), (1.0, 1e-280), (0.1, 0.2)],
        *[(3e-200, 4e-200), (3e200, 4e200), (1.2e308, 1.2e308), (MAX, 1.0)],
    ],
}

NOT_FINITE = ones(NAN, INF, -INF)
NOT_BOTH_FINITE = [(NAN, 0.0), (1.0, NAN), (INF, 0.0), (1.0, -INF)]

REFUSED: dict[str, list[Args]] = {
    **dict.fromkeys(["sin", "cos", "tan"], ones(up(1e9), -2e9) + NOT_FINITE),
    **dict.fromkeys(["asin", "acos"], ones(up(1.0), down(-1.0)) + NOT_FINITE),
    "atan": NOT_FINITE,
    "atan2": [*NOT_BOTH_FINITE],
    "exp": ones(up(709.782712893384)) + NOT_FINITE,
    "log": ones(0.0, -0.0, -1.0) + NOT_FINITE,
    "pow": [
        *NOT_BOTH_FINITE,
        *[(0.0, -1.0), (-0.0, -0.5), (-8.0, 1 / 3), (-4.0, 0.5), (-1.0, 2.0**51 + 0.5)],
        *[(2.0, 1024.0), (2.0**512, 2.0), (-10.0, 309.0), (0.5, -MAX), (MAX, up(1.0))],
    ],
    "hypot": [*NOT_BOTH_FINITE, (1.3e308, 1.3e308), (MAX, MAX)],
}


def any_point(r: random.Random) -> Args:
    x = sized(r, -900, 900)
    return x * sized(r, -30, 30), x


# Ordinary arguments, and then ones of any size.
MAKERS: dict[str, tuple[Maker, Maker]] = {
    **dict.fromkeys(
        ["sin", "cos", "tan", "atan"],
        (lambda r: (between(r, -7, 7),), lambda r: (sized(r, -20, 29),)),
    ),
    **dict.fromkeys(
        ["asin", "acos"],
        (lambda r: (between(r, -1, 1),), lambda r: (1 - abs(sized(r, -50, 0)),)),
    ),
    **dict.fromkeys(
        ["atan2", "hypot"], (lambda r: (between(r, -9, 9), between(r, -9, 9)), any_point)
    ),
    "exp": (lambda r: (between(r, -9, 9),), lambda r: (between(r, -660, 709),)),
    "log": (lambda r: (between(r, 0.1, 4),), lambda r: (abs(sized(r, -900, 1023)),)),
    "pow": (
        lambda r: (between(r, 0.1, 9), between(r, -9, 9)),
        lambda r: (between(r, 0.6, 1.6), between(r, -1200, 1200)),
    ),
}


def fill(s: Script, name: str, rows: list[Args]) -> None:
    s.digest_of(f"math.fill_{name}", *zip(*rows, strict=True), len(rows))


def function(s: Script, name: str) -> None:
    r, edges = random.Random(name), EDGES[name]
    ordinary, wide = MAKERS[name]
    for args in [ordinary(r) for _ in range(8)] + edges:
        s.step(f"math.{name}", *args)
    fill(s, name, [ordinary(r) for _ in range(261)])
    fill(s, name, [wide(r) for _ in range(100)] + edges)
    s.step(f"math.fill_{name}", *([] for _ in edges[0]), 0)
    for args in REFUSED[name]:
        s.refused(f"math.{name}", *args)
        s.refused(f"math.fill_{name}", *zip(edges[1], args, strict=True), 2)


def repeated(s: Script, name: str) -> None:
    items = [0.25 * n for n in range(19)]
    for one in 2.0, 0.5, 2.2:
        s.digest_of(f"math.fill_{name}", items, [one], len(items))
        s.digest_of(f"math.fill_{name}", [one], items, len(items))
    s.refused(f"math.fill_{name}", items, [1.0, 2.0], len(items))


def checksums(s: Script) -> None:
    running = 0
    nans = [NAN, from_bits(0xFFF8000000000000), from_bits(0x7FF8000000000123)]
    integers = [0, 3, -3, 2**53, 2**53 + 1, -(2**53) - 1, 2**62 + 2**10, 2**63 - 1, -(2**63)]
    values: dict[str, list[object]] = {
        "checksum": [0.0, -0.0, 3.0, -3.0, 0.1, 2.0**53, -(2.0**63), MAX, INF, -INF, *nans],
        "checksum_integer": [*integers],
        "checksum_text": ["", "3", " orc ", "Khazad-d\u00fbm", "Khazad-du\u0302m", "🎲" * 100],
        "checksum_list": [[], [3.0], [0.0, 0.0], [1.0, 2.0], [2.0, 1.0], [-0.0, NAN, 0.1]],
    }
    for name, own in values.items():
        for value in own:
            s.step(f"math.{name}", 0, value)
            [running] = s.step(f"math.{name}", running, value)
        s.step(f"math.{name}", 2**53 - 1, own[1])
        s.refused(f"math.{name}", 2**53, own[0])


def vanishing_powers(s: Script) -> None:
    """The second part of so large an exponent is large too, and has either sign."""
    r = random.Random("vanishing")
    fill(s, "pow", [(between(r, 0.98, 1), 1e18) for _ in range(12)])
    fill(s, "pow", [(between(r, 1, 1.02), -1e18) for _ in range(12)])


def longest_vector(s: Script) -> None:
    """The second length rounds to exactly 2^1024."""
    s.step("math.hypot", MAX, 2.0**996)
    s.refused("math.hypot", MAX, 2.0**998)


CASES = [
    *(Case(f"math.{name}", function, (name,)) for name in EDGES),
    *(
        Case(f"math.{name} with a list of one", repeated, (name,))
        for name in ("atan2", "pow", "hypot")
    ),
    Case("Checksums", checksums),
    Case("math.pow: powers far below the least double", vanishing_powers),
    Case("math.hypot: each side of overflow", longest_vector),
]
