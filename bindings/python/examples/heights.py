"""A town whose people look like a few measured ones: fit a normal, then draw from it."""

from math import sqrt

import numpy as np
from numpy.typing import NDArray
from sameseed import Rng, stats

# Made-up heights, in centimetres.
MEASURED = [158, 163, 165, 168, 170, 171, 174, 177, 181, 183]
SHORTEST, TALLEST = 145, 195


def fit(heights: list[int]) -> tuple[float, float]:
    return stats.mean(heights), sqrt(stats.variance(heights))


def populate(rng: Rng, mean: float, sd: float, people: int) -> NDArray[np.float64]:
    # A plain normal has no limits, and clamping it would pile people up at each end.
    return rng.truncated_normal(mean, sd, SHORTEST, TALLEST, size=people)


if __name__ == "__main__":
    mean, sd = fit(MEASURED)
    town = populate(Rng("heights"), mean, sd, 10_000)
    expected = 1 - stats.truncated_normal_cdf(185, mean, sd, SHORTEST, TALLEST)
    print(f"measured: mean {mean:.1f} cm, sd {sd:.1f} cm")
    print(f"town: mean {stats.mean(town):.1f} cm, from {town.min():.0f} to {town.max():.0f} cm")
    print(f"over 185 cm: {(town > 185).mean():.1%}, and {expected:.1%} expected")
