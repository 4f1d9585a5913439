"""The multivariate normal law."""

import math
from collections.abc import Sequence

from model.notation import MASK64, down, single, up

from ..script import Args, Case, Script
from .objects import copies
from .refusals import NEGATIVE, not_finite
from .samplers import seed_for
from .stuck import table_of

NEW, SAMPLE = "MultivariateNormal.new", "MultivariateNormal.sample"


def gram(*rows: Sequence[float]) -> list[float]:
    """The covariance of these mixtures of two independent normals."""
    return [a * c + b * d for a, b in rows for c, d in rows]


def pair(r: float) -> list[float]:
    return [1.0, r, r, 1.0]


def near_twins(variance: float, covariance: float) -> list[float]:
    """Once the first of three is used, the others have about this much left."""
    r = 1 - variance / 2
    return [1.0, r, r, r, 1.0, r * r + covariance, r, r * r + covariance, 1.0]


def twin_first(variance: float) -> list[float]:
    """Once the first of three is used, the second has about this much left."""
    r = 1 - variance / 2
    return [1.0, r, 0.5, r, 1.0, 0.5, 0.5, 0.5, 1.0]


def beside_a_constant(r: float) -> list[float]:
    """Once the first of four is used, the second has 1 - r * r left, and the third has 1."""
    return [*(1.0, r, 0.0, 0.0), *(r, 1.0, 0.5, 0.0), *(0.0, 0.5, 1.0, 0.0), *[0.0] * 4]


def small_twins(excess: float) -> list[float]:
    """The covariance of the first two is too large by so much."""
    return [1e-7, 1e-7 + excess, 0.0, 1e-7 + excess, 1e-7, 0.0, 0.0, 0.0, 1.0]


def small_block(variance: float, link: float = 0.0, constant: float = 0.0) -> list[float]:
    """Two small variances with only their lower triangle, between a large one and a constant."""
    return [
        *(4e14 * variance, link, link, 0.0),
        *(link, variance, 0.0, 0.0),
        *(link, 0.5 * variance, variance, 0.0),
        *(0.0, 0.0, 0.0, constant),
    ]


def third_is_left(r: float, q: float) -> list[float]:
    """Once the first two of four are used, the third has (1 - r * r) - q * q left."""
    return [*(1.0, 0.0, r, 0.0), *(0.0, 1.0, q, 0.0), *(r, q, 1.0, 0.0), *(0.0, 0.0, 0.0, 1.0)]


def twice_explained(sd: float) -> list[float]:
    """Each of the first two accounts for all of the third's variance. The fourth is a constant."""
    return [*(1.0, 0.0, sd, 0.0), *(0.0, 1.0, sd, 0.0), *(sd, sd, sd * sd, 0.0), *[0.0] * 4]


ORIGIN = [0.0, 0.0]
MEAN = [1.0, -2.0, 30.5]
COVARIANCE = [4.0, 2.1, -0.3, 2.1, 2.0, 0.2, -0.3, 0.2, 0.7]
PLANE = gram((0.3, 0.7), (-1.1, 0.2), (0.9, 0.6), (0.1, -1.3), (1.7, 0.4))

ACCEPTED: dict[str, Args] = {
    "everyday": (MEAN, COVARIANCE),
    "one dimension": ([170.1], [53.3]),
    "independent": (MEAN, [4.0, 0.0, 0.0, 0.0, 2.0, 0.0, 0.0, 0.0, 9.0]),
    "tied pivots": (MEAN, [1.0, 0.5, 0.5, 0.5, 1.0, 0.5, 0.5, 0.5, 1.0]),
    "twenty dimensions": (
        [float(i) for i in range(20)],
        [(min(i, j) + 1) / 7 for i in range(20) for j in range(20)],
    ),
    "no spread": ([1.0, -0.0], [0.0, 0.0, 0.0, -0.0]),
    "a constant first": (MEAN, [0.0, 0.0, 0.0, 0.0, 2.0, 0.2, 0.0, 0.2, 0.7]),
    "a constant of -0": ([-0.0, 1.0], [0.0, 0.0, 0.0, 2.0]),
    "a line": (ORIGIN, [4.0, -6.0, -6.0, 9.0]),
    "a plane": ([0.0] * 5, PLANE),
    "a plane in single precision": ([0.0] * 5, [single(c) for c in PLANE]),
    "a pivot just above 1e-12": (ORIGIN, pair(1 - 5.01e-13)),
    "a pivot just below 1e-12": (ORIGIN, pair(1 - 4.99e-13)),
    "a pivot just above half its column": (MEAN, near_twins(1e-8, 1.99e-8)),
    "a pivot just below half its column": (MEAN, near_twins(1e-8, 2.01e-8)),
    "a variance left just above -1e-6": (ORIGIN, pair(1 + 4.99e-7)),
    "a covariance left just below 1e-6": (MEAN, near_twins(1e-8, 0.99e-6)),
    "barely symmetric": (ORIGIN, [1.0, 0.0, 1e-6, 1.0]),
    "nearly symmetric": (ORIGIN, [4.0, 2.1, 2.100002, 2.0]),
    "conditional, with rounding for a variance": (
        MEAN,
        [-1e-16, 2e-16, 1e-16, 1e-16, 2.0, 0.2, -1e-16, 0.2, 0.7],
    ),
    "a variance just above -1e-10 of the largest": (ORIGIN, [-3.99e-10, 0.0, 0.0, 4.0]),
    "in order, just above 1e-6": (MEAN, twin_first(1.01e-6)),
    "pivoted, just below 1e-6": (MEAN, twin_first(0.99e-6)),
    "pivots that are tied": ([0.0] * 4, beside_a_constant(0.0316)),
    "pivots that are not quite tied": ([0.0] * 4, beside_a_constant(0.0317)),
    "a small variance beside rounding": (MEAN, [1e12, 0.0, 0.0, 0.0, 0.5, 0.0, 0.0, 0.0, -1e-20]),
    "conditional, with rounding of either sign": (
        MEAN,
        [-1e-16, 2e-16, 1e-16, 2e-16, 1e-32, 3e-16, 1e-16, 3e-16, 0.7],
    ),
    "a posterior that rounding left uneven": (
        MEAN,
        [1e-10, -2.2e-16, 3e-6, -1.1e-16, 1e-10, 0.0, 3e-6, 0.0, 0.5],
    ),
    "a posterior whose small correlations contradict": (
        MEAN,
        [1e-13, 3e-13, 0.0, 3e-13, 2e-13, 1e-8, 0.0, 1e-8, 0.5],
    ),
    "a posterior just within its slack": (MEAN, small_twins(0.99e-8)),
    "small variances beside a constant": ([0.0] * 4, small_block(1e-10)),
    "rounding beside an exact constant": ([0.0] * 4, small_block(1e-15, link=1e-15)),
    "variances that may be rounding, but are large": ([0.0] * 4, small_block(1e-4, link=1e-3)),
    "a covariance too large for a tiny variance": (
        MEAN,
        [0.0, 0.0, 0.0, 0.0, 7.9e-6, -2.2e-17, 0.0, -2.6e-18, 9e-30],
    ),
    "a small posterior with a negative variance": (ORIGIN, [-1e-15, 1e-16, 1e-16, 1e-9]),
    "far scales": (ORIGIN, [1e-280, 0.6e10, 0.6e10, 1e300]),
    "the limits": ([1e300, -1e300], [1e300, -1e300, -1e300, 1e300]),
}

REFUSED: list[Args] = [
    ([], []),
    *((mean, pair(0.5)) for mean in not_finite(0.0, 0.0)),
    *(([0.0, far], pair(0.5)) for far in (up(1e300), down(-1e300))),
    *((ORIGIN, [1.0] * count) for count in (0, 2, 3, 5, 9)),
    *((ORIGIN, covariance) for covariance in not_finite(*pair(0.5))),
    ([0.0], [up(1e300)]),
    (ORIGIN, [1e300, down(-1e300), down(-1e300), 1e300]),
    # Not symmetric.
    *((ORIGIN, [1.0, 0.0, up(1e-6), 1.0]), (ORIGIN, [1.0, 0.5, -0.5, 1.0])),
    (ORIGIN, [1e-20, 0.0, 5e-21, 1e-20]),
    (MEAN, [0.0, 0.0, 0.0, 0.0, 1.0, 0.5, 0.0, -0.5, 1.0]),
    (MEAN, [-1e-16, 1e-9, 0.0, -1e-9, 1.0, 0.0, 0.0, 0.0, 1.0]),
    # Not positive semidefinite.
    *(([0.0], [NEGATIVE]), (ORIGIN, [1.0, 0.0, 0.0, -1.0]), (ORIGIN, [0.0, 1e-4, 1e-4, 1.0])),
    *((ORIGIN, [-4.01e-10, 0.0, 0.0, 4.0]), (ORIGIN, [1e12, 1.5e6, 1.5e6, 1.0])),
    *((ORIGIN, pair(r)) for r in (1 + 5.01e-7, -1.5, 2.0, up(2.0))),
    (ORIGIN, [1e-280, 1e300, 1e300, 1e-280]),
    (MEAN, near_twins(1e-8, 1.01e-6)),
    (MEAN, [1.0, 0.9, 0.9, 0.9, 1.0, -0.9, 0.9, -0.9, 1.0]),
]


def draws(s: Script, engine: str, seed: int, count: int, label: str) -> None:
    s.new(engine, seed)
    s.step(NEW, *ACCEPTED[label])
    s.step("MultivariateNormal.len")
    s.step(SAMPLE, times=2)
    s.fill_vectors(count, SAMPLE)
    s.position()


def case(engine: str, label: str) -> Case:
    title = f"MultivariateNormal: {label} on {engine}"
    return Case(
        title, draws, (engine, seed_for(title), 1000 if label == "everyday" else 100, label)
    )


def equality(s: Script) -> None:
    s.new("sfc32", 1)
    s.step(NEW, MEAN, COVARIANCE)
    copies(s, "MultivariateNormal", SAMPLE)
    moved = [1.0, -2.0, 30.0]
    for args in (MEAN, COVARIANCE), (moved, COVARIANCE), (moved, [4 * c for c in COVARIANCE]):
        s.step(NEW, *args)
        s.step("MultivariateNormal.equals")


PAST_ROUNDING: list[Args] = [
    ([0.0] * 4, small_block(1e-4)),
    ([0.0] * 4, small_block(1e-4, link=2.0)),
    (MEAN, small_twins(1.01e-8)),
    (ORIGIN, [1e-4, 0.0, 1.01e-8, 1e-4]),
    (ORIGIN, [1e-10, 0.0, 1.01e-12, 1e-10]),
    (ORIGIN, [0.99e-20, 1e-9, 1e-9, 1.0]),
]


# The letters are those of the specification.
BORDERLINE: dict[str, list[float]] = {
    "a pivot of exactly 1e-6": third_is_left(0.99999945, 0.0003162272876276586),
    "a pivot of exactly 1e-12": third_is_left(0.99999999999945, 3.1624195293889316e-07),
    "a constant last, with rounding": [2.0, 0.2, 1e-16, 0.2, 0.7, 2e-16, 1e-16, -1e-16, -1e-16],
    "G / s is exactly the small sd": twice_explained(2.0**-20),
    "D / 1e4 is exactly E": small_block(1e-4, constant=-1e-4 / 1e4),
    "exactly 1e-8 is not drawn": small_block(1e-8, constant=-1e-10),
    "just under 1e-8 is not drawn": small_block(1e-8, link=1e-7),
    "uneven by exactly T": [1e-4, 0.0, 1e-8, 1e-4],
    "too large below the diagonal": [1e-9, -1e-9, 0.0, 2.5e-9, 1e-9, 0.0, 0.0, 0.0, 1.0],
    "too large above the diagonal": [1e-9, 2.5e-9, 0.0, -1e-9, 1e-9, 0.0, 0.0, 0.0, 1.0],
}

JUST_PAST_ROUNDING: list[Args] = [
    ([0.0] * 4, small_block(1e-4, constant=up(-1e-4 / 1e4))),
    (ORIGIN, [3.96e-20, 2e-9, 2e-9, 4.0]),
]


def borderline(s: Script, covariance: list[float]) -> None:
    s.new("sfc32", 1)
    s.step(NEW, [0.0] * math.isqrt(len(covariance)), covariance)
    s.step(SAMPLE, times=2)


def refusals(s: Script, refused: list[Args]) -> None:
    for args in refused:
        s.refused(NEW, *args)


CASES = [
    *(case("sfc32", label) for label in ACCEPTED),
    *(case(engine, "everyday") for engine in ("sfc32-wide", "minstd")),
    *(
        Case(f"MultivariateNormal: stuck at {word:#x}", draws, (table_of(word), 0, 3, "everyday"))
        for word in (0, 2**63, MASK64)
    ),
    Case("A multivariate normal and its copy", equality),
    Case("Refusals of MultivariateNormal", refusals, (REFUSED,)),
    Case("Refusals of MultivariateNormal: more than rounding", refusals, (PAST_ROUNDING,)),
    *(Case(f"MultivariateNormal: {label}", borderline, (c,)) for label, c in BORDERLINE.items()),
    Case("Refusals of MultivariateNormal: just past rounding", refusals, (JUST_PAST_ROUNDING,)),
]
