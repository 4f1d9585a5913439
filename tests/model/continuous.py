"""The continuous laws that need no loop of their own."""

import itertools
import math

from .counts import poisson
from .elementary import exp, sincos
from .notation import at_most, down, down_single, single, within
from .rng import Rng
from .ziggurat import EXPONENTIAL, NORMAL


def uniform(rng: Rng, lo: float, hi: float) -> float:
    top = lo if lo == hi else down(hi)
    if math.isinf(hi - lo):
        return at_most((lo / 2 + (hi / 2 - lo / 2) * rng.f64()) * 2, top)
    return at_most(lo + (hi - lo) * rng.f64(), top)


def uniform_f32(rng: Rng, lo: float, hi: float) -> float:
    top = lo if lo == hi else down_single(hi)
    x = lo + (hi - lo) * rng.f32()
    return at_most(single(x) if single(x) <= x else down_single(single(x)), top)


def bernoulli(rng: Rng, p: float) -> int:
    return int(rng.f64() < p)


def normal(rng: Rng, mean: float, sd: float) -> float:
    return mean + sd * NORMAL.sample(rng)


def lognormal(rng: Rng, mu: float, sigma: float) -> float:
    return exp(mu + sigma * NORMAL.sample(rng))


def exponential(rng: Rng, rate: float) -> float:
    return EXPONENTIAL.sample(rng) * (1 / rate)


def box_muller(rng: Rng, mean: float, sd: float) -> tuple[float, float]:
    r = math.sqrt(2 * rng.wait())
    sin, cos = sincos(rng.f64())
    return mean + sd * (r * cos), mean + sd * (r * sin)


def triangular(rng: Rng, lo: float, mode: float, hi: float) -> float:
    k = 0.5 if math.isinf(hi - lo) else 1.0
    span = hi * k - lo * k
    f = (mode * k - lo * k) / span if span else 0.0
    u = rng.f64()
    if u < f:
        return within((lo * k + span * math.sqrt(u * f)) / k, lo, hi)
    return within((hi * k + -span * math.sqrt((1 - u) * (1 - f))) / k, lo, hi)


def poisson_process(rng: Rng, rate: float, duration: float) -> list[float]:
    n = poisson(rng, rate * duration)
    *sums, total = itertools.accumulate(EXPONENTIAL.sample(rng) for _ in range(n + 1))
    return [at_most(s / total * duration, down(duration)) for s in sums]
