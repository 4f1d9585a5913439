"""The errors of the specification's elementary functions. `pytest -s` prints them.

They are measured in the model, which the golden file holds to the same bits as the library.
"""

import math
import random
from collections.abc import Callable
from typing import Any

import mpmath
import pytest
from model.elementary import exp, ln, ln1p, sincos

Inputs = Callable[[random.Random], list[float]]


def tiny(r: random.Random) -> float:
    return r.choice([-1, 1]) * 2 ** -r.uniform(0, 60)


def turns(r: random.Random) -> list[float]:
    return [r.random(), r.random(), r.random(), (r.randrange(8) / 8 + tiny(r)) % 1]


# Ours, the exact one, a few inputs, and the bound in ulps.
FUNCTIONS: dict[str, tuple[Callable[[float], float], Callable[[Any], Any], Inputs, float]] = {
    "ln": (
        ln,
        mpmath.log,
        lambda r: [r.random(), r.uniform(0.5, 2), 1 + tiny(r), 2 ** r.uniform(-1074, 1023)],
        1.0,
    ),
    "ln1p": (
        ln1p,
        mpmath.log1p,
        lambda r: [-r.random(), r.uniform(-0.5, 1), tiny(r), 2 ** r.uniform(-1000, 100)],
        1.5,
    ),
    "exp": (
        exp,
        mpmath.exp,
        lambda r: [r.uniform(-1, 1), r.uniform(-40, 40), tiny(r), r.uniform(-746, 709.78)],
        1.0,
    ),
    "sin": (lambda t: sincos(t)[0], lambda t: mpmath.sinpi(2 * t), turns, 2.0),
    "cos": (lambda t: sincos(t)[1], lambda t: mpmath.cospi(2 * t), turns, 2.0),
}


@pytest.mark.parametrize("name", FUNCTIONS)
def test_error(name: str) -> None:
    ours, exact, inputs, bound = FUNCTIONS[name]
    r = random.Random(name)

    def ulps(x: float) -> float:
        value = exact(mpmath.mpf(x))
        return float(abs(ours(x) - value) / math.ulp(float(value)))

    with mpmath.workprec(100):
        worst = max(ulps(x) for _ in range(10_000) for x in inputs(r))
    print(f"{name}: {worst:.2f} ulp")
    assert worst < bound
