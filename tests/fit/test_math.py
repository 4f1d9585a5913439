"""The errors of `math`, against mpmath. `pytest -s` prints them."""

import math
import random
import re
from collections.abc import Callable, Iterator
from ctypes import byref, c_double
from pathlib import Path
from typing import Any

import pytest
from model import portable
from model.refusal import Refused
from mpmath import mp

from . import constants
from .library import call

ROOT = Path(__file__).parents[2]
ROUNDS = 10_000

Args = tuple[float, ...]
Inputs = Callable[[random.Random], list[Args]]


def sized(r: random.Random, lo: float, hi: float) -> float:
    return r.choice([-1, 1]) * math.exp2(r.uniform(lo, hi))


def angles(r: random.Random) -> list[Args]:
    eighths = float(round(sized(r, 0, 30.2)) * mp.pi / 4)
    return [(x,) for x in (r.uniform(-7, 7), r.uniform(-1e9, 1e9), sized(r, -1074, 29.8), eighths)]


def ratios(r: random.Random) -> list[Args]:
    near_one = r.choice([-1, 1]) * (1 - abs(sized(r, -53, 0)))
    return [(x,) for x in (r.uniform(-1, 1), sized(r, -1.2, -0.8), near_one, sized(r, -1074, 0))]


def points(r: random.Random) -> list[Args]:
    x = sized(r, -1074, 1023)
    ordinary, tiny = (r.uniform(-9, 9), r.uniform(-9, 9)), sized(r, -1030, -1015)
    return [ordinary, (x * r.uniform(-2, 2), x), (sized(r, -1074, 1024), x), (tiny, ordinary[1])]


def powers(r: random.Random) -> list[Args]:
    bases = [abs(sized(r, -1074, 1024)), 1 + sized(r, -52, -1), r.uniform(0.98, 1.02)]
    extremes = [(x, r.uniform(-750, 712) / math.log(x)) for x in bases]
    return [(r.uniform(0, 99), r.uniform(-9, 9)), (r.uniform(-9, 0), r.randint(-99, 99)), *extremes]


INPUTS: dict[str, Inputs] = {
    **dict.fromkeys(["sin", "cos", "tan"], angles),
    **dict.fromkeys(["asin", "acos"], ratios),
    **dict.fromkeys(["atan2", "hypot"], points),
    "atan": lambda r: [(r.uniform(-4, 4),), (sized(r, -2, 2),), (sized(r, -1074, 1024),)],
    "exp": lambda r: [(r.uniform(-1, 1),), (r.uniform(-750, 712),), (sized(r, -60, 4),)],
    "log": lambda r: [
        (r.uniform(0.25, 3),),
        (1 + sized(r, -53, -1),),
        (abs(sized(r, -1074, 1024)),),
    ],
    "pow": powers,
}


def ulps(name: str, args: Args) -> float:
    """It also holds the model to the library, on subnormals that the golden file must leave out."""
    true, out = getattr(mp, "power" if name == "pow" else name)(*map(mp.mpf, args)), c_double()
    model = getattr(portable, name)
    if abs(true) >= mp.ldexp(1, 1024) - mp.ldexp(1, 970):
        with pytest.raises(ValueError, match="overflows"):
            call(f"math_{name}", *map(c_double, args), byref(out))
        with pytest.raises(Refused):
            model(*map(float, args))
        return 0.0
    call(f"math_{name}", *map(c_double, args), byref(out))
    assert out.value.hex() == model(*map(float, args)).hex(), args
    return float(abs(out.value - true) / mp.ldexp(1, max(mp.frexp(true)[1] - 53, -1074)))


@pytest.mark.parametrize("name", INPUTS)
def test_error(name: str) -> None:
    r = random.Random(name)
    with mp.workprec(160):
        worst = max(ulps(name, args) for _ in range(ROUNDS) for args in INPUTS[name](r))
    print(f"{name}: {worst:.2f} ulp")
    assert worst < 1


def denominators(x: Any, most: int) -> Iterator[int]:
    """Those of the fractions that come nearest to x, with the intermediate ones."""
    before, last = 0, 1
    while last <= most:
        x = 1 / mp.frac(x)
        yield from (before + last * times for times in {1, int(x) - 1, int(x)})
        before, last = last, before + last * int(x)


def hardest_angles() -> Iterator[float]:
    """For each spacing of doubles, those that are nearest to a multiple of π/2."""
    for exponent in range(1, 31):
        quarters = denominators(mp.ldexp(mp.pi / 2, 53 - exponent), 2**exponent)
        multiples = (float(k * times * mp.pi / 2) for k in quarters for times in range(1, 9))
        yield from (x for x in multiples if 0 < x <= 1e9)


@pytest.mark.parametrize("name", ["sin", "cos", "tan"])
def test_error_near_multiples_of_a_quarter_turn(name: str) -> None:
    with mp.workprec(300):
        xs = sorted(set(hardest_angles()))
        nearest = [abs(mp.sin(2 * mp.mpf(x)) / 2) for x in xs]
        assert min(nearest) < 2**-60
        assert min(gap for x, gap in zip(xs, nearest, strict=True) if x > 1e8) < 2**-54
        worst = max(ulps(name, (x,)) for x in xs)
    print(f"{name}, at {len(xs)} hard angles: {worst:.2f} ulp")
    assert worst < 1


def test_the_script_gives_the_constants() -> None:
    derived = constants.derived()
    assert constants.as_rust(derived) == (ROOT / "src/math/kernel/constants.rs").read_text("utf-8")
    page = (ROOT / "docs/spec/math.md").read_text("utf-8")
    listed = re.findall(r"^    ([A-Z_1]{3,}) = ([-+.,e\d\s]+)$", page, re.MULTILINE)
    specified = {name: [float(item) for item in items.split(",")] for name, items in listed}
    assert specified == {name: items for name, (_, items) in derived.items() if name != "LOGS"}
