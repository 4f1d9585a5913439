"""The functions of `stats`, on a seeded spread of parameters."""

import itertools
import math
import random
import statistics
import sys
from collections.abc import Callable, Iterator
from math import inf
from pathlib import Path

import numpy as np
import pytest
from mpmath import mp, mpf

from . import exact, mills
from .library import stat, summary

Args = tuple[float, ...]

BIG = sys.float_info.max


@pytest.fixture(autouse=True)
def precision() -> Iterator[None]:
    with mp.workdps(exact.DIGITS):
        yield


def assert_close(name: str, args: Args, expected: exact.Real) -> None:
    assert stat(name, *args) == pytest.approx(float(expected), rel=1e-9, abs=1e-300), (name, args)


def decades(r: random.Random, lo: float, hi: float) -> float:
    return math.pow(10, r.uniform(lo, hi))


def binomial(r: random.Random, variance: float) -> Args:
    n = min(math.ceil(4 * variance * decades(r, 0, r.choice([1, 12]))), 2**53)
    p = min(variance / n, 0.25)
    p = 2 * p / (1 + math.sqrt(1 - 4 * p))
    return n, r.choice([p, min(1 - p, 1 - 2**-53)])


def hypergeometric(r: random.Random, variance: float) -> Args:
    p, share = (decades(r, r.choice([-1, -4]), -0.3) for _ in range(2))
    total = min(math.ceil(variance / (p * (1 - p) * share * (1 - share))) + 1, 2**53)
    good, n = (r.choice([k, total - k]) for k in (math.ceil(total * p), math.ceil(total * share)))
    return good, total - good, n


COUNTS: dict[str, Callable[[random.Random, float], Args]] = {
    "poisson": lambda r, variance: (variance,),
    "binomial": binomial,
    "hypergeometric": hypergeometric,
}


@pytest.mark.parametrize("name", COUNTS)
@pytest.mark.parametrize(
    ("least_sd", "most_sd", "laws"),
    [(0.01, 3, 60), (3, 5e3, 60), (5e3, 0.999e4, 15), (1.001e4, 3e4, 15), (3e4, 3e7, 8)],
)
def test_counts(name: str, least_sd: float, most_sd: float, laws: int) -> None:
    r = random.Random(f"{name} {least_sd}")
    for _ in range(laws):
        args = COUNTS[name](r, decades(r, math.log10(least_sd), math.log10(most_sd)) ** 2)
        law = getattr(exact, name)(*args)
        for z in (r.uniform(-37, -6), r.uniform(-6, 0), 0, r.uniform(0, 6), r.uniform(6, 37)):
            x = min(max(round(law.mean + z * max(law.sd, 1)), law.least), law.most)
            assert_close(f"{name}_pmf", (x, *args), law.mass(mpf(x)))
            assert_close(f"{name}_cdf", (x, *args), law.cdf(x))


def deviation(r: random.Random) -> float:
    return r.choice([r.uniform(-37, 37), r.gauss(0, 2), r.gauss(0, 1e-6)])


def normal(r: random.Random) -> Args:
    sd = decades(r, -100, 100)
    mean = r.gauss(0, sd * decades(r, -3, 8))
    return mean + sd * deviation(r), mean, sd


def lognormal(r: random.Random) -> Args:
    mu, sigma = r.uniform(-20, 20), decades(r, -3, 1)
    return math.exp(mu + sigma * deviation(r)), mu, sigma


def exponential(r: random.Random) -> Args:
    rate = decades(r, -100, 100)
    return r.choice([decades(r, -100, 0), r.uniform(0, 600)]) / rate, rate


def truncated_normal(r: random.Random) -> Args:
    mean, sd = r.uniform(-100, 100), decades(r, -1, 3)
    near = r.choice([deviation(r), decades(r, 1, 4)])
    width = decades(r, -9, 2)
    x = near + min(width, 30 / max(near, 3)) * r.choice([r.random(), decades(r, -6, 0)])
    way = r.choice([-1, 1])
    lo, hi = sorted(mean + way * sd * end for end in (near, near + r.choice([width, width, inf])))
    return mean + way * sd * x, mean, sd, lo, hi


@pytest.mark.parametrize("spread", [normal, lognormal, exponential, truncated_normal])
def test_continuous(spread: Callable[[random.Random], Args]) -> None:
    name = spread.__name__
    r = random.Random(name)
    for _ in range(1500):
        args = spread(r)
        density, cdf = getattr(exact, name)(*map(mpf, args))
        assert_close(f"{name}_pdf", args, density)
        assert_close(f"{name}_cdf", args, cdf)


def test_the_script_gives_the_polynomial_for_mills_ratio() -> None:
    assert mills.source() == (Path(__file__).parents[2] / "src/stats/mills.rs").read_text("utf-8")


def test_the_middle_of_the_normal_cdf_is_good_to_its_last_digits() -> None:
    for z in np.linspace(-3, 3, 601).tolist():
        assert stat("normal_cdf", z, 0.0, 1.0) == pytest.approx(float(mp.ncdf(z)), rel=3e-15, abs=0)


SIZES = [5e-324, 1e-300, 1e-17, 1.0, 1e17, 1e300, BIG]
REALS = [0.0, *SIZES, *(-size for size in SIZES)]
PLACES = [-inf, *REALS, inf]
WHOLE = [0, 1, 2, 10**9, 2**52, 2**53 - 1, 2**53]
INTEGERS = [-(2**63), -1, *WHOLE, 10**15, 2**63 - 1]

EXTREMES: dict[str, list[list[float] | list[int]]] = {
    "poisson": [INTEGERS, [0.0, *SIZES, 1e9, 1e15]],
    "binomial": [INTEGERS, WHOLE, [0.0, *SIZES, 0.5, 1 - 2**-53]],
    "hypergeometric": [INTEGERS, WHOLE, WHOLE, WHOLE],
    "normal": [PLACES, REALS, SIZES],
    "lognormal": [PLACES, REALS, SIZES],
    "exponential": [PLACES, SIZES],
    "truncated_normal": [PLACES, REALS, SIZES, PLACES, PLACES],
    "between": [INTEGERS, INTEGERS[1:], INTEGERS],
    "geometric": [INTEGERS, [1e-14, 1e-9, 0.5, 1 - 2**-53, 1.0]],
    # With more successes, the largest x would still be below the mean.
    "negative_binomial": [INTEGERS, [*SIZES[:4], 1e6], [1e-12, 0.5, 1 - 2**-53, 1.0]],
    "uniform": [PLACES, REALS, REALS],
    "triangular": [PLACES, REALS, REALS, REALS],
    "gamma": [PLACES, SIZES, SIZES],
    "chi_square": [PLACES, SIZES],
    "beta": [[*PLACES, 0.5, 1 - 2**-53], SIZES, SIZES],
    "student_t": [PLACES, [*SIZES, 0.1, 2.0]],
    "weibull": [PLACES, [*SIZES, 0.006], SIZES],
    "pareto": [PLACES, [*SIZES, 0.06], SIZES],
    "von_mises": [[*PLACES, -math.pi, math.pi], [*REALS, -math.pi, math.pi, 1e9], [0.0, *SIZES]],
}


@pytest.mark.parametrize("name", EXTREMES)
def test_extremes_are_refused_or_in_range(name: str) -> None:
    xs, *parameters = EXTREMES[name]
    density, top = ("pmf", 1) if xs is INTEGERS else ("pdf", inf)
    accepted = 0
    for args in itertools.product(*parameters):
        try:
            densities = [stat(f"{name}_{density}", x, *args) for x in xs]
        except ValueError:
            continue
        accepted += 1
        cdfs = [stat(f"{name}_cdf", x, *args) for x in sorted(xs)]
        assert all(0 <= value <= top for value in densities), args
        assert all(0 <= value <= 1 for value in cdfs), args
        assert (cdfs[0], cdfs[-1]) == (0, 1), args
        assert all(a <= b * (1 + 1e-9) for a, b in itertools.pairwise(cdfs)), args
    assert accepted >= 5


@pytest.mark.parametrize(("mean", "sd"), [(0, 1), (1e9, 1e-3), (1e-140, 1e-150), (1e160, 1e150)])
def test_mean_and_variance(mean: float, sd: float) -> None:
    r = random.Random(mean)
    xs = [r.gauss(mean, sd) for _ in range(5000)]
    for name in ("mean", "variance"):
        expected = getattr(statistics, name)(xs)
        assert summary(name, np.array(xs)) == pytest.approx(expected, rel=1e-9, abs=0)
