"""The functions of `stats` for laws with a shape, and for the plainest laws."""

import math
import random
from collections.abc import Callable, Iterator
from math import inf, pi, sqrt

import numpy as np
import pytest
from mpmath import mp, mpf
from scipy import stats

from . import areas, exact
from .library import stat
from .test_stats import BIG, Args, assert_close, decades, deviation

Spread = Callable[[random.Random], Args]


def share(r: random.Random) -> float:
    """Between 0 and 1, and often close to either."""
    return r.choice([r.random(), decades(r, -15, 0), 1 - decades(r, -15, 0)])


def around(r: random.Random, mean: float, sd: float) -> float:
    """Above 0, anywhere that a law like a gamma has a chance that a double can hold."""
    x = mean + sd * deviation(r)
    if mean > 100 * sd:
        return x
    tail = mean + sd * sd / mean * decades(r, -1, 2.7)
    return r.choice([x if x > 0 else tail, tail, mean * decades(r, -3, 0)])


def bernoulli(r: random.Random) -> Args:
    return r.randrange(2), r.choice([share(r), decades(r, -290, 0)])


def between(r: random.Random) -> Args:
    lo, x, hi = sorted(r.randrange(-(2**63), 2**63) >> r.choice([0, 30, 60]) for _ in range(3))
    return r.choice([lo, x, hi]), lo, hi


def geometric(r: random.Random) -> Args:
    p = max(share(r), 1e-14)
    return math.ceil(decades(r, -14, 2.7) / -math.log1p(-p)), p


def uniform(r: random.Random) -> Args:
    size = r.choice([decades(r, -100, 100), BIG])
    lo, hi = sorted(size * r.uniform(-1, 1) for _ in range(2))
    t = share(r)
    return min(max(lo * (1 - t) + hi * t, lo), math.nextafter(hi, lo)), lo, hi


def uniform_f32(r: random.Random) -> Args:
    size = r.choice([decades(r, -30, 30), 3.4e38])
    lo, x, hi = sorted(float(np.float32(size * r.uniform(-1, 1))) for _ in range(3))
    return x, lo, hi


def triangular(r: random.Random) -> Args:
    x, lo, hi = uniform(r)
    t = r.choice([0, 1, share(r), share(r)])
    return x, lo, min(max(lo * (1 - t) + hi * t, lo), hi), hi


def weibull(r: random.Random) -> Args:
    shape, scale = decades(r, -1.5, 3), decades(r, -100, 100)
    power = r.choice([r.uniform(0, 600), decades(r, -min(100 * shape, 280), 0)])
    return scale * power ** (1 / shape), shape, scale


def pareto(r: random.Random) -> Args:
    shape, scale = decades(r, -1, 6), decades(r, -100, 100)
    return scale * math.exp(min(decades(r, -9, 2.7) / shape, 400)), shape, scale


def gamma(r: random.Random) -> Args:
    shape = r.choice([decades(r, -30, 0), decades(r, -2, 3), decades(r, 3, 9)])
    scale = decades(r, -100, 100)
    return around(r, shape, sqrt(shape)) * scale, shape, scale


def chi_square(r: random.Random) -> Args:
    df = r.choice([decades(r, -30, 0), float(r.randint(1, 200)), decades(r, 2, 9)])
    return r.choice([around(r, df, sqrt(2 * df)), decades(r, -200, 0) if df < 3 else df]), df


def beta(r: random.Random) -> Args:
    a, b = sorted(decades(r, *r.choice([(-20, 0), (-2, 3), (-2, 3), (3, 9)])) for _ in range(2))
    odds = around(r, a, sqrt(a * (1 + a / max(b, 1)))) / max(b, 1)
    x = odds / (1 + odds) if b > 1 else share(r)
    return (1 - x, b, a) if x > 1e-15 and r.random() < 0.5 else (x, a, b)


def student_t(r: random.Random) -> Args:
    df = decades(r, *r.choice([(-1, 2), (-1, 2), (2, 9), (9, 30)]))
    far = r.choice([-1, 1]) * decades(r, 0, 250 / (df + 1))
    return r.choice([deviation(r), far]), df


def negative_binomial(r: random.Random) -> Args:
    successes = decades(r, *r.choice([(-20, 0), (-2, 3), (3, 9)]))
    p = max(share(r), 1e-12, successes * 1e-13)
    return int(around(r, successes * (1 - p) / p, sqrt(successes * (1 - p)) / p)), successes, p


def von_mises(r: random.Random) -> Args:
    kappa = r.choice([0.0, decades(r, -20, 0), *(decades(r, -1, top) for top in (2, 3, 8))])
    mean = r.choice([0.0, pi, r.uniform(-pi, pi), r.uniform(-10, 10)])
    x = math.remainder(mean + deviation(r) / max(sqrt(kappa), 1), 2 * pi)
    # Any nearer to -π, the cdf would tell π from its double.
    return max(r.choice([x, x, -pi + decades(r, -5, 0)]), -pi + 1e-5), mean, kappa


PLAIN: list[Spread] = [bernoulli, between, geometric, uniform, uniform_f32, triangular]
PLAIN += [weibull, pareto]
SLOW: list[Spread] = [gamma, chi_square, beta, student_t, negative_binomial, von_mises]


def expected(name: str, args: Args) -> Iterator[tuple[str, exact.Real]]:
    """The density and the cdf, with digits to spare for what huge arguments cancel."""
    law = getattr(areas, name, None) or getattr(exact, name.removesuffix("_f32"))
    spare = max(abs(math.log10(abs(arg))) for arg in (*args[1:], 1) if arg)
    with mp.workdps(exact.DIGITS + int(spare)):
        values = law(*map(mpf, args))
    density = "pmf" if isinstance(args[0], int) else "pdf"
    return zip([f"{name}_{density}", f"{name}_cdf"], values, strict=True)


@pytest.mark.parametrize("spread", PLAIN + SLOW)
def test_spread(spread: Spread) -> None:
    r = random.Random(spread.__name__)
    for _ in range(400 if spread in PLAIN else 200):
        args = spread(r)
        for function, value in expected(spread.__name__, args):
            assert_close(function, args, value)


FAR: list[tuple[str, Args]] = [
    *(("gamma", (x, 1e-300, 1.0)) for x in (1e-300, 1.0)),
    *(("gamma", (1e-300, 0.01, 1e300)), ("gamma", (1e-298, 2.0, 1e-300))),
    *(("gamma", (s + z * sqrt(s), s, 1.0)) for s in (1e12, 1e24) for z in (-30, -1, 0, 3)),
    *(("gamma", (1e300, 1e300, 1.0)), ("chi_square", (1e300, 1e300))),
    *(("chi_square", (1e-300, 1e-300)), ("chi_square", (1e-300, 1.0))),
    *(("beta", (0.3, 1e-300, 3e-300)), ("beta", (0.5, 1e300, 1e300)), ("beta", (1e-300, 0.5, 0.5))),
    *(("beta", (x, a, 1e200)) for a in (0.5, 30.0) for x in (1e-203, 3e-199)),
    *(("beta", (0.25 + z * 2e-7, 1e12, 3e12)) for z in (-1, 0, 3)),
    *(("student_t", (x, 1e300)) for x in (-37.0, -1.0, 1e-9, 5.0)),
    *(("student_t", (x, df)) for x in (-1e300, -1e160, BIG) for df in (0.1, 0.9)),
    *(("negative_binomial", (10**14 + z * 10**7, 1e14, 0.5)) for z in (-40, 0, 3)),
    *(("negative_binomial", (x, 1e17, 1 - 2**-53)) for x in (0, 11, 100)),
    *(("negative_binomial", (x, 1e-300, 0.5)) for x in (0, 1)),
    *(("von_mises", (z / sqrt(k), 0.0, k)) for k in (1e16, 1e300) for z in (-30, -1, 2)),
    *(("weibull", (1e-300, 0.01, 1e100)), ("weibull", (1e300, 0.006, 1e-100))),
    *(("weibull", (3.0, 1e300, 3.0)), ("pareto", (3.0, 1e300, 3.0))),
    *(("pareto", (1e300, 0.06, 1e-300)), ("pareto", (3 + 2**-51, 2.0, 3.0))),
]


@pytest.mark.parametrize(("name", "args"), FAR, ids=str)
def test_huge_and_tiny(name: str, args: Args) -> None:
    for function, value in expected(name, args):
        assert_close(function, args, value)


# The density and the cdf at the ends of each law, and beyond them.
ENDS: list[tuple[str, Args, float, float]] = [
    *(("gamma", (0.0, shape, 2.0), top, 0) for shape, top in [(0.5, inf), (1.0, 0.5), (2.0, 0)]),
    *(("weibull", (0.0, shape, 2.0), top, 0) for shape, top in [(0.5, inf), (1.0, 0.5), (2.0, 0)]),
    *(("chi_square", (0.0, df), top, 0) for df, top in [(1.0, inf), (2.0, 0.5), (3.0, 0)]),
    *(("beta", (0.0, a, 3.0), top, 0) for a, top in [(0.5, inf), (1.0, 3), (2.0, 0)]),
    *(("beta", (1.0, 3.0, b), top, 1) for b, top in [(0.5, inf), (1.0, 3), (2.0, 0)]),
    *(("beta", (-0.1, 0.5, 0.5), 0, 0), ("beta", (1.1, 0.5, 0.5), 0, 1)),
    *(("pareto", (2.0, 3.0, 2.0), 1.5, 0), ("pareto", (1.9, 3.0, 2.0), 0, 0)),
    *(("triangular", (0.0, 0.0, 0.0, 4.0), 0.5, 0), ("triangular", (4.0, 0.0, 4.0, 4.0), 0.5, 1)),
    *(
        ("von_mises", (x, 4.0, 10.0), stats.vonmises.pdf(x, 10, 4), x > 0)
        for x in (-3.2, 4.0, 99.0)
    ),
    *(("von_mises", (x, 4.0, 10.0), 0, x > 0) for x in (-inf, inf)),
    *(("geometric", (0, 0.5), 0, 0), ("geometric", (1, 1.0), 1, 1), ("geometric", (2, 1.0), 0, 1)),
    *(("negative_binomial", (x, 2.5, 1.0), x == 0, x >= 0) for x in (-1, 0, 1)),
    *(("between", (x, 3, 3), x == 3, x >= 3) for x in (2, 3, 4)),
    ("between", (-(2**63), -(2**63), 2**63 - 1), 2**-64, 2**-64),
    ("student_t", (0.0, 1.0), 1 / pi, 0.5),
]


@pytest.mark.parametrize(("name", "args", "density", "cdf"), ENDS, ids=str)
def test_ends(name: str, args: Args, density: float, cdf: float) -> None:
    assert_close(f"{name}_{'pmf' if isinstance(args[0], int) else 'pdf'}", args, density)
    assert_close(f"{name}_cdf", args, cdf)


@pytest.mark.parametrize("name", ["uniform", "uniform_f32", "triangular"])
def test_a_point_has_a_cdf_and_no_density(name: str) -> None:
    ends = [2.0] * (3 if name == "triangular" else 2)
    assert [stat(f"{name}_cdf", x, *ends) for x in (1.0, 2.0, 3.0)] == [0, 1, 1]
    with pytest.raises(ValueError, match="hi"):
        stat(f"{name}_pdf", 2.0, *ends)
