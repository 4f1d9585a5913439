"""Weights, orders, bags and dice, against odds that are counted out."""

import itertools
from collections.abc import Callable, Iterable, Sequence

import numpy as np
import pytest
from scipy import stats

from .checks import assert_fits, tabulated
from .library import Array, Rng

SIZE = 1_000_000
CALLS = 100_000


@pytest.mark.parametrize("draw", [Rng.weighted, Rng.weighted_table])
@pytest.mark.parametrize("scale", [1.0, 2e306, 1e-300])
@pytest.mark.parametrize(
    "weights",
    [[60, 25, 10, 4.5, 0.49, 0.01], [0, 1, 0, 2, 0], [i * i % 17 for i in range(60)]],
    ids=["loot", "zeros", "many"],
)
def test_weighted(
    draw: Callable[[Rng, int, Array], Array], scale: float, weights: list[float]
) -> None:
    rng, given = Rng(f"{scale}{weights}"), np.array(weights, float)
    draws = draw(rng, SIZE, given * scale)
    assert given[draws].all()
    wrong = draw(rng, SIZE, given * scale * np.linspace(1, 1.1, len(given)))
    assert_fits(draws, tabulated(given), wrong)


def assert_orders(rows: Array, weights: dict[tuple[int, ...], float]) -> None:
    index = {order: i for i, order in enumerate(weights)}
    draws = np.array([index[tuple(row)] for row in rows.tolist()])
    assert_fits(draws, tabulated(np.array(list(weights.values()))), bins=1000)


def equally(orders: Iterable[tuple[int, ...]]) -> dict[tuple[int, ...], float]:
    return dict.fromkeys(orders, 1.0)


@pytest.mark.parametrize("n", [2, 3, 5])
def test_shuffle(n: int) -> None:
    assert_orders(Rng(f"shuffle {n}").shuffles(CALLS, n), equally(itertools.permutations(range(n))))


def test_long_shuffle() -> None:
    rows = Rng("long shuffle").shuffles(CALLS, 200)
    for column in (0, 100, 199):
        assert_fits(rows[:, column], stats.randint(0, 200))


@pytest.mark.parametrize(("n", "k"), [(4, 4), (5, 3), (12, 2)])
def test_sample(n: int, k: int) -> None:
    rows = Rng(f"sample {n}").samples(CALLS, n, k)
    assert_orders(rows, equally(itertools.permutations(range(n), k)))


@pytest.mark.parametrize("n", [100, 10**12])
def test_sample_of_a_few_from_many(n: int) -> None:
    rows = Rng(f"sample {n}").samples(CALLS, n, 5)
    assert np.diff(np.sort(rows)).all()
    for column in (0, 4):
        assert_fits(rows[:, column], stats.randint(0, n))


@pytest.mark.parametrize("scale", [1.0, 1e307, 1e-300])
def test_sample_with_weights(scale: float) -> None:
    weights = np.array([5.0, 0.0, 3.0, 1.5, 2.0])

    def chance(order: Sequence[int]) -> float:
        picked = weights[list(order)]
        return float(np.prod(picked / (weights.sum() - np.cumsum(picked) + picked)))

    rows = Rng(f"weights {scale}").weighted_samples(CALLS, weights * scale, 3)
    assert_orders(rows, {order: chance(order) for order in itertools.permutations([0, 2, 3, 4], 3)})


def test_bag() -> None:
    rounds = Rng("bag").deal(6 * CALLS, np.array([3, 0, 1, 2])).reshape(-1, 6)
    assert_orders(rounds, equally(itertools.permutations([0, 0, 0, 2, 3, 3])))


DICE: list[tuple[str, list[int], Callable[..., int]]] = [
    ("d%", [100], lambda a: a),
    ("2d6+1", [6, 6], lambda a, b: a + b + 1),
    ("4d6kh3", [6] * 4, lambda *faces: sum(faces) - min(faces)),
    ("2d20kl1", [20, 20], min),
    ("d8-2d4k-3", [8, 4, 4], lambda a, b, c: a - max(b, c) - 3),
]


@pytest.mark.parametrize(("dice", "sides", "total"), DICE)
def test_dice(dice: str, sides: list[int], total: Callable[..., int]) -> None:
    throws = itertools.product(*(range(1, n + 1) for n in sides))
    totals = np.array([total(*faces) for faces in throws])
    law = tabulated(np.bincount(totals - totals.min()), totals.min())
    assert_fits(Rng(dice).roll(SIZE, dice), law)
