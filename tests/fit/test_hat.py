"""The rejection sampler of counts is exact if each pmf lies under its hat and over its squeeze.

A crossing can be far too small for any sample to show, so this computes the margins.
"""

import random
from collections.abc import Callable

import numpy as np
import pytest
from model import counts
from scipy.special import gammaln

from .library import Array

LnMass = Callable[[Array], Array]

SURE_FROM = 0.07


def ln_choose(n: int, k: Array) -> Array:
    return np.asarray(gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1))


def poisson(r: random.Random, variance: float) -> tuple[counts.Law, LnMass]:
    return counts.poisson_law(variance), lambda k: k * np.log(variance) - variance - gammaln(k + 1)


def share(r: random.Random) -> float:
    return r.choice([0.5, r.uniform(0.01, 0.5), 10 ** r.uniform(-2.5, -1)])


def binomial(r: random.Random, variance: float) -> tuple[counts.Law, LnMass]:
    p = share(r)
    n = int(variance / (p * (1 - p))) + 1
    return (
        counts.binomial_law(n, p),
        lambda k: ln_choose(n, k) + k * np.log(p) + (n - k) * np.log1p(-p),
    )


def hypergeometric(r: random.Random, variance: float) -> tuple[counts.Law, LnMass]:
    p, q = share(r), share(r)
    total = int(variance / (p * (1 - p) * q * (1 - q))) + 1
    good, n = int(total * p), int(total * q)
    return (
        counts.hypergeometric_law(good, total - good, n),
        lambda k: (
            ln_choose(good, k) + ln_choose(total - good, n - k) - ln_choose(total, np.array(n))
        ),
    )


def margins(law: counts.Law, ln_mass: LnMass) -> tuple[float, float]:
    """The greatest chance of accepting, and the least one over the squeeze's."""
    a, b, c, h, sure = law.hat

    def u_at(k: Array) -> Array:
        """Where the proposal steps up to k."""
        offset = k - np.floor(law.mean) - c
        half = (np.abs(offset) + 2 * a + b / 2) / (2 * b)
        return np.asarray(np.sign(offset) * (half - np.sqrt(half**2 - np.abs(offset) / (2 * b))))

    reach = 12 * law.variance**0.5
    k = np.arange(max(0, int(law.mean - reach)), min(law.max, int(law.mean + reach)) + 1)
    starts, ends = u_at(k), u_at(k + 1)
    nearest = np.abs(np.clip(0, starts, ends))
    furthest = np.maximum(np.abs(starts), np.abs(ends))
    mass = np.exp(ln_mass(k))
    assert min(-starts[0], ends[-1]) > 0.5 - SURE_FROM, "the squeeze leaves the support"
    greatest = mass * (a / (0.5 - furthest) ** 2 + b) / h
    least = mass * (a / (0.5 - nearest) ** 2 + b) / h
    return greatest.max(), least[nearest <= 0.5 - SURE_FROM].min() / (sure / 4096)


@pytest.mark.parametrize("family", [poisson, binomial, hypergeometric])
def test_hat_and_squeeze(
    family: Callable[[random.Random, float], tuple[counts.Law, LnMass]],
) -> None:
    r = random.Random(family.__name__)
    variances = [16 * 2 ** r.uniform(0, top) for top in (0.1, 1, 4, 13) for _ in range(1500)]
    laws = [family(r, variance) for variance in variances]
    found = np.array([margins(law, mass) for law, mass in laws if law.variance >= 16])
    greatest, least = found[:, 0].max(), found[:, 1].min()
    print(f"{family.__name__}: hat {greatest:.4f}, squeeze {least:.4f}")
    assert 0.98 < greatest <= 1 <= least < 1.05
