"""Draws of several numbers: points, pairs of normals and arrival times."""

from collections.abc import Callable

import numpy as np
import pytest
from scipy import stats

from .checks import assert_fits
from .library import Array, Rng

SIZE = 2_000_000


def radius(points: Array) -> Array:
    return np.asarray(np.linalg.norm(points, axis=1))


def longitude(points: Array) -> Array:
    return np.asarray(np.arctan2(points[:, 1], points[:, 0]) / (2 * np.pi) + 0.5)


def height(points: Array) -> Array:
    return np.asarray((points[:, 2] / radius(points) + 1) / 2)


# Coordinates that are uniform and independent if the points are right.
SHAPES: dict[str, tuple[tuple[float, ...], list[Callable[[Array], Array]]]] = {
    "on_circle": ((), [longitude]),
    "in_disc": ((), [longitude, lambda points: radius(points) ** 2]),
    "on_sphere": ((), [longitude, height]),
    "in_sphere": ((), [longitude, height, lambda points: radius(points) ** 3]),
    "box_muller": ((0.0, 1.0), [longitude, lambda points: np.exp(-(radius(points) ** 2) / 2)]),
}


@pytest.mark.parametrize("name", SHAPES)
def test_points(name: str) -> None:
    args, coordinates = SHAPES[name]
    points = Rng(name).fill(SIZE, name, *args)
    squashed = points.copy()
    squashed[:, 0] *= 0.96
    cells = np.zeros(SIZE)
    for coordinate in coordinates:
        values = coordinate(points)
        assert_fits(values, stats.uniform(), coordinate(squashed))
        cells = 8 * cells + np.floor(8 * values)
    assert_fits(cells, stats.randint(0, 8 ** len(coordinates)), bins=2000)


@pytest.mark.parametrize("name", ["on_circle", "on_sphere"])
def test_directions_have_length_1(name: str) -> None:
    assert np.abs(radius(Rng(name).fill(SIZE, name)) - 1).max() < 5e-16


def test_box_muller() -> None:
    rng = Rng("pairs")
    pairs, wrong = (rng.fill(SIZE, "box_muller", 170.0, sd) for sd in (7.0, 7.07))
    for column in (0, 1):
        assert_fits(pairs[:, column], stats.norm(170, 7), wrong[:, column])


@pytest.mark.parametrize("rate", [1.5, 12.0])
def test_poisson_process(rate: float) -> None:
    rng, duration = Rng(f"arrivals {rate}"), 4.0
    days = [rng.poisson_process(rate, duration) for _ in range(100_000)]
    assert_fits(np.array([len(day) for day in days]), stats.poisson(rate * duration))
    times = np.concatenate(days)
    assert_fits(times, stats.uniform(0, duration), times * 0.99)
    firsts = np.array([day[0] for day in days if len(day)])
    assert_fits(firsts, stats.truncexpon(rate * duration, scale=1 / rate), firsts * 1.07)


def test_gaps_between_arrivals() -> None:
    gaps = np.diff(Rng("gaps").poisson_process(2.0, 1e6))
    assert_fits(gaps, stats.expon(scale=0.5), gaps * 1.015)
